package cineload.store;

import cineload.match.Status;
import cineload.title.Question;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Queues stored films to be asked for again. A refresh is a lookup that no row refers to. */
public final class Refreshes {
  /** Later than any row's turn, so that refreshing yields to imports. */
  private static final long LAST_TURN = 1L << 40;

  /** How long an attempt counts, so that films that cannot be improved do not fill every run. */
  private static final Duration RECENT = Duration.ofDays(30);

  private static final String STALEST =
      """
      SELECT m.ImdbId, r.id, r.revision FROM movie m
      LEFT JOIN lookup r ON r.question = concat('refresh:', m.ImdbId)
      ORDER BY CASE
          WHEN r.settled_at > ? THEN CASE WHEN r.state = 'loaded' THEN 1 ELSE 2 END
          WHEN m.ImdbRating IS NULL OR m.Poster IS NULL OR m.Plot IS NULL OR m.RunTime IS NULL
            OR m.ReleaseDate IS NULL THEN 0
          ELSE 1 END,
        m.FetchedAt, m.id
      LIMIT ?\
      """;

  private record Stale(String imdbId, int lookupId, int revision) {}

  private final Database database;
  private final Clock clock;

  public Refreshes(Database database, Clock clock) {
    this.database = database;
    this.clock = clock;
  }

  /** Starts a run, unless one is under way. Returns how many films it queued. */
  public int start(int budget) {
    return database.write(
        jdbc -> {
          if (pending() > 0) {
            return 0;
          }
          List<Stale> films =
              jdbc.query(
                  STALEST,
                  (row, n) -> new Stale(row.getString(1), row.getInt(2), row.getInt(3)),
                  clock.instant().minus(RECENT).toEpochMilli(),
                  budget);
          int lastId = Sql.number(jdbc, "SELECT MAX(id) FROM lookup");
          List<@Nullable Object[]> rows = new ArrayList<>();
          for (Stale film : films) {
            rows.add(
                Sql.row(
                    film.lookupId > 0 ? film.lookupId : ++lastId,
                    Lookup.REFRESH + film.imdbId,
                    Json.write(Question.byId(film.imdbId)),
                    Status.PENDING.word(),
                    film.revision + 1,
                    LAST_TURN + rows.size()));
          }
          List<String> columns = List.of("id", "question", "asked", "state", "revision", "turn");
          jdbc.batchUpdate(database.dialect().upsert("lookup", columns, false), rows);
          return rows.size();
        });
  }

  /** How many films of the current run still wait. */
  public int pending() {
    return count("state = 'pending'");
  }

  /** How many films have been brought up to date since a given time. */
  public int updatedSince(Instant time) {
    return count("state = 'loaded' AND settled_at >= " + time.toEpochMilli());
  }

  private int count(String condition) {
    return database.read(
        jdbc ->
            Sql.number(
                jdbc, "SELECT COUNT(*) FROM lookup WHERE turn >= ? AND " + condition, LAST_TURN));
  }
}
