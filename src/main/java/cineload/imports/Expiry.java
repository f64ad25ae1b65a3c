package cineload.imports;

import java.sql.ResultSet;
import java.sql.SQLException;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * The times before which outcomes count as expired for one import. The import's rows with an
 * expired outcome are pending again, while other imports keep their results.
 *
 * @param askMisses for unsure and not found rows, which are then requested from OMDb again
 * @param judgeMisses for the same rows, which are then judged again from their stored answers
 * @param judgeFaults for failed and skipped rows, which are judged again in the same way
 * @param judgeLoaded for loaded rows, which are judged again in the same way
 */
public record Expiry(long askMisses, long judgeMisses, long judgeFaults, long judgeLoaded) {
  public static Expiry read(ResultSet row) throws SQLException {
    return new Expiry(
        row.getLong("ask_misses_before"),
        row.getLong("judge_misses_before"),
        row.getLong("judge_faults_before"),
        row.getLong("judge_loaded_before"));
  }

  /** An outcome of this time or later has not expired. */
  public long latest() {
    return NumberUtils.max(askMisses, judgeMisses, judgeFaults, judgeLoaded);
  }

  /** Combines two expiries. The result expires every outcome that either of them expires. */
  public Expiry and(Expiry other) {
    return new Expiry(
        Math.max(askMisses, other.askMisses),
        Math.max(judgeMisses, other.judgeMisses),
        Math.max(judgeFaults, other.judgeFaults),
        Math.max(judgeLoaded, other.judgeLoaded));
  }
}
