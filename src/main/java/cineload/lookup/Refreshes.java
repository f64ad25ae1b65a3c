package cineload.lookup;

import cineload.db.Database;
import cineload.db.Hash;
import cineload.db.Lock;
import cineload.db.Sql;
import cineload.imports.MatchSettings;
import cineload.imports.OutcomeKey;
import cineload.imports.RowSql;
import cineload.match.Namesakes;
import cineload.title.Question;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The queue of stored films whose details are to be fetched from OMDb again. */
public record Refreshes(Database database, Clock clock) implements Backlog {
  /**
   * A film asked for within this time is queued later, so that films whose details OMDb cannot
   * improve do not fill every run.
   */
  private static final Duration RECENT = Duration.ofDays(30);

  private static final MatchSettings BY_ID = new MatchSettings(Namesakes.CHECK, true, 0);

  private static final String STALEST =
      """
      SELECT m.ImdbId FROM movie m LEFT JOIN movie_refresh r ON r.ImdbId = m.ImdbId WHERE %s
      ORDER BY CASE
        WHEN r.asked_at > ? THEN CASE WHEN r.updated = 1 THEN 1 ELSE 2 END
        WHEN m.DetailsFrom = 'index' THEN -1
        WHEN m.ImdbRating IS NULL OR m.Poster IS NULL OR m.Plot IS NULL OR m.RunTime IS NULL
          OR m.ReleaseDate IS NULL THEN 0
        ELSE 1 END, m.FetchedAt, m.id
      LIMIT ?
      """;

  /**
   * Starts a run, unless one is under way. Returns how many films it queued.
   *
   * @param imports the imports whose films are refreshed; if empty, all films
   */
  public int start(int budget, List<Integer> imports) {
    String films =
        imports.isEmpty()
            ? "1 = 1"
            : RowSql.anyRowHas("m.ImdbId", "e.import_id IN " + Sql.ids(imports));
    return database.write(
        Lock.EXCLUSIVE,
        () -> {
          List<String> stalest =
              pending() > 0
                  ? List.of()
                  : database.texts(
                      STALEST.formatted(films),
                      clock.instant().minus(RECENT).toEpochMilli(),
                      budget);
          database.updateEach(
              "REPLACE INTO movie_refresh (ImdbId, turn) VALUES (?, ?)",
              IntStream.range(0, stalest.size())
                  .<@Nullable Object[]>mapToObj(turn -> Sql.row(stalest.get(turn), turn))
                  .toList());
          return stalest.size();
        });
  }

  /** How many films have only the index's data, and were not requested recently. */
  public int countLackingDetails() {
    return database.number(
        "SELECT COUNT(*) FROM movie m WHERE DetailsFrom = 'index' AND NOT EXISTS (SELECT 1 FROM"
            + " movie_refresh r WHERE r.ImdbId = m.ImdbId AND r.asked_at > ?)",
        clock.instant().minus(RECENT).toEpochMilli());
  }

  /** How many films of the current run still wait. */
  public int pending() {
    return database.number("SELECT COUNT(*) FROM movie_refresh WHERE turn IS NOT NULL");
  }

  /** How many films have been brought up to date since a given time. */
  public int updatedSince(Instant time) {
    return database.number(
        "SELECT COUNT(*) FROM movie_refresh WHERE updated = 1 AND asked_at >= ?",
        time.toEpochMilli());
  }

  @Override
  public List<Lookup> toScreen(int limit, Set<OutcomeKey> except) {
    return List.of();
  }

  @Override
  public List<Lookup> toAsk(int limit, Set<OutcomeKey> except) {
    return database
        .texts(
            "SELECT ImdbId FROM movie_refresh WHERE turn IS NOT NULL ORDER BY turn LIMIT ?",
            limit + except.size())
        .stream()
        .map(
            id ->
                Lookup.of(
                    new OutcomeKey(Hash.of(id), "refresh"),
                    new Lookup.ForRefresh(),
                    Question.byId(id),
                    BY_ID))
        .filter(lookup -> !except.contains(lookup.key()))
        .limit(limit)
        .toList();
  }

  /** Notes a refresh that is decided. Returns false if its film has left the library meanwhile. */
  boolean conclude(Attempt attempt) {
    return database.update(
            "UPDATE movie_refresh SET turn = NULL, asked_at = ?, updated = ? WHERE ImdbId = ?",
            clock.millis(),
            attempt.isMatch(),
            attempt.question().imdbId())
        > 0;
  }
}
