package cineload.movie;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import cineload.db.Database;
import cineload.db.Hash;
import cineload.db.Sql;
import cineload.film.Kind;
import cineload.match.Answer;
import cineload.match.Request;
import cineload.provider.omdb.Replies;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The cache of OMDb's answers, which saves paying for a request twice. */
public record Answers(Database database) {
  /** The parameters of routes/sql/answer.sql. */
  public record AnswerRow(
      Hash request, @Nullable String imdbId, @Nullable String body, long fetchedAt) {}

  /** A cached answer. If {@code lasting} is true, it never expires. */
  public record Stored(Answer answer, long fetchedAt, boolean lasting) {
    public boolean isValidSince(long time) {
      return lasting || fetchedAt >= time;
    }
  }

  /** A film's JSON. {@code fromLibrary} is true if the film is loaded, or once was. */
  private record FilmJson(String body, Instant fetchedAt, boolean fromLibrary) {}

  /** The stored answers to these requests, by {@link Request#key()}. */
  public Map<String, Stored> recall(Collection<Request> requests) {
    Map<String, AnswerRow> rows = rows(requests.stream().map(Request::key).toList());
    Set<String> imdbIds = new HashSet<>();
    requests.forEach(request -> filmOf(request, rows.get(request.key())).ifPresent(imdbIds::add));
    Map<String, FilmJson> films = films(imdbIds, rows);
    Map<String, Stored> found = new HashMap<>();
    for (Request request : requests) {
      AnswerRow row = rows.get(request.key());
      filmOf(request, row)
          .map(films::get)
          .flatMap(film -> read(request, film, row == null ? 0 : row.fetchedAt))
          .or(() -> Optional.ofNullable(row).flatMap(own -> read(request, own)))
          .ifPresent(answer -> found.put(request.key(), answer));
    }
    addByName(
        requests.stream()
            .filter(request -> isByTitleAndYear(request) && !found.containsKey(request.key()))
            .toList(),
        found);
    return found;
  }

  private static Optional<String> filmOf(Request request, @Nullable AnswerRow row) {
    return Optional.ofNullable(row)
        .map(AnswerRow::imdbId)
        .or(() -> Optional.of(request.text()).filter(id -> request.mode() == Request.Mode.ID));
  }

  private static boolean isByTitleAndYear(Request request) {
    return request.mode() == Request.Mode.TITLE && request.year() != null;
  }

  /** A film in the library never expires as the answer to its id, or to a title with a year. */
  private static Optional<Stored> read(Request request, FilmJson film, long answeredAt) {
    boolean lasting =
        film.fromLibrary && (request.mode() == Request.Mode.ID || isByTitleAndYear(request));
    return Replies.recall(request, film.body, film.fetchedAt)
        .map(answer -> new Stored(answer, answeredAt, lasting));
  }

  private static Optional<Stored> read(Request request, AnswerRow row) {
    return Optional.ofNullable(row.body)
        .flatMap(body -> Replies.recall(request, body, Instant.ofEpochMilli(row.fetchedAt)))
        .map(answer -> new Stored(answer, row.fetchedAt, false));
  }

  private Map<String, AnswerRow> rows(Collection<String> keys) {
    Map<String, AnswerRow> rows = new HashMap<>();
    if (!keys.isEmpty() && !database.isEmpty("answer")) {
      Map<Hash, String> byHash = new HashMap<>();
      keys.forEach(key -> byHash.put(Hash.of(key), key));
      database.scan(
          "SELECT request, imdb_id, body, fetched_at FROM answer WHERE request IN "
              + Hash.list(byHash.keySet()),
          row -> {
            Hash request = Hash.of(row.getBytes(1));
            rows.put(
                requireNonNull(byHash.get(request)),
                new AnswerRow(request, row.getString(2), row.getString(3), row.getLong(4)));
          });
    }
    return rows;
  }

  /**
   * Reads each film's JSON from movie or movie_removed. A film that was never loaded has its JSON
   * in the stored answer to its id.
   */
  private Map<String, FilmJson> films(Set<String> imdbIds, Map<String, AnswerRow> atHand) {
    Map<String, FilmJson> films = new HashMap<>();
    for (String table : List.of("movie_removed", "movie")) {
      if (imdbIds.isEmpty() || database.isEmpty(table)) {
        continue;
      }
      database.scan(
          "SELECT ImdbId, Raw, CAST(FetchedAt AS CHAR) FROM %s WHERE DetailsFrom = 'omdb' AND ImdbId IN %s"
              .formatted(table, Sql.marks(imdbIds)),
          row ->
              films.put(
                  row.getString(1),
                  new FilmJson(row.getString(2), MovieParameters.instant(row.getString(3)), true)),
          imdbIds.toArray());
    }
    rows(atHand.values().stream()
            .map(AnswerRow::imdbId)
            .filter(id -> id != null && !films.containsKey(id))
            .toList())
        .forEach(
            (id, row) -> {
              if (row.body != null) {
                films.put(id, new FilmJson(row.body, Instant.ofEpochMilli(row.fetchedAt), false));
              }
            });
    return films;
  }

  /** Answers requests by title and year with well-known stored films, however those were found. */
  private void addByName(List<Request> requests, Map<String, Stored> found) {
    Map<String, List<Request>> byName =
        requests.stream()
            .filter(request -> request.kind() == null || request.kind() == Kind.MOVIE)
            .collect(groupingBy(request -> MovieParameters.sortName(request.text())));
    if (byName.isEmpty()) {
      return;
    }
    database.scan(
        """
        SELECT SortName, Year, Raw, CAST(FetchedAt AS CHAR) FROM movie
        WHERE SortName IN %s AND Type = 'movie' AND DetailsFrom = 'omdb' AND ImdbVotes >= 5000
        ORDER BY ImdbVotes
        """
            .formatted(Sql.marks(byName.keySet())),
        row -> {
          FilmJson film =
              new FilmJson(row.getString(3), MovieParameters.instant(row.getString(4)), true);
          for (Request request : byName.getOrDefault(row.getString(1), List.of())) {
            if (Objects.equals(request.year(), row.getInt(2))) {
              read(request, film, 0).ifPresent(answer -> found.put(request.key(), answer));
            }
          }
        },
        byName.keySet().toArray());
  }

  /**
   * The rows that store an answer.
   *
   * @param inMovie whether its film's JSON goes into movie in the same transaction
   */
  public static List<AnswerRow> rows(Request request, Answer answer, boolean inMovie, long now) {
    Hash key = Hash.of(request.key());
    if (!(answer instanceof Answer.Found found)) {
      return List.of(new AnswerRow(key, null, answer.source(), now));
    }
    String id = found.film().imdbId();
    List<AnswerRow> rows = new ArrayList<>();
    if (!request.key().equals(id)) {
      rows.add(new AnswerRow(key, id, null, now));
    }
    if (!inMovie) {
      rows.add(new AnswerRow(Hash.of(id), null, found.source(), now));
    }
    return rows;
  }
}
