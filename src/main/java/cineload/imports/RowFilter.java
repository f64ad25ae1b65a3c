package cineload.imports;

import cineload.db.Sql;
import java.util.List;

/** The filters by which a user can choose which rows of an import to see. */
public enum RowFilter {
  REVIEW(
      "To review",
      "("
          + RowSql.STATUS
          + " IN "
          + Sql.words(Entries.MISSES)
          + " OR o.flagged = 1) AND NOT "
          + RowFilter.WAITS),
  UNSURE("Unsure", RowSql.STATUS + " = 'unsure' AND NOT " + RowFilter.WAITS),
  NOT_FOUND("Not found", RowSql.STATUS + " = 'not_found' AND NOT " + RowFilter.WAITS),
  NEAR(
      "Near matches",
      "o.grade = 'near' AND "
          + RowSql.STATUS
          + " IN ('loaded', 'identified') AND e.corrected_as IS NULL AND NOT "
          + RowFilter.WAITS),
  NO_YEAR(
      "Loaded without a year",
      RowSql.STATUS
          + " IN ('loaded', 'identified') AND e.corrected_as IS NULL AND "
          + RowFilter.BARE_TITLE
          + " AND NOT "
          + RowFilter.WAITS),
  FLAGGED("Flagged", "o.flagged = 1 AND NOT " + RowFilter.WAITS),
  CORRECTED("Corrected", "e.corrected_as IS NOT NULL OR " + RowFilter.WAITS),
  ALL("All rows", "1 = 1");

  /** SQL condition for a row that has a title, but neither a year nor an IMDb id. */
  public static final String BARE_TITLE =
      "e.asked NOT LIKE '%,\"year\":%' AND e.asked NOT LIKE '{\"imdbId\":%'";

  private static final String WAITS =
      "EXISTS (SELECT 1 FROM correction c WHERE c.id = e.correction_id AND c.state = 'waiting')";

  public final String label;
  private final String condition;

  RowFilter(String label, String condition) {
    this.label = label;
    this.condition = condition;
  }

  /**
   * Narrows a set to the rows that pass this filter.
   *
   * @param lists the imports of one file. If they are several, a doubtful film is reviewed at its
   *     first row only.
   */
  public RowSet of(RowSet rows, List<Integer> lists) {
    boolean once = lists.size() > 1 && (this == REVIEW || this == UNSURE || this == NOT_FOUND);
    return !once
        ? rows.and(condition)
        : rows.and(condition)
            .and(
                """
                COALESCE(o.status, '') NOT IN ('unsure', 'not_found') OR NOT EXISTS (
                  SELECT 1 FROM entry d CROSS JOIN outcome od
                    ON od.question = d.question AND od.variant = COALESCE(d.corrected_as, d.variant)
                  WHERE d.question = e.question AND d.import_id IN %s AND od.status = o.status
                    AND (d.import_id < e.import_id OR (d.import_id = e.import_id AND d.line < e.line)))
                """
                    .formatted(Sql.ids(lists)));
  }
}
