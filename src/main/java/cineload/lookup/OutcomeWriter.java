package cineload.lookup;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import cineload.correction.Corrections;
import cineload.db.Database;
import cineload.film.Film;
import cineload.imports.Outcome;
import cineload.imports.OutcomeKey;
import cineload.imports.ResultTracker;
import cineload.imports.RowSet;
import cineload.imports.RowSql;
import cineload.match.Answer;
import cineload.movie.Answers;
import cineload.movie.Facets;
import cineload.movie.Films;
import cineload.movie.MovieParameters;
import cineload.movie.RemovedFilms;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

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
   * @param rest the work that {@link #finish} does after the rows are written
   */
  public record Writes(
      List<MovieParameters> films,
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
    Set<String> withJson = addFilms(decided, writes);
    writes.rest.add(first::end);
    addOutcomes(decided, outcomes, writes);

    for (Attempt attempt : batch.attempts()) {
      Attempt.Paid paid = attempt.paid();
      if (paid != null && !attempt.lookup().isRefresh()) {
        boolean inMovie =
            paid.answer() instanceof Answer.Found found && withJson.contains(found.film().imdbId());
        // The answer has to be valid for its own lookup, even if the clock has been set back.
        long fetchedAt = Math.max(now, attempt.lookup().settings().answersSince());
        writes.answers.addAll(Answers.rows(paid.request(), paid.answer(), inMovie, fetchedAt));
      }
    }
    return writes;
  }

  /** Updates everything that is derived from the rows that were written. */
  public Writes finish(Writes written) {
    written.rest.forEach(Runnable::run);
    return written;
  }

  /**
   * Leaves out the attempts whose rows were forgotten or corrected meanwhile, or whose correction
   * was undone. Only the answers of such attempts are stored.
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
          row -> wanted.add(OutcomeKey.read(row, 1)));
    }
    return attempts.stream().filter(attempt -> wanted.contains(attempt.key())).toList();
  }

  /** Returns the ids of the films whose JSON from OMDb goes into the table movie. */
  private Set<String> addFilms(List<Attempt> attempts, Writes writes) {
    List<Attempt> matched = attempts.stream().filter(each -> each.match().isPresent()).toList();
    List<String> imdbIds =
        matched.stream().map(each -> each.match().orElseThrow().film().imdbId()).toList();
    Films films = new Films(database);
    new RemovedFilms(database).restore(imdbIds);
    Map<String, Instant> stored = films.detailsFetchedAt(imdbIds);
    Set<String> withJson = new HashSet<>();
    List<Film> added = new ArrayList<>();
    List<String> updated = new ArrayList<>();
    for (Attempt attempt : matched) {
      Film film = attempt.match().orElseThrow().film();
      Optional<Answer.Found> source = attempt.source();
      Instant before =
          stored.putIfAbsent(film.imdbId(), source.isPresent() ? film.fetchedAt() : Instant.EPOCH);
      if (before == null) {
        added.add(film);
      } else if (source.isPresent()
          && (attempt.paid() != null || film.fetchedAt().isAfter(before))
          && !film.title().equals(Film.DUPLICATE)) {
        updated.add(film.imdbId());
      } else {
        // A stored film is not overwritten by index data, an old answer or an OMDb duplicate.
        continue;
      }
      writes.films.add(
          source
              .map(found -> MovieParameters.fromOmdb(film, found.source()))
              .orElseGet(() -> MovieParameters.fromIndex(film)));
      source.ifPresent(any -> withJson.add(film.imdbId()));
    }
    writes.rest.add(new Facets(database).prepare(added));
    writes.rest.add(() -> films.deriveFacets(updated));
    return withJson;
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
    // An outcome that is only confirmed does not reopen a finished import.
    track(changed, "1 = 1", writes);
    track(confirmed, "i.state <> 'finished'", writes);
    List<Outcome> found =
        ofCorrections.values().stream().filter(each -> each.imdbId() != null).toList();
    writes.outcomes.addAll(found);
    // A newer correction may have taken over all the rows, and then the film has to be removed.
    tracker.markStale(found.stream().map(each -> requireNonNull(each.imdbId())).toList());
    writes.rest.add(() -> corrections.conclude(ofCorrections));
  }

  private void track(List<OutcomeKey> keys, String condition, Writes writes) {
    if (!keys.isEmpty()) {
      writes.rest.add(0, tracker.begin(RowSet.having(keys).and(condition))::end);
    }
  }
}
