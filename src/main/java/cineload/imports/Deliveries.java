package cineload.imports;

import cineload.db.Database;
import cineload.db.Lock;
import cineload.db.Sql;
import cineload.problem.OpenProblems;
import java.util.Collection;
import java.util.List;

/**
 * The settled rows that have yet to pass the route "row-settled", and then to reach Kafka. They are
 * queued by the transaction that settles them, and only for the stages that this process has.
 */
public final class Deliveries {
  /** What a row waits for. */
  public enum Stage {
    ROUTE("the route \"row-settled\""),
    KAFKA(OpenProblems.KAFKA);

    public final String words;

    Stage(String words) {
      this.words = words;
    }
  }

  /** A row in the queue. If it is queued anew meanwhile, this no longer names it. */
  public record Due(long id, int importId, int line) {}

  private static final String ADD = "REPLACE INTO delivery (import_id, line, stage) ";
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

  /** Queues those of these rows that are settled. */
  void addSettled(RowSet rows) {
    if (areWanted()) {
      database.update(
          ADD
              + RowSql.SELECT
              + "e.import_id, e.line, ?"
              + rows.and(RowSql.STATUS + " <> 'pending'").sql(),
          Sql.word(routeHasSteps ? Stage.ROUTE : Stage.KAFKA));
    }
  }

  public void addSettled(Import of) {
    for (int line = 0; line < of.layout().lastLine(); line += LINES_AT_ONCE) {
      RowSet rows = RowSet.between(of.id(), line, line + LINES_AT_ONCE);
      database.inTransaction(Lock.EXCLUSIVE, () -> addSettled(rows));
    }
  }

  public List<Due> next(Stage stage, int limit) {
    return database
        .sql(
            "SELECT id, import_id, line FROM delivery WHERE stage = ? ORDER BY id LIMIT ?",
            Sql.word(stage),
            limit)
        .query(Due.class)
        .list();
  }

  /**
   * Passes rows on to the next stage, if there is one, and sends the failed to the end of theirs.
   */
  public void confirm(Stage stage, List<Due> done, List<Due> failed) {
    if (done.isEmpty() && failed.isEmpty()) {
      return;
    }
    String pass =
        stage == Stage.ROUTE && toKafka
            ? "UPDATE delivery SET stage = 'kafka'"
            : "DELETE FROM delivery";
    database.inTransaction(
        Lock.SHARED,
        () -> {
          database.update(pass + " WHERE id IN " + Sql.marks(done), ids(done));
          database.update(
              ADD + "SELECT import_id, line, stage FROM delivery WHERE id IN " + Sql.marks(failed),
              ids(failed));
        });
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

  private static Object[] ids(List<Due> rows) {
    return rows.stream().map(Due::id).toArray();
  }
}
