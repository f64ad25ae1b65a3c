package cineload.db.queue;

import cineload.db.Database;
import cineload.db.Sql;
import java.util.Collection;
import java.util.List;

/** The imports in which almost nothing is found. Their lookups give way to all other work. */
public record Barren(Database database) {
  /** A row's lookup and import. */
  public record Use(int lookupId, int importId) {}

  public List<Use> uses(Collection<Integer> lookups) {
    return database
        .sql(
            "SELECT DISTINCT lookup_id, import_id FROM entry WHERE lookup_id IN "
                + Sql.ids(lookups))
        .query(Use.class)
        .list();
  }

  /** Says whether that is news. */
  public boolean mark(int importId) {
    return database.update(
            "UPDATE import SET barren = 1 WHERE id = ? AND barren = 0 AND state <> 'finished'",
            importId)
        > 0;
  }

  /** Sends those of these lookups to the last lane that no other import waits for. */
  public void holdBack(Collection<Integer> lookups) {
    if (!lookups.isEmpty()
        && database.number(
                "SELECT COUNT(*) FROM import WHERE state IN ('reading', 'open', 'loading') AND"
                    + " barren = 1")
            > 0) {
      database.update(
          """
          UPDATE lookup SET lane = 'last' WHERE lane = 'paid' AND purpose = 'rows' AND id IN %s AND NOT EXISTS (
            SELECT 1 FROM entry e JOIN import i ON i.id = e.import_id WHERE e.lookup_id = lookup.id AND i.barren = 0)
          """
              .formatted(Sql.ids(lookups)));
    }
  }
}
