package cineload.lookup;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import cineload.correction.Corrections;
import cineload.db.Database;
import cineload.db.Hash;
import cineload.film.Film;
import cineload.imports.Outcome;
import cineload.imports.OutcomeKey;
import cineload.imports.ResultTracker;
import cineload.imports.RowSet;
import cineload.imports.RowSql;
import cineload.match.Answer;
import cineload.match.Verdict;
import cineload.movie.Answers;
import cineload.movie.Facets;
import cineload.movie.FilmRow;
import cineload.movie.Films;
import cineload.movie.RemovedFilms;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Turns a batch into the rows that the sql steps of store.camel.yaml write. Both methods run in the
 * transaction of those steps.
 */
public record OutcomeWriter(
    Database database,
    ResultTracker tracker,
    Corrections corrections,
    Refreshes refreshes,
    Clock clock) {

  /**
   * The rows for each statement.
   *
   * @param rest what has to follow them
   */
  public record Writes(
      List<FilmRow> films,
      List<Answers.AnswerRow> answers,
      List<Outcome> outcomes,
      List<Runnable> rest) {}

  public Writes prepare(Batch batch) {
    long now = clock.millis();
    List<Attempt> all = batch.attempts().stream().filter(Attempt::isDecided).toList();
    Map<OutcomeKey, Outcome> outcomes =
        all.stream().collect(toMap(Attempt::key, each -> each.outcome(now), (one, other) -> other));
    ResultTracker.FirstOutcomes first =
        tracker.beginFirst(
            all.stream()
                .filter(each -> each.lookup().isFirst())
                .map(Attempt::key)
                .distinct()
                .collect(toMap(key -> key, outcomes::get)));
    List<Attempt> decided = stillWanted(all, first.wanted());
    Writes writes =
        new Writes(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    addFilms(decided, writes);
    writes.rest.add(first::end);
    addOutcomes(decided, outcomes, writes);
    Set<OutcomeKey> loading = decided.stream().map(Attempt::key).collect(toSet());
    for (Attempt attempt : batch.attempts()) {
      Attempt.Paid paid = attempt.paid();
      if (paid != null && !attempt.lookup().isRefresh()) {
        Film loaded =
            attempt
                .source()
                .filter(any -> loading.contains(attempt.key()))
                .map(Answer.Found::film)
                .orElse(null);
        // It has to count for its own lookup, even if the clock has been set back.
        long fetchedAt = Math.max(now, attempt.lookup().settings().answersSince());
        writes.answers.addAll(Answers.rows(paid.request(), paid.answer(), loaded, fetchedAt));
      }
    }
    return writes;
  }

  /** Brings up to date all that derives from the rows that were written. */
  public Writes finish(Writes written) {
    written.rest.forEach(Runnable::run);
    return written;
  }

  /**
   * Rows may have been forgotten or corrected meanwhile, and corrections undone. Those keep only
   * their answers.
   */
  private List<Attempt> stillWanted(List<Attempt> attempts, Set<OutcomeKey> first) {
    List<OutcomeKey> ofRows = new ArrayList<>();
    List<Integer> ofCorrections = new ArrayList<>();
    Set<OutcomeKey> wanted = new HashSet<>(first);
    for (Attempt attempt : attempts) {
      if (attempt.lookup().purpose() instanceof Lookup.ForCorrection correction) {
        ofCorrections.add(correction.id());
      } else if (attempt.lookup().former() != null) {
        ofRows.add(attempt.key());
      } else if (attempt.lookup().isRefresh() && refreshes.conclude(attempt)) {
        wanted.add(attempt.key());
      }
    }
    wanted.addAll(corrections.stillWaiting(ofCorrections));
    if (!ofRows.isEmpty()) {
      database.scan(
          RowSql.SELECT + "DISTINCT e.question, " + RowSql.VARIANT + RowSet.having(ofRows).sql(),
          row -> wanted.add(new OutcomeKey(Hash.of(row.getBytes(1)), row.getString(2))));
    }
    return attempts.stream().filter(attempt -> wanted.contains(attempt.key())).toList();
  }

  private void addFilms(List<Attempt> attempts, Writes writes) {
    List<Film> matches =
        attempts.stream()
            .flatMap(
                each ->
                    each.verdict() instanceof Verdict.Match match
                        ? Stream.of(match.film())
                        : Stream.empty())
            .toList();
    List<String> imdbIds = matches.stream().map(Film::imdbId).toList();
    Films films = new Films(database);
    new RemovedFilms(database).restore(imdbIds);
    Set<String> stored = films.storedAmong(imdbIds);
    List<Film> added = new ArrayList<>();
    List<String> updated = new ArrayList<>();
    for (Answer.Found found : attempts.stream().flatMap(each -> each.source().stream()).toList()) {
      writes.films.add(FilmRow.fromOmdb(found));
      if (stored.add(found.film().imdbId())) {
        added.add(found.film());
      } else {
        updated.add(found.film().imdbId());
      }
    }
    // The others are the index's, which replace nothing.
    for (Film film : matches.stream().filter(each -> stored.add(each.imdbId())).toList()) {
      writes.films.add(FilmRow.fromIndex(film));
      added.add(film);
    }
    writes.rest.add(new Facets(database).prepare(added));
    writes.rest.add(() -> films.deriveFacets(updated));
  }

  private void addOutcomes(
      List<Attempt> attempts, Map<OutcomeKey, Outcome> outcomes, Writes writes) {
    Map<Integer, Outcome> ofCorrections = new HashMap<>();
    List<OutcomeKey> changed = new ArrayList<>();
    List<OutcomeKey> confirmed = new ArrayList<>();
    for (Attempt attempt : attempts) {
      Outcome outcome = requireNonNull(outcomes.get(attempt.key()));
      if (attempt.lookup().purpose() instanceof Lookup.ForCorrection correction) {
        ofCorrections.put(correction.id(), outcome);
      } else if (!attempt.lookup().isRefresh()) {
        writes.outcomes.add(outcome);
        Optional.ofNullable(attempt.lookup().former())
            .ifPresent(
                former -> (outcome.confirms(former) ? confirmed : changed).add(outcome.key()));
      }
    }
    // An import that has finished need not hear of an outcome that is only confirmed.
    track(changed, "1 = 1", writes);
    track(confirmed, "i.state <> 'finished'", writes);
    List<Outcome> found =
        ofCorrections.values().stream().filter(each -> each.imdbId() != null).toList();
    writes.outcomes.addAll(found);
    // A newer correction may have taken all its rows, and then its film must not stay.
    tracker.markStale(found.stream().map(each -> requireNonNull(each.imdbId())).toList());
    writes.rest.add(() -> corrections.conclude(ofCorrections));
  }

  private void track(List<OutcomeKey> keys, String condition, Writes writes) {
    if (!keys.isEmpty()) {
      writes.rest.add(0, tracker.begin(RowSet.having(keys).and(condition))::end);
    }
  }
}
