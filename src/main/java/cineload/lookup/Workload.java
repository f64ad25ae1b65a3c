package cineload.lookup;

import cineload.db.Database;
import cineload.db.Lock;
import cineload.imports.RowFilter;
import cineload.imports.RowSet;
import cineload.imports.RowSql;
import cineload.match.Namesakes;
import cineload.provider.index.IndexFolder;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads from the database what the worker has yet to do. Any process can use it. */
public record Workload(Database database, IndexFolder index) {
  /**
   * The lookups that wait.
   *
   * @param requests each import's requests, if each film is found at the first try
   */
  record Waiting(Map<Integer, Long> requests, long lookups, long corrections, long refreshes) {
    long allRequests() {
      return requestsWhile(Long.MAX_VALUE) + refreshes;
    }

    /**
     * The requests sent in all while one import sends {@code own} requests. Imports take turns, so
     * no other import sends more than that.
     */
    long requestsWhile(long own) {
      return requests.values().stream().mapToLong(each -> Math.min(each, own)).sum()
          + Math.min(corrections, own);
    }
  }

  Waiting waiting() {
    Map<Integer, Long> requests = new HashMap<>();
    long lookups = 0;
    for (ImportProgress of :
        ImportProgress.select(database, ImportProgress.HAS_WORK + " AND details = 1")) {
      // Without an index, a title with no year costs a second request to look for namesakes.
      String checked =
          index.builtAt().isEmpty()
                  && of.settings().namesakes() == Namesakes.CHECK
                  && of.firstPass()
              ? "e.line > " + of.askedLine() + " AND " + RowFilter.BARE_TITLE
              : "1 = 0";
      List<Long> counts =
          database
              .sql(
                  RowSql.SELECT
                      + "COUNT(DISTINCT e.question), COUNT(DISTINCT CASE WHEN "
                      + checked
                      + " THEN e.question END)"
                      + RowSet.of(of.id()).and(RowSql.WAITS).sql())
              .query((row, n) -> List.of(row.getLong(1), row.getLong(2)))
              .single();
      lookups += counts.get(0);
      requests.put(of.id(), counts.get(0) + counts.get(1));
    }
    long corrections =
        database.number("SELECT COUNT(*) FROM correction c WHERE " + CorrectionBacklog.WAITS);
    long refreshes = database.number("SELECT COUNT(*) FROM movie_refresh WHERE turn IS NOT NULL");
    return new Waiting(requests, lookups + corrections + refreshes, corrections, refreshes);
  }

  /** How many questions, corrections and refreshes wait. */
  public long lookups() {
    return waiting().lookups;
  }

  /** Whether work is left that may need no request, and so goes on during a pause. */
  public boolean isScreening() {
    return database.exists(
            "SELECT 1 FROM import WHERE "
                + ImportProgress.HAS_WORK
                + " AND COALESCE(screened_line, 0) < recorded_line")
        || database.exists(
            "SELECT 1 FROM correction c WHERE c.screened = 0 AND " + CorrectionBacklog.WAITS);
  }

  /** Whether any row or correction waits for OMDb. */
  public boolean needsRequests() {
    return database.exists(
            "SELECT 1 FROM import WHERE "
                + ImportProgress.HAS_WORK
                + " AND (identified > 0 OR (pending > 0 AND details = 1))")
        || database.exists(
            "SELECT 1 FROM correction c WHERE c.screened = 1 AND " + CorrectionBacklog.WAITS);
  }

  /**
   * Makes all waiting rows and corrections be screened again, once for each new index.
   *
   * @param indexAlone whether they should stop waiting for OMDb, because there is no key
   */
  public void screenAgain(Instant indexDate, boolean indexAlone) {
    long date = indexDate.toEpochMilli();
    if (database.exists("SELECT 1 FROM cineload WHERE screened_with < ?", date)) {
      database.inTransaction(
          Lock.EXCLUSIVE,
          () -> {
            database.update(
                "UPDATE import SET screened_line = NULL WHERE " + ImportProgress.HAS_WORK);
            database.update("UPDATE correction SET screened = 0 WHERE state = 'waiting'");
            if (indexAlone) {
              database.update("UPDATE import SET details = 0 WHERE " + ImportProgress.HAS_WORK);
              database.update("UPDATE correction SET details = 0 WHERE state = 'waiting'");
            }
            database.update("UPDATE cineload SET screened_with = ?", date);
          });
    }
  }
}
