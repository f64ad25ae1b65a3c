package cineload.db.changes;

import cineload.db.Database;
import cineload.db.Sql;
import cineload.db.imports.Import;
import java.util.HashSet;
import java.util.Set;

/** Removes imports, with the films that only their rows refer to. Paid answers stay. */
public record Removal(Database database, Outcomes outcomes) {
  private static final int LINES_AT_ONCE = 1000;

  /** How many films would leave with an import. */
  public int films(Import of) {
    return database.number(
        """
        SELECT /*! STRAIGHT_JOIN */ COUNT(DISTINCT l.imdb_id) FROM entry e CROSS JOIN lookup l ON l.id = e.lookup_id
        WHERE e.import_id = ? AND NOT EXISTS (
          SELECT /*! STRAIGHT_JOIN */ 1 FROM lookup same CROSS JOIN entry other ON other.lookup_id = same.id
          WHERE same.imdb_id = l.imdb_id AND other.import_id <> e.import_id)
        """,
        of.id());
  }

  public void remove(Import of) {
    database.inTransaction(
        () -> {
          for (int line = 0; line < of.layout().lastLine(); line += LINES_AT_ONCE) {
            String rows = " FROM entry WHERE import_id = ? AND line <= " + (line + LINES_AT_ONCE);
            Set<Integer> lookups =
                new HashSet<>(database.numbers("SELECT lookup_id" + rows, of.id()));
            database.update("DELETE" + rows, of.id());
            lookups.addAll(
                database.numbers(
                    "SELECT follows FROM follower WHERE lookup_id IN " + Sql.ids(lookups)));
            outcomes.cancelWaiting(outcomes.parkUnused(lookups), Corrections.State.REPLACED);
          }
          database.update("DELETE FROM delivery WHERE import_id = ?", of.id());
          database.update("DELETE FROM import WHERE id = ?", of.id());
        });
  }
}
