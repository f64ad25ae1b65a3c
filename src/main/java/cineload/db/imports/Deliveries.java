package cineload.db.imports;

import cineload.db.Database;
import cineload.db.Sql;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The settled rows that the route "row-settled" has yet to take. They are queued by the transaction
 * that settles them, and only while this process has steps in that route.
 */
public final class Deliveries {
  /** A row in the queue. If it is queued anew meanwhile, this no longer names it. */
  public record Due(int importId, int line, long queued) {}

  private static final String ADD = "REPLACE INTO delivery (import_id, line, queued) ";
  private static final String NOW = "(SELECT changes FROM cineload)";
  private static final String THAT_ONE = " WHERE import_id = ? AND line = ? AND queued = ?";
  private static final int LINES_AT_ONCE = 10_000;

  private final Database database;
  private volatile boolean wanted;

  public Deliveries(Database database) {
    this.database = database;
  }

  public void setWanted(boolean wanted) {
    this.wanted = wanted;
  }

  public boolean areWanted() {
    return wanted;
  }

  void addRowsOf(Collection<Integer> lookups) {
    if (wanted) {
      database.update(
          ADD
              + "SELECT import_id, line, "
              + NOW
              + " FROM entry WHERE lookup_id IN "
              + Sql.ids(lookups));
    }
  }

  /** Queues the settled rows between two lines, both included. */
  public void addSettled(int importId, int first, int last) {
    if (wanted) {
      database.update(
          ADD
              + "SELECT e.import_id, e.line, "
              + NOW
              + " FROM entry e CROSS JOIN lookup l ON l.id = e.lookup_id WHERE e.import_id = ? AND"
              + " e.line BETWEEN ? AND ? AND l.state <> 'pending'",
          importId,
          first,
          last);
    }
  }

  public void addSettled(Import of) {
    for (int line = 0; line < of.layout().lastLine(); line += LINES_AT_ONCE) {
      addSettled(of.id(), line + 1, line + LINES_AT_ONCE);
    }
  }

  public List<Due> next(int limit) {
    return database
        .sql(
            "SELECT import_id, line, queued FROM delivery ORDER BY queued, import_id, line LIMIT ?",
            limit)
        .query(Due.class)
        .list();
  }

  /** Takes rows out of the queue, and sends others to its end. */
  public void confirm(List<Due> done, List<Due> failed) {
    database.updateEach("DELETE FROM delivery" + THAT_ONE, keys(done));
    database.updateEach("UPDATE delivery SET queued = " + NOW + THAT_ONE, keys(failed));
  }

  public int waiting() {
    return database.number("SELECT COUNT(*) FROM delivery");
  }

  /** How many rows of these imports wait. */
  public int waiting(Collection<Integer> imports) {
    return wanted
        ? database.number("SELECT COUNT(*) FROM delivery WHERE import_id IN " + Sql.ids(imports))
        : 0;
  }

  private static List<@Nullable Object[]> keys(List<Due> rows) {
    return rows.stream().map(row -> Sql.row(row.importId, row.line, row.queued)).toList();
  }
}
