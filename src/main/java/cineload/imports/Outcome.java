package cineload.imports;

import cineload.db.Database;
import cineload.db.Sql;
import cineload.film.Candidate;
import cineload.match.Grade;
import cineload.match.Status;
import com.fasterxml.jackson.core.type.TypeReference;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The judge's decision on a question. These are also the parameters of routes/sql/outcome.sql.
 *
 * @param candidates as JSON
 * @param byIndex whether the decision is based on the title index
 * @param details whether OMDb could be asked
 */
public record Outcome(
    OutcomeKey key,
    Status status,
    @Nullable String imdbId,
    @Nullable Grade grade,
    String reason,
    @Nullable String candidates,
    boolean flagged,
    boolean byIndex,
    boolean details,
    long decidedAt) {
  public static final TypeReference<List<Candidate>> CANDIDATES = new TypeReference<>() {};
  public static final String NO_FILM_REASON = "you marked it as not a film";

  private static final int LONGEST_REASON = 2000;

  public Outcome {
    reason = shorten(reason);
  }

  public static String shorten(String reason) {
    return StringUtils.abbreviate(reason, LONGEST_REASON);
  }

  /** The outcome of rows that the user has skipped. */
  public static Outcome noFilm(OutcomeKey key, long now) {
    return new Outcome(
        key, Status.NO_FILM, null, null, NO_FILM_REASON, null, false, false, true, now);
  }

  /** Reads the columns of the table outcome, by their names. */
  public static Outcome read(OutcomeKey key, ResultSet row) throws SQLException {
    return new Outcome(
        key,
        Status.of(row.getString("status")),
        row.getString("imdb_id"),
        readGrade(row),
        row.getString("reason"),
        row.getString("candidates"),
        row.getBoolean("flagged"),
        row.getBoolean("by_index"),
        row.getBoolean("details"),
        row.getLong("decided_at"));
  }

  static @Nullable Grade readGrade(ResultSet row) throws SQLException {
    String word = Sql.text(row, "grade");
    return word == null ? null : Sql.constant(Grade.class, word);
  }

  public @Nullable String gradeWord() {
    return grade == null ? null : grade.word();
  }

  /** Whether the film is identified, but stays out of the library until OMDb's details arrive. */
  public boolean isWithheld() {
    return status == Status.IDENTIFIED && imdbId == null;
  }

  /** Turns an identified outcome into a loaded one. OMDb may know the film by another id. */
  public Outcome settled(@Nullable String film, String remark, long at) {
    return new Outcome(
        key,
        Status.LOADED,
        film,
        grade,
        reason + remark,
        candidates,
        flagged,
        byIndex,
        details,
        at);
  }

  /** The same decision, made at another time or for another key. */
  public Outcome again(OutcomeKey as, boolean withDetails, long at) {
    return new Outcome(
        as, status, imdbId, grade, reason, candidates, flagged, byIndex, withDetails, at);
  }

  /** Whether this outcome has the same status and film as the earlier one. */
  public boolean confirms(Outcome earlier) {
    return earlier.status == status && Objects.equals(earlier.imdbId, imdbId);
  }

  public boolean isMiss() {
    return status == Status.UNSURE || status == Status.NOT_FOUND;
  }

  /** Stores outcomes outside the batches of lookups. */
  public static void store(Database database, List<Outcome> outcomes) {
    database.updateEach(
        "REPLACE INTO outcome (question, variant, status, imdb_id, grade, reason, candidates,"
            + " flagged, by_index, details, decided_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        outcomes.stream()
            .map(
                each ->
                    Sql.row(
                        each.key.question().bytes(),
                        each.key.variant(),
                        each.status.word(),
                        each.imdbId,
                        each.gradeWord(),
                        each.reason,
                        each.candidates,
                        each.flagged,
                        each.byIndex,
                        each.details,
                        each.decidedAt))
            .toList());
  }
}
