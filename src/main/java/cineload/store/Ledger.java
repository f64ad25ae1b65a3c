package cineload.store;

import cineload.film.Film;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.omdb.Answer;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Turns a batch of outcomes into the rows that the store route's sql steps write. */
public final class Ledger {
  private static final List<String> LOOKUP_COLUMNS =
      List.of(
          "id",
          "question",
          "state",
          "revision",
          "turn",
          "imdb_id",
          "reason",
          "candidates",
          "settled_at");

  /** Parameter lists for the three statements of {@link #statements()}. */
  public record Rows(
      List<List<@Nullable Object>> movies,
      List<List<@Nullable Object>> answers,
      List<List<@Nullable Object>> lookups) {}

  private final Database database;
  private final Clock clock;

  public Ledger(Database database, Clock clock) {
    this.database = database;
    this.clock = clock;
  }

  /** The upserts for this engine as route properties, in the notation of Camel's sql step. */
  public Map<String, String> statements() {
    Dialect dialect = database.dialect();
    return Map.of(
        "sql.movies", dialect.upsert("movie", MovieColumn.names(), true).replace('?', '#'),
        "sql.answers", dialect.upsert("answer", Answers.COLUMNS, false).replace('?', '#'),
        "sql.lookups", dialect.upsert("lookup", LOOKUP_COLUMNS, false).replace('?', '#'));
  }

  /**
   * Moves the imports' counts and returns the rows. Call it in the transaction that writes them.
   */
  public Rows enter(List<Outcome> outcomes) {
    return database.write(
        jdbc -> {
          Map<Integer, Integer> revisions = revisions(jdbc, outcomes);
          Rows rows = new Rows(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
          Map<Status, List<Integer>> settled = new EnumMap<>(Status.class);
          for (Outcome outcome : outcomes) {
            Lookup lookup = outcome.lookup();
            // A lookup that was corrected while under way keeps only its answer.
            boolean current = Objects.equals(revisions.get(lookup.id()), lookup.revision());
            Film film = current && outcome.verdict() instanceof Verdict.Match m ? m.film() : null;
            if (film != null) {
              rows.movies.add(MovieColumn.valuesOf(film));
            }
            if (outcome.paid() != null && !lookup.isRefresh()) {
              addAnswer(rows, outcome.paid(), film);
            }
            if (current) {
              rows.lookups.add(lookupRow(lookup, outcome.verdict()));
              settled
                  .computeIfAbsent(outcome.verdict().status(), s -> new ArrayList<>())
                  .add(lookup.id());
            }
          }
          settled.remove(Status.PENDING);
          // A film that was missed before and is found now improves the earlier imports too.
          settled.forEach((status, ids) -> Tally.move(jdbc, ids, status, status == Status.LOADED));
          return rows;
        });
  }

  private static Map<Integer, Integer> revisions(JdbcTemplate jdbc, List<Outcome> outcomes) {
    Map<Integer, Integer> revisions = new HashMap<>();
    jdbc.query(
        "SELECT id, revision FROM lookup WHERE id IN "
            + Sql.ids(outcomes.stream().map(outcome -> outcome.lookup().id()).toList()),
        row -> {
          revisions.put(row.getInt(1), row.getInt(2));
        });
    return revisions;
  }

  private void addAnswer(Rows rows, Outcome.Paid paid, @Nullable Film loaded) {
    String key = Keys.fit(paid.request().key());
    long now = clock.millis();
    if (!(paid.answer() instanceof Answer.Found found)) {
      rows.answers.add(Arrays.asList(key, null, paid.answer().json(), now));
      return;
    }
    String id = found.film().imdbId();
    if (!key.equals(id)) {
      rows.answers.add(Arrays.asList(key, id, null, now));
    }
    if (loaded == null || !loaded.imdbId().equals(id)) {
      rows.answers.add(Arrays.asList(id, null, found.json(), now));
    }
  }

  private List<@Nullable Object> lookupRow(Lookup lookup, Verdict verdict) {
    String imdbId = null;
    String reason = null;
    String candidates = null;
    if (verdict instanceof Verdict.Match match) {
      imdbId = lookup.isRefresh() ? null : match.film().imdbId();
      reason = match.reason();
    } else if (verdict instanceof Verdict.Miss miss) {
      reason = miss.reason();
      candidates = miss.candidates().isEmpty() ? null : Json.write(miss.candidates());
    }
    if (reason != null && lookup.corrected()) {
      reason = "corrected to " + lookup.question().label() + "; " + reason;
    }
    return Arrays.asList(
        lookup.id(),
        lookup.key(),
        verdict.status().word(),
        lookup.revision() + 1,
        // Behind every first try of its file, if it needs another.
        lookup.turn() + lookup.stride(),
        imdbId,
        Keys.reason(reason),
        candidates,
        reason == null ? null : Long.valueOf(clock.millis()));
  }
}
