package cineload.store;

import static java.util.Objects.requireNonNull;

import cineload.omdb.Answer;
import cineload.omdb.Replies;
import cineload.omdb.Request;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.RowCallbackHandler;

/** The answers that have been paid for. */
public final class Answers {
  static final List<String> COLUMNS = List.of("request", "imdb_id", "body", "fetched_at");

  /** An answer from the tables. That of a loaded film, asked for by id, does not expire. */
  public record Kept(Answer answer, Instant fetchedAt, boolean lasting) {
    public boolean countsFor(Lookup lookup) {
      return !lookup.isRefresh() && (lasting || !fetchedAt.isBefore(lookup.since()));
    }
  }

  private final Database database;

  public Answers(Database database) {
    this.database = database;
  }

  /** The stored answers to these requests, by {@link Request#key()}. */
  public Map<String, Kept> recall(Collection<Request> requests) {
    Map<String, Request> byKey = new HashMap<>();
    requests.forEach(request -> byKey.put(Keys.fit(request.key()), request));
    List<String> ids =
        requests.stream().filter(r -> r.mode() == Request.Mode.ID).map(Request::text).toList();
    Map<String, Kept> kept = new HashMap<>();
    collect(
        "SELECT a.request, COALESCE(m.Raw, spare.body, a.body), a.fetched_at,"
            + " CAST(m.FetchedAt AS CHAR) FROM answer a"
            + " LEFT JOIN movie m ON m.ImdbId = a.imdb_id"
            + " LEFT JOIN answer spare ON spare.request = a.imdb_id WHERE a.request IN ",
        byKey.keySet(),
        byKey,
        kept);
    collect(
        "SELECT ImdbId, Raw, 0, CAST(FetchedAt AS CHAR) FROM movie WHERE ImdbId IN ",
        ids,
        byKey,
        kept);
    return kept;
  }

  private void collect(
      String query, Collection<String> keys, Map<String, Request> byKey, Map<String, Kept> kept) {
    if (keys.isEmpty()) {
      return;
    }
    RowCallbackHandler keep =
        row -> {
          Request request = requireNonNull(byKey.get(row.getString(1)));
          String body = row.getString(2);
          Instant answered = Instant.ofEpochMilli(row.getLong(3));
          String stored = row.getString(4);
          Instant fetched = stored == null ? answered : MovieColumn.instant(stored);
          if (body != null && Replies.read(request, 200, body, fetched) instanceof Answer answer) {
            boolean lasting = stored != null && request.mode() == Request.Mode.ID;
            kept.put(request.key(), new Kept(answer, answered, lasting));
          }
        };
    database.read(
        jdbc -> {
          jdbc.query(query + Sql.marks(keys), keep, keys.toArray());
          return kept;
        });
  }
}
