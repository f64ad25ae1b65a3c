package cineload.db.queue;

import cineload.db.Database;
import cineload.db.Sql;
import cineload.db.films.Films;
import cineload.db.imports.Affected;
import cineload.db.imports.Counts;
import cineload.db.imports.Import;
import cineload.db.imports.Imports;
import cineload.db.imports.Tally;
import cineload.match.Status;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Puts settled lookups back in the queue: retried, expired, or bereft of their film. */
public record Requeue(
    Database database,
    Imports imports,
    Tally tally,
    Films films,
    Duration missLifetime,
    Clock clock) {
  private static final int LINES_AT_ONCE = 1000;
  private static final Set<Status> FAULTS = Set.of(Status.FAILED, Status.SKIPPED);
  private static final Set<Status> MISSES = Set.of(Status.UNSURE, Status.NOT_FOUND);
  private static final String ROWS =
      "FROM entry e CROSS JOIN lookup l ON l.id = e.lookup_id WHERE e.import_id = ? AND e.line > ?"
          + " AND ";
  private static final String FILM_DELETED =
      "l.imdb_id IS NOT NULL AND NOT EXISTS (SELECT 1 FROM movie m WHERE m.ImdbId = l.imdb_id)";

  record Place(int id, int line) {}

  /**
   * Asks again for the failed and skipped rows of imports, and perhaps for the missed ones. While
   * an earlier retry still waits, the misses that it has been through are not paid for again.
   */
  public Affected retry(List<Import> chosen, boolean missesToo) {
    Instant began =
        database
            .sql(
                "SELECT MIN(since) FROM lookup WHERE state = 'pending' AND since > ?",
                clock.instant().minus(missLifetime).toEpochMilli())
            .query(Long.class)
            .optional()
            .map(Instant::ofEpochMilli)
            .orElse(clock.instant());
    Affected affected = deletedFilms();
    for (Import each : chosen) {
      affected = affected.and(requeue(each, FAULTS, clock.instant(), true));
      if (missesToo) {
        affected = affected.and(requeue(each, MISSES, began, true));
      }
    }
    return affected;
  }

  /**
   * For an import that is being handed in: reopens its misses that have expired and, if it is new,
   * what failed or was skipped in earlier ones. Those keep their results unless a film is found.
   */
  public void renew(Import of) {
    Instant expired = clock.instant().minus(missLifetime);
    if (!of.isRecorded()) {
      requeue(of, FAULTS, of.startedAt(), false);
      requeue(of, MISSES, Collections.min(List.of(of.startedAt(), expired)), false);
    } else if (of.isFinished()) {
      requeue(of, MISSES, expired, false);
    }
  }

  /** Has the rows load again whose film was deleted from the table by hand. */
  public Affected deletedFilms() {
    return reopenAll("SELECT l.id, 0 AS line FROM lookup l WHERE " + FILM_DELETED);
  }

  /** Likewise, for one import's rows. */
  public Affected deletedFilms(Import of) {
    return reopenAll("SELECT /*! STRAIGHT_JOIN */ l.id, e.line " + ROWS + FILM_DELETED, of.id(), 0);
  }

  public int countDeletedFilms() {
    return database.number("SELECT COUNT(DISTINCT l.imdb_id) FROM lookup l WHERE " + FILM_DELETED);
  }

  /** Looks outside a transaction first, since it mostly finds nothing. */
  private Affected reopenAll(String query, Object... values) {
    Supplier<List<Place>> next =
        () -> database.sql(query + " LIMIT " + LINES_AT_ONCE, values).query(Place.class).list();
    Affected affected = Affected.NONE;
    while (!next.get().isEmpty()) {
      affected = affected.and(database.write(() -> reopen(next.get(), LINES_AT_ONCE, true)));
    }
    return affected;
  }

  private Affected requeue(
      Import of, Set<Status> statuses, Instant settledBefore, boolean rewrite) {
    String query =
        "SELECT /*! STRAIGHT_JOIN */ l.id, e.line "
            + ROWS
            + "e.line <= ? AND l.settled_at < ? AND l.state IN "
            + Sql.words(statuses);
    Counts counts = imports.get(of.id()).counts();
    boolean any = statuses.stream().anyMatch(status -> counts.of(status) > 0);
    Affected affected = Affected.NONE;
    for (int line = 0; any && line < of.layout().lastLine(); line += LINES_AT_ONCE) {
      Object[] values = {of.id(), line, line + LINES_AT_ONCE, settledBefore.toEpochMilli()};
      affected =
          affected.and(
              database.write(
                  () ->
                      reopen(
                          database.sql(query, values).query(Place.class).list(),
                          of.layout().lastLine(),
                          rewrite)));
    }
    return affected;
  }

  /** Only a miss forgets its answers; any other lookup goes on from those that it has. */
  private Affected reopen(List<Place> places, int listLength, boolean rewrite) {
    Affected affected =
        tally.move(places.stream().map(Place::id).toList(), Status.PENDING, rewrite);
    database.updateEach(
        """
        UPDATE lookup SET since = CASE WHEN state IN ('unsure', 'not_found') THEN ? ELSE since END,
          state = 'pending', revision = revision + 1, lane = 'free', turn = ?, list_length = ?,
          imdb_id = NULL, reason = NULL, candidates = NULL, settled_at = NULL
        WHERE id = ?
        """,
        places.stream()
            .map(place -> Sql.row(clock.millis(), place.line, listLength, place.id))
            .toList());
    return affected;
  }

  /** Removes an import, with the films that only its rows brought in. Paid answers stay. */
  public void discard(Import of) {
    String onlyItsOwn =
        """
         WHERE id IN (SELECT lookup_id FROM entry e WHERE import_id = ? AND NOT EXISTS (
          SELECT 1 FROM entry o WHERE o.lookup_id = e.lookup_id AND o.import_id <> e.import_id))
        """;
    database.inTransaction(
        () -> {
          List<String> theirs =
              database
                  .sql(
                      "SELECT imdb_id FROM lookup" + onlyItsOwn + " AND imdb_id IS NOT NULL",
                      of.id())
                  .query((row, n) -> row.getString(1))
                  .list();
          database.update(
              "UPDATE lookup SET state = 'skipped', revision = revision + 1, imdb_id = NULL,"
                  + " settled_at = 0"
                  + onlyItsOwn
                  + " AND state IN ('loaded', 'pending')",
              of.id());
          database.update("DELETE FROM delivery WHERE import_id = ?", of.id());
          database.update("DELETE FROM entry WHERE import_id = ?", of.id());
          database.update("DELETE FROM import WHERE id = ?", of.id());
          theirs.forEach(films::removeIfUnused);
        });
  }
}
