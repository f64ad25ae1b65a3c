package cineload.db.queue;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Sql;
import cineload.db.films.Answers;
import cineload.db.films.Facets;
import cineload.db.films.FilmRow;
import cineload.db.films.Films;
import cineload.db.films.Marks;
import cineload.db.imports.Tally;
import cineload.film.Film;
import cineload.match.Answer;
import cineload.match.Status;
import cineload.match.Verdict;
import java.time.Clock;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Turns a batch of outcomes into the rows that the sql steps of store.camel.yaml write. */
public record Ledger(
    Database database,
    Tally tally,
    Films films,
    Consumer<List<Integer>> concludeCorrections,
    Clock clock) {
  private static final int LONGEST_REASON = 2000;

  /** The parameters of routes/sql/outcome.*.sql. */
  public record OutcomeRow(
      int id,
      String question,
      String state,
      int revision,
      String lane,
      long turn,
      @Nullable String imdbId,
      @Nullable String reason,
      @Nullable String candidates,
      boolean flagged,
      @Nullable Long settledAt) {}

  /**
   * The rows for each statement.
   *
   * @param facets writes those of the new films, which are worked out meanwhile
   * @param storedBefore those of the films that keep a value from before where they have none
   * @param corrections the lookups among the outcomes that ask for a correction's film
   * @param formerFilms the films that lookups had before they were judged again
   */
  public record Writes(
      List<FilmRow> films,
      Runnable facets,
      List<String> storedBefore,
      List<Answers.AnswerRow> answers,
      List<OutcomeRow> outcomes,
      List<Integer> corrections,
      List<String> formerFilms) {}

  /**
   * Moves the imports' counts and returns the rows. Call it in the transaction that writes them.
   */
  public Writes enter(List<Outcome> outcomes) {
    Map<Integer, Integer> revisions = revisions(outcomes);
    // A lookup that was changed while under way keeps only its answer.
    Predicate<Outcome> isCurrent =
        each -> Objects.equals(revisions.get(each.lookup().id()), each.lookup().revision());
    List<Outcome> current = outcomes.stream().filter(isCurrent).toList();
    Set<String> stored = films.storedAmong(matches(current).map(Film::imdbId).toList());
    List<FilmRow> rows = new ArrayList<>();
    List<Film> added = new ArrayList<>();
    List<String> storedBefore = new ArrayList<>();
    for (Outcome outcome : current) {
      Answer.Found found = outcome.found();
      if (found != null) {
        rows.add(FilmRow.fromOmdb(found));
        if (stored.add(found.film().imdbId())) {
          added.add(found.film());
        } else {
          storedBefore.add(found.film().imdbId());
        }
      }
    }
    // The others are the index's, which replace nothing.
    for (Film film : matches(current).filter(each -> stored.add(each.imdbId())).toList()) {
      rows.add(FilmRow.fromIndex(film));
      added.add(film);
    }
    Runnable facets = new Facets(database).prepare(added);
    count(current);
    return new Writes(
        rows,
        facets,
        storedBefore,
        outcomes.stream().flatMap(each -> answers(each, isCurrent.test(each)).stream()).toList(),
        current.stream().map(each -> row(each.lookup(), each.verdict())).toList(),
        current.stream()
            .map(Outcome::lookup)
            .filter(lookup -> lookup.purpose() == Lookup.Purpose.CORRECTION)
            .map(Lookup::id)
            .toList(),
        current.stream().map(each -> each.lookup().formerFilm()).filter(Objects::nonNull).toList());
  }

  private static Stream<Film> matches(List<Outcome> outcomes) {
    return outcomes.stream()
        .flatMap(
            each ->
                each.verdict() instanceof Verdict.Match match
                    ? Stream.of(match.film())
                    : Stream.empty());
  }

  private void count(List<Outcome> outcomes) {
    Map<Status, List<Integer>> settled = new EnumMap<>(Status.class);
    for (Outcome each : outcomes) {
      settled
          .computeIfAbsent(each.verdict().status(), any -> new ArrayList<>())
          .add(each.lookup().id());
    }
    settled.remove(Status.PENDING);
    // A film that was missed before and is found now improves the earlier imports too.
    settled.forEach((status, ids) -> tally.move(ids, status, status == Status.LOADED));
  }

  private List<Answers.AnswerRow> answers(Outcome outcome, boolean current) {
    Outcome.Paid paid = outcome.paid();
    if (paid == null || outcome.lookup().isRefresh()) {
      return List.of();
    }
    Answer.Found loaded = current ? outcome.found() : null;
    // It has to count for its own lookup, even if the clock has been set back.
    long now = Math.max(clock.millis(), outcome.lookup().since().toEpochMilli());
    return Answers.rows(paid.request(), paid.answer(), loaded == null ? null : loaded.film(), now);
  }

  /**
   * Keeps in step what derives from the rows, acts on corrections, and removes the films that no
   * row has any more. Call it last.
   */
  public Writes close(Writes written) {
    written.facets.run();
    films.deriveFacets(written.storedBefore);
    new Marks(database)
        .sumUp(
            written.outcomes.stream().map(OutcomeRow::imdbId).filter(Objects::nonNull).toList(),
            written.formerFilms);
    if (!written.corrections.isEmpty()) {
      concludeCorrections.accept(written.corrections);
    }
    films.removeUnused(written.formerFilms);
    return written;
  }

  private Map<Integer, Integer> revisions(List<Outcome> outcomes) {
    Map<Integer, Integer> revisions = new HashMap<>();
    database
        .sql(
            "SELECT id, revision FROM lookup WHERE id IN "
                + Sql.ids(outcomes.stream().map(each -> each.lookup().id()).toList()))
        .query(
            row -> {
              revisions.put(row.getInt(1), row.getInt(2));
            });
    return revisions;
  }

  private OutcomeRow row(Lookup lookup, Verdict verdict) {
    String imdbId = verdict.status() == Status.PENDING ? lookup.formerFilm() : null;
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
      reason = Lookup.corrected(lookup.question(), reason);
    }
    return new OutcomeRow(
        lookup.id(),
        lookup.key(),
        verdict.status().word(),
        lookup.revision() + 1,
        Sql.word(
            lookup.isRefresh()
                ? Lookup.Lane.LAST
                : verdict instanceof Verdict.Wait ? Lookup.Lane.FREE : Lookup.Lane.PAID),
        // Behind every first try of its list, if it needs another.
        lookup.turn() + lookup.listLength(),
        imdbId,
        fit(reason),
        candidates,
        verdict instanceof Verdict.Match match && match.flagged(),
        reason == null ? null : Long.valueOf(clock.millis()));
  }

  static @Nullable String fit(@Nullable String reason) {
    return reason == null ? null : StringUtils.abbreviate(reason, LONGEST_REASON);
  }
}
