package cineload.imports;

/**
 * How a row's result is derived, in SQL. In these fragments the entry is "e", its import is "i" and
 * its outcome is "o". CROSS JOIN and STRAIGHT_JOIN make both engines read the tables in that order.
 */
public final class RowSql {
  public static final String SELECT = "SELECT /*! STRAIGHT_JOIN */ ";

  /** A row's result is its correction's outcome if it has one in force, and else its question's. */
  public static final String VARIANT = "COALESCE(e.corrected_as, e.variant)";

  public static final String IMPORT =
      " CROSS JOIN import i ON i.id = e.import_id AND i.state <> 'forgotten' ";

  public static final String OUTCOME =
      "LEFT JOIN outcome o ON o.question = e.question AND o.variant = " + VARIANT + " ";

  /** A FROM clause that joins rows to their outcomes. */
  public static final String ROWS = " FROM entry e" + IMPORT + OUTCOME;

  /** A FROM clause that joins outcomes to the rows that have them. */
  public static final String ROWS_OF_OUTCOMES =
      " FROM outcome o CROSS JOIN entry e ON e.question = o.question AND o.variant = "
          + VARIANT
          + IMPORT;

  /**
   * A row is pending while it has no outcome, or one that has {@link Expiry expired}, or while its
   * film is identified but not yet in the library.
   */
  public static final String STATUS =
      """
      (CASE
        WHEN o.question IS NULL THEN COALESCE(e.unasked_status, 'pending')
        WHEN o.film_deleted = 1 THEN 'pending'
        WHEN o.status = 'identified' AND o.imdb_id IS NULL THEN 'pending'
        WHEN e.corrected_as IS NOT NULL THEN o.status
        WHEN o.status IN ('loaded', 'identified') THEN
          CASE WHEN o.decided_at < i.judge_loaded_before THEN 'pending' ELSE o.status END
        WHEN o.status IN ('failed', 'skipped') THEN
          CASE WHEN o.decided_at < i.judge_faults_before THEN 'pending' ELSE o.status END
        WHEN o.decided_at < i.ask_misses_before OR o.decided_at < i.judge_misses_before
          OR o.details < i.details THEN 'pending'
        ELSE o.status
      END)\
      """;

  /** Holds for a row that is not settled. */
  public static final String WAITS = STATUS + " IN ('pending', 'identified')";

  /** Holds for a row whose film needs further work: see {@code StaleFilms}. */
  static final String BEARS_ON_HISTORY = "(e.viewings IS NOT NULL OR e.episode_of IS NOT NULL)";

  /**
   * FROM and WHERE clauses that join the waiting corrections "c" to their rows. A row belongs only
   * to its newest correction.
   */
  public static final String WAITING_CORRECTIONS =
      " FROM correction c CROSS JOIN entry e ON e.question = c.question AND e.correction_id = c.id"
          + IMPORT
          + "WHERE c.state = 'waiting' ";

  /** Holds if the import "i" is the newest version of its list that counts. */
  public static final String IS_CURRENT =
      "(i.replaced_by IS NULL AND NOT EXISTS (SELECT 1 FROM import n WHERE n.list_key = i.list_key"
          + " AND n.id > i.id AND n.state <> 'forgotten' AND n.replaced_by IS NULL))";

  private RowSql() {}

  /** A condition that holds if some row has a film, and meets a further condition. */
  public static String anyRowHas(String imdbId, String condition) {
    return "EXISTS ("
        + SELECT
        + "1"
        + ROWS_OF_OUTCOMES
        + "WHERE o.imdb_id = "
        + imdbId
        + " AND "
        + condition
        + ")";
  }
}
