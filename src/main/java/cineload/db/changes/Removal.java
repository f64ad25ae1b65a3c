package cineload.db.changes;

import cineload.db.Database;
import cineload.db.Keys;
import cineload.db.Sql;
import cineload.db.films.ForeignKeys;
import cineload.db.films.Marks;
import cineload.db.imports.Import;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Removes imports, with the films that only their rows refer to. Paid answers stay. */
public record Removal(Database database, Outcomes outcomes) {
  private static final int LINES_AT_ONCE = 1000;

  /** How many films would leave with an import. */
  public int films(Import of) {
    return database.number(
        """
        SELECT /*! STRAIGHT_JOIN */ COUNT(DISTINCT l.imdb_id) FROM entry e CROSS JOIN lookup l ON l.id = e.lookup_id
        CROSS JOIN movie m ON m.ImdbId = l.imdb_id
        WHERE e.import_id = ? AND NOT EXISTS (
          SELECT /*! STRAIGHT_JOIN */ 1 FROM lookup same CROSS JOIN entry other ON other.lookup_id = same.id
          WHERE same.imdb_id = l.imdb_id AND other.import_id <> e.import_id)
        """
            + new ForeignKeys(database).holdNot(),
        of.id());
  }

  /** The import is gone at once. Its rows follow a chunk at a time, so that other writes go on. */
  public void remove(Import of) {
    database.update(
        "UPDATE import SET state = 'forgotten', fingerprint = ?, revision = revision + 1 WHERE id ="
            + " ?",
        "forgotten:" + of.id(),
        of.id());
    sweep();
  }

  /** Removes what is left of forgotten imports, as after a kill. */
  public void sweep() {
    for (int id : database.numbers("SELECT id FROM import WHERE state = 'forgotten'")) {
      boolean more = true;
      while (more) {
        more = database.write(() -> removeSome(id));
      }
    }
  }

  private boolean removeSome(int id) {
    List<Integer> lines =
        database.numbers(
            "SELECT line FROM entry WHERE import_id = ? ORDER BY line LIMIT ?", id, LINES_AT_ONCE);
    String rows = " WHERE import_id = ? AND line IN " + Sql.ids(lines);
    Set<Integer> lookups =
        outcomes
            .followers()
            .withLeaders(database.numbers("SELECT lookup_id FROM entry" + rows, id));
    new Marks(database).remove(lookups, id, 0, lines.isEmpty() ? 0 : Collections.max(lines));
    database.update("DELETE FROM entry" + rows, id);
    database.update("DELETE FROM delivery" + rows, id);
    database.update("DELETE FROM entry_message" + rows, id);
    outcomes.cancelWaiting(outcomes.parkUnused(lookups), Corrections.State.REPLACED);
    // No later row can share the lookup that was made for one row alone.
    database.update(
        """
        DELETE FROM lookup WHERE id IN %s AND question LIKE ?
          AND NOT EXISTS (SELECT 1 FROM entry e WHERE e.lookup_id = lookup.id)
          AND NOT EXISTS (SELECT 1 FROM correction c WHERE c.lookup_id = lookup.id)
          AND NOT EXISTS (SELECT 1 FROM follower f WHERE f.lookup_id = lookup.id)
          AND NOT EXISTS (SELECT 1 FROM follower f WHERE f.follows = lookup.id)
        """
            .formatted(Sql.ids(lookups)),
        Keys.ofRows(id) + "%");
    if (lines.isEmpty()) {
      database.update("DELETE FROM import WHERE id = ?", id);
    }
    return !lines.isEmpty();
  }
}
