package cineload.imports;

import cineload.db.Database;
import cineload.db.Lock;
import cineload.db.Sql;
import cineload.problem.ProblemSubject;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The queue of settled rows that have yet to pass the route "row-settled" and then reach Kafka. A
 * row is queued in the transaction that settles it, and only for the stages that this process uses.
 */
public final class Deliveries {
  /** How often a destination may refuse a row before the row is set aside. */
  public static final int TRIES = 4;

  /** What a row waits for. */
  public enum Stage {
    ROUTE(ProblemSubject.ROW_SETTLED),
    KAFKA(ProblemSubject.KAFKA_RESULTS);

    @SuppressWarnings("ImmutableEnumChecker") // It is a record of immutable values.
    public final ProblemSubject subject;

    Stage(ProblemSubject subject) {
      this.subject = subject;
    }
  }

  /** A row in the queue. If the row is queued again, it gets a new id and this one is void. */
  public record QueuedRow(long id, int importId, int line, int refusals, @Nullable String cause) {
    public QueuedRow refused(String why) {
      return new QueuedRow(id, importId, line, refusals + 1, StringUtils.abbreviate(why, 1000));
    }

    public boolean isSetAside() {
      return refusals >= TRIES;
    }
  }

  private static final String SET_ASIDE = " WHERE stage = 'aside' AND import_id IN ";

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

  /** Queues the given rows if they are settled. */
  void addSettled(RowSet rows) {
    if (areWanted()) {
      database.update(
          ADD + RowSql.SELECT + "e.import_id, e.line, ?" + rows.and("NOT " + RowSql.WAITS).sql(),
          firstStage());
    }
  }

  private String firstStage() {
    return Sql.word(routeHasSteps ? Stage.ROUTE : Stage.KAFKA);
  }

  /** Queues an import's settled rows, and returns how many they are. */
  public long addSettled(Import of) {
    for (int line = 0; line < of.layout().lastLine(); line += LINES_AT_ONCE) {
      RowSet rows = RowSet.between(of.id(), line, line + LINES_AT_ONCE);
      database.inTransaction(Lock.EXCLUSIVE, () -> addSettled(rows));
    }
    return of.counts().total() - of.counts().waiting();
  }

  /** Queues the rows of these imports that were set aside, and returns how many they are. */
  public int addSetAside(Collection<Integer> imports) {
    return database.write(
        Lock.EXCLUSIVE,
        () ->
            database.update(
                "UPDATE delivery SET stage = ?, refusals = 0" + SET_ASIDE + Sql.ids(imports),
                firstStage()));
  }

  public List<QueuedRow> next(Stage stage, int limit) {
    return database
        .sql("SELECT * FROM delivery WHERE stage = ? ORDER BY id LIMIT ?", Sql.word(stage), limit)
        .query(QueuedRow.class)
        .list();
  }

  /**
   * Moves the delivered rows to the next stage, or out of the queue after the last stage. Failed
   * rows go to the end of the queue, or are set aside.
   */
  public void confirm(Stage stage, List<QueuedRow> done, List<QueuedRow> failed) {
    if (done.isEmpty() && failed.isEmpty()) {
      return;
    }
    String pass =
        stage == Stage.ROUTE && toKafka
            ? "UPDATE delivery SET stage = 'kafka', refusals = 0"
            : "DELETE FROM delivery";
    database.inTransaction(
        Lock.SHARED,
        () -> {
          database.update(pass + " WHERE id IN " + Sql.marks(done), ids(done));
          database.updateEach(
              "REPLACE INTO delivery (import_id, line, stage, refusals, cause) SELECT import_id,"
                  + " line, ?, ?, ? FROM delivery WHERE id = ?",
              failed.stream()
                  .<@Nullable Object[]>map(
                      row ->
                          Sql.row(
                              row.isSetAside() ? "aside" : Sql.word(stage),
                              row.refusals,
                              row.cause,
                              row.id))
                  .toList());
        });
  }

  public int waiting(Stage stage) {
    return database.number("SELECT COUNT(*) FROM delivery WHERE stage = ?", Sql.word(stage));
  }

  public int countSetAside() {
    return database.number("SELECT COUNT(*) FROM delivery WHERE stage = 'aside'");
  }

  public int countSetAside(Collection<Integer> imports) {
    return database.number("SELECT COUNT(*) FROM delivery" + SET_ASIDE + Sql.ids(imports));
  }

  /** Says how many rows of these imports are set aside and why, if any are. */
  public Optional<String> describeSetAside(Collection<Integer> imports) {
    return database
        .sql("SELECT * FROM delivery" + SET_ASIDE + Sql.ids(imports) + " ORDER BY id LIMIT 1")
        .query(QueuedRow.class)
        .optional()
        .map(
            first ->
                "%s keeps refusing rows, so %s had to be set aside. Once that is mended, run \"replay --set-aside\". For line %d of import %d, the cause was: %s"
                    .formatted(
                        describeDestination(),
                        Counts.rows(countSetAside(imports)),
                        first.line,
                        first.importId,
                        first.cause));
  }

  /** Names the destination, in words that can begin a sentence. */
  public String describeDestination() {
    return "The route \"row-settled\"" + (toKafka ? ", or Kafka behind it," : "");
  }

  /** How many rows of an import are in the queue, including the rows that are set aside. */
  public int queued(Import of) {
    return database.number("SELECT COUNT(*) FROM delivery WHERE import_id = ?", of.id());
  }

  /** How many rows of these imports wait for a stage that this process uses. */
  public int waiting(Collection<Integer> imports) {
    return areWanted()
        ? database.number(
            "SELECT COUNT(*) FROM delivery WHERE import_id IN "
                + Sql.ids(imports)
                + (toKafka ? " AND stage <> 'aside'" : " AND stage = 'route'"))
        : 0;
  }

  /** Whether rows of an import have yet to reach a destination that this process uses. */
  boolean isAwaited(Import of) {
    return areWanted() && waiting(List.of(of.id())) + countSetAside(List.of(of.id())) > 0;
  }

  private static Object[] ids(List<QueuedRow> rows) {
    return rows.stream().map(QueuedRow::id).toArray();
  }
}
