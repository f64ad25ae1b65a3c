package cineload.db.films;

import static java.util.Objects.requireNonNull;

import cineload.db.Database;
import cineload.db.Keys;
import cineload.db.Sql;
import cineload.film.Film;
import cineload.film.Kind;
import cineload.match.Answer;
import cineload.match.Request;
import cineload.provider.omdb.Replies;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The answers that have been paid for. */
public record Answers(Database database) {
  /** The parameters of routes/sql/answer.sql. */
  public record AnswerRow(
      String request, @Nullable String imdbId, @Nullable String body, long fetchedAt) {}

  /** An answer from the tables. A loaded film, by its id or its own name, does not expire. */
  public record Kept(Answer answer, Instant fetchedAt, boolean lasting) {
    public boolean isValidSince(Instant time) {
      return lasting || !fetchedAt.isBefore(time);
    }
  }

  /** The stored answers to these requests, by {@link Request#key()}. */
  public Map<String, Kept> recall(Collection<Request> requests) {
    Map<String, Kept> kept = new HashMap<>();
    collect(
        """
        SELECT a.request, COALESCE(m.Raw, spare.body, a.body), a.fetched_at, CAST(m.FetchedAt AS CHAR)
        FROM answer a
        LEFT JOIN movie m ON m.ImdbId = a.imdb_id AND m.DetailsFrom = 'omdb'
        LEFT JOIN answer spare ON spare.request = a.imdb_id
        WHERE a.request IN
        """,
        requests,
        kept);
    collect(
        "SELECT ImdbId, Raw, 0, CAST(FetchedAt AS CHAR) FROM movie WHERE DetailsFrom = 'omdb' AND"
            + " ImdbId IN ",
        requests.stream().filter(request -> request.mode() == Request.Mode.ID).toList(),
        kept);
    collectByName(
        requests.stream()
            .filter(
                request ->
                    request.mode() == Request.Mode.TITLE
                        && request.year() != null
                        && !kept.containsKey(request.key()))
            .toList(),
        kept);
    return kept;
  }

  /** A stored film of note answers for its own title and year, however it was first asked for. */
  private void collectByName(List<Request> requests, Map<String, Kept> kept) {
    Map<String, List<Request>> byName =
        requests.stream()
            .collect(Collectors.groupingBy(request -> FilmRow.sortName(request.text())));
    if (byName.isEmpty()) {
      return;
    }
    database
        .sql(
            "SELECT SortName, Year, Raw, CAST(FetchedAt AS CHAR) FROM movie WHERE SortName IN %s AND Type = 'movie' AND DetailsFrom = 'omdb' AND ImdbVotes >= 5000 ORDER BY ImdbVotes"
                .formatted(Sql.marks(byName.keySet())),
            byName.keySet().toArray())
        .query(
            row -> {
              for (Request request : byName.getOrDefault(row.getString(1), List.of())) {
                if (Objects.equals(request.year(), row.getInt(2))
                    && (request.kind() == null || request.kind() == Kind.MOVIE)) {
                  Replies.recall(request, row.getString(3), FilmRow.instant(row.getString(4)))
                      .ifPresent(
                          answer -> kept.put(request.key(), new Kept(answer, Instant.EPOCH, true)));
                }
              }
            });
  }

  private void collect(String query, Collection<Request> requests, Map<String, Kept> kept) {
    if (requests.isEmpty()) {
      return;
    }
    Map<String, Request> byKey = new HashMap<>();
    requests.forEach(request -> byKey.put(Keys.of(request), request));
    database
        .sql(query + Sql.marks(byKey.keySet()), byKey.keySet().toArray())
        .query(
            row -> {
              Request request = requireNonNull(byKey.get(row.getString(1)));
              String body = row.getString(2);
              Instant answered = Instant.ofEpochMilli(row.getLong(3));
              String loaded = row.getString(4);
              boolean lasting = loaded != null && request.mode() == Request.Mode.ID;
              if (body != null) {
                Replies.recall(request, body, loaded == null ? answered : FilmRow.instant(loaded))
                    .ifPresent(
                        answer -> kept.put(request.key(), new Kept(answer, answered, lasting)));
              }
            });
  }

  /**
   * The rows that keep an answer. A film is kept once: in movie if it is loaded, else by its id.
   */
  public static List<AnswerRow> rows(
      Request request, Answer answer, @Nullable Film loaded, long now) {
    String key = Keys.of(request);
    if (!(answer instanceof Answer.Found found)) {
      return List.of(new AnswerRow(key, null, answer.source(), now));
    }
    String id = found.film().imdbId();
    List<AnswerRow> rows = new ArrayList<>();
    if (!key.equals(id)) {
      rows.add(new AnswerRow(key, id, null, now));
    }
    if (loaded == null || !loaded.imdbId().equals(id)) {
      rows.add(new AnswerRow(id, null, found.source(), now));
    }
    return rows;
  }
}
