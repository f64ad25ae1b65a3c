package cineload.store;

import cineload.match.Status;
import java.util.Collection;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * Keeps each import's counts in step with its lookups, inside the transaction that changes them.
 */
final class Tally {
  /** Rows of one import that change their status. */
  record Move(int importId, Status from, int rows) {}

  private Tally() {}

  /**
   * Counts the rows of these lookups under a new status. Call it before changing the lookups.
   *
   * @param rewrite whether finished imports should have their results written again
   */
  static List<Move> move(
      JdbcTemplate jdbc, Collection<Integer> lookups, Status to, boolean rewrite) {
    List<Move> moves =
        jdbc.query(
            "SELECT e.import_id, l.state, COUNT(*) FROM lookup l JOIN entry e ON e.lookup_id = l.id"
                + " WHERE l.id IN "
                + Sql.ids(lookups)
                + " GROUP BY e.import_id, l.state",
            (row, n) -> new Move(row.getInt(1), Status.of(row.getString(2)), row.getInt(3)));
    moves.forEach(move -> apply(jdbc, move, to));
    if (rewrite && !moves.isEmpty()) {
      jdbc.update(
          "UPDATE import SET state = 'loading', finished_at = NULL WHERE state = 'finished' AND id"
              + " IN "
              + Sql.ids(moves.stream().map(Move::importId).toList()));
    }
    return moves;
  }

  static void apply(JdbcTemplate jdbc, Move move, Status to) {
    if (move.from() != to) {
      jdbc.update(
          "UPDATE import SET %1$s = %1$s - ?, %2$s = %2$s + ?, revision = revision + 1 WHERE id = ?"
              .formatted(move.from().word(), to.word()),
          move.rows(),
          move.rows(),
          move.importId());
    }
  }
}
