package cineload.db.imports;

import cineload.db.Sql;

/** The rows of an import that a person may want to see. */
public enum RowFilter {
  REVIEW(
      "To review",
      "(l.state IN " + Sql.words(Entries.MISSES) + " OR l.flagged = 1) AND NOT " + RowFilter.WAITS),
  UNSURE("Unsure", "l.state = 'unsure' AND NOT " + RowFilter.WAITS),
  NOT_FOUND("Not found", "l.state = 'not_found' AND NOT " + RowFilter.WAITS),
  NO_YEAR(
      "Loaded without a year",
      "l.state = 'loaded' AND l.correction IS NULL AND "
          + RowFilter.BARE_TITLE
          + " AND NOT "
          + RowFilter.WAITS),
  FLAGGED("Flagged", "l.flagged = 1 AND NOT " + RowFilter.WAITS),
  CORRECTED(
      "Corrected", "(l.correction IS NOT NULL OR l.state = 'no_film' OR " + RowFilter.WAITS + ")"),
  ALL("All rows", "1 = 1");

  /** Holds for a lookup "l" that asks by a title with no year. */
  public static final String BARE_TITLE =
      "JSON_EXTRACT(l.asked, '$.year') IS NULL AND JSON_EXTRACT(l.asked, '$.imdbId') IS NULL";

  private static final String WAITS =
      "EXISTS (SELECT 1 FROM correction c WHERE c.lookup_id = l.id AND c.state = 'waiting')";

  public final String label;
  final String condition;

  RowFilter(String label, String condition) {
    this.label = label;
    this.condition = condition;
  }
}
