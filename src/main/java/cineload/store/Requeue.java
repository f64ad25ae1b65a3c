package cineload.store;

import cineload.match.Status;
import cineload.title.Question;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Puts settled lookups back in the queue: corrected, retried or expired. */
public final class Requeue {
  private static final int PAGE = 1000;
  private static final Set<Status> FAULTS = Set.of(Status.FAILED, Status.SKIPPED);
  private static final Set<Status> MISSES = Set.of(Status.UNSURE, Status.NOT_FOUND);

  /** The rows that went back in the queue, and the imports that they belong to. */
  public record Effect(int rows, Set<Integer> imports) {
    public static final Effect NONE = new Effect(0, Set.of());

    public Effect and(Effect other) {
      Set<Integer> both = new TreeSet<>(imports);
      both.addAll(other.imports);
      return new Effect(rows + other.rows, both);
    }
  }

  private record Place(int lookupId, int line) {}

  private final Database database;
  private final Imports imports;
  private final Movies movies;
  private final Duration missLifetime;
  private final Clock clock;

  public Requeue(
      Database database, Imports imports, Movies movies, Duration missLifetime, Clock clock) {
    this.imports = imports;
    this.database = database;
    this.movies = movies;
    this.missLifetime = missLifetime;
    this.clock = clock;
  }

  /** Has lookups ask other questions from now on. A correction that is in force changes nothing. */
  public Effect correct(Map<Integer, Question> byLookup) {
    return database.write(
        jdbc -> {
          Effect effect = Effect.NONE;
          Set<String> formerFilms = new HashSet<>();
          for (Map.Entry<Integer, Question> each : byLookup.entrySet()) {
            int id = each.getKey();
            String correction = Json.write(each.getValue());
            Map<String, @Nullable Object> old =
                jdbc.queryForMap("SELECT correction, imdb_id FROM lookup WHERE id = ?", id);
            if (!correction.equals(old.get("correction"))) {
              if (old.get("imdb_id") instanceof String film) {
                formerFilms.add(film);
              }
              effect = effect.and(reopen(jdbc, List.of(new Place(id, 0)), 1, true));
              jdbc.update(
                  "UPDATE lookup SET correction = ?, turn = ?, since = ? WHERE id = ?",
                  correction,
                  Lookups.AT_ONCE,
                  clock.instant().minus(missLifetime).toEpochMilli(),
                  id);
            }
          }
          movies.removeUnused(formerFilms, clock.instant());
          return effect;
        });
  }

  /**
   * Asks again for the failed and skipped rows of imports, and perhaps for the missed ones. While
   * an earlier retry still waits, the misses that it has been through are not paid for again.
   */
  public Effect retry(List<Import> chosen, boolean missesToo) {
    Instant now = clock.instant();
    Instant began = unfinishedRetry(now).orElse(now);
    Effect effect = Effect.NONE;
    for (Import each : chosen) {
      effect = effect.and(requeue(each, FAULTS, now, true));
      if (missesToo) {
        effect = effect.and(requeue(each, MISSES, began, true));
      }
    }
    return effect;
  }

  /**
   * For an import that is being handed in: reopens its misses that have expired and, if it is new,
   * what failed or was skipped in earlier ones. Those keep their results unless a film is found.
   */
  public void renew(Import of) {
    Instant expired = clock.instant().minus(missLifetime);
    if (of.state() == Import.State.READING) {
      requeue(of, FAULTS, of.startedAt(), false);
    }
    if (of.state() != Import.State.LOADING) {
      boolean fresh = of.state() == Import.State.READING;
      Instant before = fresh && of.startedAt().isBefore(expired) ? of.startedAt() : expired;
      requeue(of, MISSES, before, false);
    }
  }

  /** When the oldest retry that still waits began. Other lookups accept much older answers. */
  private Optional<Instant> unfinishedRetry(Instant now) {
    return database
        .read(
            jdbc ->
                Optional.ofNullable(
                    jdbc.queryForObject(
                        "SELECT MIN(since) FROM lookup WHERE state = 'pending' AND since > ?",
                        Long.class,
                        now.minus(missLifetime).toEpochMilli())))
        .map(Instant::ofEpochMilli);
  }

  private Effect requeue(Import of, Set<Status> statuses, Instant settledBefore, boolean rewrite) {
    String query =
        "SELECT /*! STRAIGHT_JOIN */ l.id, e.line FROM entry e CROSS JOIN lookup l"
            + " ON l.id = e.lookup_id WHERE e.import_id = ? AND e.line > ? AND e.line <= ?"
            + " AND l.settled_at < ? AND l.state IN "
            + Sql.states(statuses);
    Counts counts = imports.get(of.id()).counts();
    Effect effect = Effect.NONE;
    boolean any = statuses.stream().anyMatch(status -> counts.of(status) > 0);
    for (int line = 0; any && line < of.layout().lastLine(); line += PAGE) {
      Object[] arguments = {of.id(), line, line + PAGE, settledBefore.toEpochMilli()};
      effect =
          effect.and(
              database.write(
                  jdbc -> {
                    List<Place> places =
                        jdbc.query(
                            query, (row, n) -> new Place(row.getInt(1), row.getInt(2)), arguments);
                    return reopen(jdbc, places, of.layout().lastLine(), rewrite);
                  }));
    }
    return effect;
  }

  /** Only a miss forgets its answers; what failed or was skipped goes on from those it has. */
  private Effect reopen(JdbcTemplate jdbc, List<Place> places, int stride, boolean rewrite) {
    List<Tally.Move> moves =
        Tally.move(jdbc, places.stream().map(Place::lookupId).toList(), Status.PENDING, rewrite);
    jdbc.batchUpdate(
        "UPDATE lookup SET since = CASE WHEN state IN ('unsure', 'not_found') THEN ? ELSE since"
            + " END, state = 'pending', revision = revision + 1, turn = ?, stride = ?, imdb_id ="
            + " NULL, reason = NULL, candidates = NULL, settled_at = NULL WHERE id = ?",
        places.stream()
            .map(place -> Sql.row(clock.millis(), place.line, stride, place.lookupId))
            .toList());
    return new Effect(
        moves.stream().mapToInt(Tally.Move::rows).sum(),
        moves.stream().map(Tally.Move::importId).collect(Collectors.toSet()));
  }

  /** Removes an import, with the films that only its rows brought in. */
  public void discard(Import cutShort) {
    database.update(
        jdbc -> {
          String onlyItsOwn =
              " WHERE id IN (SELECT lookup_id FROM entry e WHERE import_id = ? AND NOT EXISTS"
                  + " (SELECT 1 FROM entry o WHERE o.lookup_id = e.lookup_id AND o.import_id <>"
                  + " e.import_id))";
          List<String> films =
              jdbc.query(
                  "SELECT imdb_id FROM lookup" + onlyItsOwn + " AND imdb_id IS NOT NULL",
                  (row, n) -> row.getString(1),
                  cutShort.id());
          jdbc.update(
              "UPDATE lookup SET state = 'skipped', revision = revision + 1, imdb_id = NULL,"
                  + " settled_at = 0"
                  + onlyItsOwn
                  + " AND state IN ('loaded', 'pending')",
              cutShort.id());
          jdbc.update("DELETE FROM entry WHERE import_id = ?", cutShort.id());
          jdbc.update("DELETE FROM import WHERE id = ?", cutShort.id());
          movies.removeUnused(films, clock.instant());
        });
  }
}
