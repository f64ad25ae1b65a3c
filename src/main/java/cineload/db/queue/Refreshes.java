package cineload.db.queue;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Keys;
import cineload.db.Sql;
import cineload.title.Question;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Queues stored films to be asked for again. */
public record Refreshes(Database database, Clock clock) {
  /** How long an attempt counts, so that films that cannot be improved do not fill every run. */
  private static final Duration RECENT = Duration.ofDays(30);

  private static final String STALEST =
      """
      SELECT m.ImdbId AS imdb_id, r.id AS lookup_id, COALESCE(r.revision, 0) AS revision FROM movie m
      LEFT JOIN lookup r ON r.question = concat(?, m.ImdbId)
      ORDER BY CASE
          WHEN r.settled_at > ? THEN CASE WHEN r.state = 'loaded' THEN 1 ELSE 2 END
          WHEN m.DetailsFrom = 'index' THEN -1
          WHEN m.ImdbRating IS NULL OR m.Poster IS NULL OR m.Plot IS NULL OR m.RunTime IS NULL
            OR m.ReleaseDate IS NULL THEN 0
          ELSE 1 END,
        m.FetchedAt, m.id
      LIMIT ?
      """;

  record Stale(String imdbId, @Nullable Integer lookupId, int revision) {}

  /** Starts a run, unless one is under way. Returns how many films it queued. */
  public int start(int budget) {
    return database.write(
        () -> {
          if (pending() > 0) {
            return 0;
          }
          int lastId = database.number("SELECT MAX(id) FROM lookup");
          List<@Nullable Object[]> rows = new ArrayList<>();
          for (Stale film :
              database
                  .sql(
                      STALEST,
                      Keys.ofRefresh(""),
                      clock.instant().minus(RECENT).toEpochMilli(),
                      budget)
                  .query(Stale.class)
                  .list()) {
            int id = film.lookupId == null ? ++lastId : film.lookupId;
            rows.add(
                Sql.row(
                    id,
                    Keys.ofRefresh(film.imdbId),
                    Json.write(Question.byId(film.imdbId)),
                    film.revision + 1,
                    rows.size()));
          }
          database.updateEach(
              "REPLACE INTO lookup (id, question, asked, revision, turn, state, purpose, lane)"
                  + " VALUES (?, ?, ?, ?, ?, 'pending', 'refresh', 'last')",
              rows);
          return rows.size();
        });
  }

  /** How many films of the current run still wait. */
  public int pending() {
    return database.number(
        "SELECT COUNT(*) FROM lookup WHERE state = 'pending' AND lane = 'last' AND purpose ="
            + " 'refresh'");
  }

  /** How many films have been brought up to date since a given time. */
  public int updatedSince(Instant time) {
    return database.number(
        "SELECT COUNT(*) FROM lookup WHERE state = 'loaded' AND purpose = 'refresh' AND settled_at"
            + " >= ?",
        time.toEpochMilli());
  }
}
