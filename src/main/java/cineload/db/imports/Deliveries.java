package cineload.db.imports;

import cineload.db.Database;
import cineload.db.Sql;
import cineload.problem.Troubles;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The settled rows that have yet to pass the route "row-settled", and then to reach Kafka. They are
 * queued by the transaction that settles them, and only for the stages that this process has.
 */
public final class Deliveries {
  /** What a row waits for. */
  public enum Stage {
    ROUTE("the route \"row-settled\""),
    KAFKA(Troubles.KAFKA);

    public final String words;

    Stage(String words) {
      this.words = words;
    }
  }

  /** A row in the queue. If it is queued anew meanwhile, this no longer names it. */
  public record Due(int importId, int line, long queued) {}

  private static final String ADD = "REPLACE INTO delivery (import_id, line, queued, stage) ";
  private static final String NOW = "(SELECT changes FROM cineload)";
  private static final String THAT_ONE = " WHERE import_id = ? AND line = ? AND queued = ?";
  private static final int LINES_AT_ONCE = 10_000;

  private final Database database;
  private final boolean toKafka;
  private volatile boolean routeHasSteps;

  public Deliveries(Database database, boolean toKafka) {
    this.database = database;
    this.toKafka = toKafka;
  }

  public void setRouteHasSteps(boolean hasSteps) {
    routeHasSteps = hasSteps;
  }

  public boolean areWanted() {
    return routeHasSteps || toKafka;
  }

  private String nowAndFirstStage() {
    return NOW + ", '" + Sql.word(routeHasSteps ? Stage.ROUTE : Stage.KAFKA) + "'";
  }

  void addRowsOf(Collection<Integer> lookups) {
    if (areWanted()) {
      database.update(
          ADD
              + "SELECT import_id, line, "
              + nowAndFirstStage()
              + " FROM entry WHERE lookup_id IN "
              + Sql.ids(lookups));
    }
  }

  /** Queues the settled rows between two lines, both included. */
  public void addSettled(int importId, int first, int last) {
    if (areWanted()) {
      database.update(
          ADD
              + "SELECT e.import_id, e.line, "
              + nowAndFirstStage()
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

  public List<Due> next(Stage stage, int limit) {
    return database
        .sql(
            "SELECT import_id, line, queued FROM delivery WHERE stage = ? ORDER BY queued,"
                + " import_id, line LIMIT ?",
            Sql.word(stage),
            limit)
        .query(Due.class)
        .list();
  }

  /** Passes rows on to the next stage, if there is one, and sends others to the end of theirs. */
  public void confirm(Stage stage, List<Due> done, List<Due> failed) {
    database.updateEach(
        (stage == Stage.ROUTE && toKafka
                ? "UPDATE delivery SET stage = 'kafka'"
                : "DELETE FROM delivery")
            + THAT_ONE,
        keys(done));
    database.updateEach("UPDATE delivery SET queued = " + NOW + THAT_ONE, keys(failed));
  }

  public int waiting(Stage stage) {
    return database.number("SELECT COUNT(*) FROM delivery WHERE stage = ?", Sql.word(stage));
  }

  public int queued(Import of) {
    return database.number("SELECT COUNT(*) FROM delivery WHERE import_id = ?", of.id());
  }

  /** How many rows of these imports wait for a stage that this process has. */
  public int waiting(Collection<Integer> imports) {
    return areWanted()
        ? database.number(
            "SELECT COUNT(*) FROM delivery WHERE import_id IN "
                + Sql.ids(imports)
                + (toKafka ? "" : " AND stage = 'route'"))
        : 0;
  }

  private static List<@Nullable Object[]> keys(List<Due> rows) {
    return rows.stream().map(row -> Sql.row(row.importId, row.line, row.queued)).toList();
  }
}
