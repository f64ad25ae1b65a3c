package cineload.correction;

import cineload.db.Hash;
import cineload.imports.OutcomeKey;
import cineload.match.Namesakes;
import cineload.read.Row;
import cineload.title.Question;
import cineload.title.Wanted;
import java.util.HashMap;
import java.util.Map;

/**
 * The rows that a correction is for.
 *
 * @param scope empty for all rows that ask the question; else a variant of it, or one row
 */
public record Target(Hash question, String scope) {
  private static final String ROW = "row ";

  /** Holds for the correction "c" if it is for one row. */
  public static final String IS_ONE_ROW = "c.scope LIKE '" + ROW + "%'";

  /**
   * The target for all rows that ask the same. If they give an IMDb id, only rows with the same
   * year are included, because the correction may be about that year.
   */
  public static Target allRows(Question asked) {
    OutcomeKey key = OutcomeKey.of(asked, Namesakes.CHECK);
    return new Target(key.question(), asked.imdbId() == null ? "" : key.variant());
  }

  /** Likewise for a row that may be invalid. */
  public static Target allRows(Wanted wanted, Row row) {
    return wanted instanceof Wanted.Unusable bad
        ? new Target(OutcomeKey.questionOf(bad, row), "")
        : allRows((Question) wanted);
  }

  public boolean isOneRow() {
    return scope.startsWith(ROW);
  }

  /**
   * Gives each row a scope that identifies it in every version of its list: a hash of its cells,
   * and its position among the rows with the same cells. Pass each import's rows in line order.
   */
  public static final class RowScopes {
    private final Map<Hash, Integer> seen = new HashMap<>();
    private int importId;

    /** A message is never the same row as one in an earlier import. */
    public String next(int inImport, String listKey, boolean stream, Row row) {
      if (inImport != importId) {
        seen.clear();
        importId = inImport;
      }
      Hash cells = Hash.of((stream ? Integer.toString(inImport) : listKey) + "\n" + row.content());
      return ROW + cells.hex() + " " + seen.merge(cells, 1, Integer::sum);
    }
  }
}
