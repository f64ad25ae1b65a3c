package cineload.db.queue;

import cineload.db.Database;
import cineload.db.imports.RowFilter;
import java.util.HashMap;
import java.util.Map;

/**
 * Counts the requests that wait, in the order in which the dispatcher takes them.
 *
 * @param checksNamesakes whether a title with no year costs a second request, a list's length later
 */
public record Workload(Database database, boolean checksNamesakes) {
  /** The turn of whatever waits behind all other work. */
  public static final long LAST = Long.MAX_VALUE;

  /** For each import that waits, the turn of its last request. */
  public Map<Integer, Long> lastTurns() {
    Map<Integer, Long> turns = new HashMap<>();
    database
        .sql(
            """
            SELECT /*! STRAIGHT_JOIN */ e.import_id,
              MAX(CASE WHEN l.lane = 'last' THEN %d WHEN %s THEN l.turn + l.list_length ELSE l.turn END)
            FROM lookup l CROSS JOIN entry e ON e.lookup_id = l.id
            WHERE l.state = 'pending' AND l.details = 1 GROUP BY e.import_id
            """
                .formatted(LAST, needsCheck()))
        .query(
            row -> {
              turns.put(row.getInt(1), row.getLong(2));
            });
    return turns;
  }

  /** How many requests are made up to a turn, if each film is found at the first try. */
  public int requestsUpTo(long turn) {
    return database.number(
        """
        SELECT COUNT(*) + COUNT(CASE WHEN l.turn + l.list_length <= ? AND %s THEN 1 END) FROM lookup l
        WHERE l.state = 'pending' AND l.lane IN ('free', 'paid'%s) AND l.turn <= ? AND l.details = 1
        """
            .formatted(needsCheck(), turn == LAST ? ", 'last'" : ""),
        turn,
        turn);
  }

  private String needsCheck() {
    return checksNamesakes ? "l.turn <= l.list_length AND " + RowFilter.BARE_TITLE : "1 = 0";
  }
}
