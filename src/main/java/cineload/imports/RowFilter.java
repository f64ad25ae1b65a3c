package cineload.imports;

import cineload.db.Sql;

/** The rows of an import that a person may want to see. */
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

  /** Holds for a row that asks by a title with no year. */
  public static final String BARE_TITLE =
      "e.asked NOT LIKE '%,\"year\":%' AND e.asked NOT LIKE '{\"imdbId\":%'";

  private static final String WAITS =
      "EXISTS (SELECT 1 FROM correction c WHERE c.id = e.correction_id AND c.state = 'waiting')";

  public final String label;
  final String condition;

  RowFilter(String label, String condition) {
    this.label = label;
    this.condition = condition;
  }
}
