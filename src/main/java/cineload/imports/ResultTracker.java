package cineload.imports;

import static java.util.stream.Collectors.joining;

import cineload.db.Database;
import cineload.db.Sql;
import cineload.match.Status;
import cineload.movie.RemovedFilms;
import cineload.problem.Problem;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Keeps counts, deliveries and film histories consistent with the results of rows. Code that may
 * change a result runs between {@link #begin} and {@link Change#end}, in a transaction that holds a
 * lock.
 */
public record ResultTracker(Database database, Deliveries deliveries) {
  /** The rows that are in the counts. The worker adds later rows, so intake needs no lock. */
  private static final String COUNTED = "e.line <= i.counted_line";

  private static final String REMOVED_FILM = "LEFT JOIN movie_removed r ON r.ImdbId = o.imdb_id";

  /** The rows of one import with one status. Each flag is true if it holds for any of the rows. */
  private record Group(
      int importId, Status status, int rows, boolean film, boolean seenFilm, boolean removedFilm) {}

  /** A change to some rows that is under way. */
  public final class Change {
    private final RowSet rows;
    private final List<Group> before;

    private Change(RowSet rows, List<Group> before) {
      this.rows = rows;
      this.before = before;
    }

    /** Updates the counts, queues the deliveries, and makes the rows' imports finish again. */
    public void end() {
      List<Group> after = groups(rows);
      restoreFilms(rows, after);
      if (after.stream().anyMatch(Group::seenFilm)) {
        markFilmsStale(rows.and(RowSql.BEARS_ON_HISTORY));
      }
      if (after.stream().anyMatch(group -> group.status.isSettled())) {
        deliveries.addSettled(rows);
      }
      Map<Integer, Map<Status, Integer>> moves = new TreeMap<>();
      before.forEach(group -> move(moves, group.importId, group.status, -group.rows));
      after.forEach(group -> move(moves, group.importId, group.status, group.rows));
      moves.forEach(ResultTracker.this::moveCounts);
    }
  }

  public Change begin(RowSet rows) {
    RowSet counted = rows.and(COUNTED);
    List<Group> before = groups(counted);
    if (before.stream().anyMatch(Group::film)) {
      markFilmsStale(counted);
    }
    return new Change(counted, before);
  }

  /**
   * Adds the next rows of an import to its counts. The record in the table import is locked last,
   * because intake needs that record too.
   */
  public void add(int importId, int after, int upTo) {
    new Change(RowSet.between(importId, after, upTo), List.of()).end();
    if (database.update(
                "UPDATE import SET counted_line = ? WHERE id = ? AND counted_line = ?",
                upTo,
                importId,
                after)
            == 0
        && database.exists("SELECT 1 FROM import WHERE id = ?", importId)) {
      throw new Problem(
          Problem.Cause.BUSY, "Another worker has counted the rows of import " + importId + ".");
    }
  }

  /**
   * A faster {@link Change} for the commonest case, in which questions get their first outcomes.
   * Their rows were all pending, so one query is enough to update the counts.
   */
  public final class FirstOutcomes {
    private final Set<OutcomeKey> wanted = new HashSet<>();
    private final Set<String> seenFilms = new HashSet<>();
    private final Map<Integer, Map<Status, Integer>> moves = new TreeMap<>();

    private FirstOutcomes(Map<OutcomeKey, Outcome> outcomes) {
      if (outcomes.isEmpty()) {
        return;
      }
      database.scan(
          RowSql.SELECT
              + "e.question, "
              + RowSql.VARIANT
              + ", e.import_id, "
              + COUNTED
              + ", "
              + RowSql.BEARS_ON_HISTORY
              + RowSet.asking(outcomes.keySet().stream().map(OutcomeKey::question).toList())
                  .and(RowSql.VARIANT + " IS NOT NULL")
                  .sqlWithoutOutcomes(),
          row -> {
            Outcome outcome = outcomes.get(OutcomeKey.read(row, 1));
            if (outcome != null) {
              wanted.add(outcome.key());
              if (row.getBoolean(4)) {
                count(outcome, row.getInt(3), row.getBoolean(5));
              }
            }
          });
    }

    private void count(Outcome outcome, int importId, boolean seen) {
      move(moves, importId, Status.PENDING, -1);
      move(moves, importId, outcome.isWithheld() ? Status.PENDING : outcome.status(), 1);
      if (seen && outcome.imdbId() != null) {
        seenFilms.add(outcome.imdbId());
      }
    }

    /** The keys of the outcomes that some row still waits for. */
    public Set<OutcomeKey> wanted() {
      return wanted;
    }

    public void end() {
      markStale(seenFilms);
      if (!wanted.isEmpty() && deliveries.areWanted()) {
        deliveries.addSettled(RowSet.having(wanted).and(COUNTED));
      }
      moves.forEach(ResultTracker.this::moveCounts);
    }
  }

  public FirstOutcomes beginFirst(Map<OutcomeKey, Outcome> outcomes) {
    return new FirstOutcomes(outcomes);
  }

  /** Marks films as stale: their history is recomputed later, and a film with no row is removed. */
  public void markStale(Collection<String> imdbIds) {
    database.updateEach(
        "REPLACE INTO movie_stale (ImdbId) VALUES (?)",
        imdbIds.stream().map(id -> Sql.row(id)).toList());
  }

  public void track(RowSet rows, Runnable change) {
    Change tracked = begin(rows);
    change.run();
    tracked.end();
  }

  /** Recomputes an import's counts, and returns the increase in pending rows. */
  public int recount(int importId) {
    RowSet rows = RowSet.of(importId).and(COUNTED);
    List<Group> groups = groups(rows);
    restoreFilms(rows, groups);
    Map<Status, Integer> move = new EnumMap<>(Status.class);
    database.scan(
        "SELECT * FROM import WHERE state <> 'forgotten' AND id = ?",
        row -> {
          for (Status status : Status.values()) {
            move.put(status, -row.getInt(status.word()));
          }
        },
        importId);
    groups.forEach(group -> move.merge(group.status, group.rows, Integer::sum));
    if (move.values().stream().anyMatch(count -> count != 0)) {
      moveCounts(importId, move);
    }
    return move.getOrDefault(Status.PENDING, 0);
  }

  /** Like {@link #markStale}, for the films of these rows. */
  public void markFilmsStale(RowSet rows) {
    database.update(
        "REPLACE INTO movie_stale (ImdbId) "
            + RowSql.SELECT
            + "DISTINCT o.imdb_id"
            + rows.and("o.imdb_id IS NOT NULL").sql());
  }

  /** Makes an import finish again without changing its counts. */
  public void reopen(int importId) {
    moveCounts(importId, Map.of());
  }

  private List<Group> groups(RowSet rows) {
    return database
        .sql(
            RowSql.SELECT
                + "e.import_id, "
                + RowSql.STATUS
                + ", COUNT(*), COUNT(o.imdb_id), COUNT(CASE WHEN "
                + RowSql.BEARS_ON_HISTORY
                + " THEN"
                + " o.imdb_id END), COUNT(r.ImdbId)"
                + rows.sql(REMOVED_FILM)
                + "GROUP BY 1, 2")
        .query(
            (row, n) ->
                new Group(
                    row.getInt(1),
                    Status.of(row.getString(2)),
                    row.getInt(3),
                    row.getInt(4) > 0,
                    row.getInt(5) > 0,
                    row.getInt(6) > 0))
        .list();
  }

  private void restoreFilms(RowSet rows, List<Group> groups) {
    if (groups.stream().anyMatch(Group::removedFilm)) {
      List<String> removed =
          database.texts(
              RowSql.SELECT
                  + "DISTINCT r.ImdbId"
                  + rows.and("r.ImdbId IS NOT NULL").sql(REMOVED_FILM));
      Sql.chunks(removed, 500).forEach(new RemovedFilms(database)::restore);
    }
  }

  private static void move(
      Map<Integer, Map<Status, Integer>> moves, int importId, Status status, int rows) {
    moves
        .computeIfAbsent(importId, any -> new EnumMap<>(Status.class))
        .merge(status, rows, Integer::sum);
  }

  /** If any row has to wait again, this also makes the worker screen the import from its start. */
  private void moveCounts(int importId, Map<Status, Integer> move) {
    int morePending = move.getOrDefault(Status.PENDING, 0);
    boolean waitsAnew =
        morePending > 0 || morePending + move.getOrDefault(Status.IDENTIFIED, 0) > 0;
    // Newly recorded rows raise the total. They lie ahead of the cursors, so no restart is needed.
    boolean added = move.values().stream().mapToInt(Integer::intValue).sum() > 0;
    database.update(
        move.entrySet().stream()
            .map(
                each ->
                    each.getKey().word()
                        + " = "
                        + each.getKey().word()
                        + " + "
                        + each.getValue()
                        + ", ")
            .collect(
                joining(
                    "",
                    "UPDATE import SET " + (waitsAnew && !added ? "screened_line = NULL, " : ""),
                    "state = REPLACE(state, 'finished', 'loading'), finished_at = NULL, revision ="
                        + " revision + 1 WHERE id = ?")),
        importId);
  }
}
