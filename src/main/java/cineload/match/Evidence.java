package cineload.match;

import cineload.film.Candidate;
import cineload.film.Film;
import cineload.film.Kind;
import cineload.title.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the answers to one question have shown so far. */
final class Evidence {
  private static final int MOST_CANDIDATES = 5;

  private final List<Reading> readings;
  private final Map<String, Answer> answers = new HashMap<>();
  private final Map<String, Candidate> seen = new LinkedHashMap<>();
  private final Set<String> fetched = new HashSet<>();
  private final List<Fit> fits = new ArrayList<>();

  Evidence(List<Reading> readings) {
    this.readings = readings;
  }

  void add(Request request, Answer answer) {
    answers.put(request.key(), answer);
    if (answer instanceof Answer.Hits search) {
      search.hits().forEach(hit -> seen.putIfAbsent(hit.imdbId(), hit));
    } else if (answer instanceof Answer.Found found && fetched.add(found.film().imdbId())) {
      seen.put(found.film().imdbId(), found.film().candidate());
      readings.forEach(reading -> Fit.of(found.film(), reading).ifPresent(fits::add));
    }
  }

  List<Reading> readings() {
    return readings;
  }

  int requests() {
    return answers.size();
  }

  boolean asked(Request request) {
    return answers.containsKey(request.key());
  }

  boolean found(Request request) {
    return answers.get(request.key()) instanceof Answer.Found;
  }

  boolean sawGame() {
    return seen.values().stream().anyMatch(work -> Kind.GAME.word().equals(work.type()));
  }

  /** Search hits that would fit, and whose votes only a further request can tell. */
  Stream<Candidate> promisingHits() {
    return seen.values().stream()
        .filter(hit -> !fetched.contains(hit.imdbId()))
        .filter(hit -> readings.stream().anyMatch(reading -> promises(hit, reading)));
  }

  private static boolean promises(Candidate hit, Reading reading) {
    return Likeness.of(reading, hit.title()).compareTo(Likeness.ARTICLE) <= 0
        && Fit.yearsOff(reading, hit.year()) <= 1
        && Fit.hasKind(reading, hit.type());
  }

  Optional<Fit> best() {
    if (fits.isEmpty()) {
      return Optional.empty();
    }
    Fit best = fits.size() == 1 ? fits.get(0) : Collections.min(fits, Fit.order(fits));
    return isContested(best) ? Optional.empty() : Optional.of(best);
  }

  /** The best fit, if no further request is likely to better it. */
  Optional<Fit> certain() {
    return best()
        .filter(
            fit -> fit.hasWholeTitle() && !mayHideBetterKnown(fit) && !otherTitleMayFitBetter(fit));
  }

  private boolean otherTitleMayFitBetter(Fit fit) {
    Reading reading = fit.reading();
    boolean open =
        reading.year() == null
            ? fit.likeness() != Likeness.WITH_BRACKETS
            : fit.isObscure() || fit.yearsOff() > 0;
    return open
        && !reading.otherTitles().isEmpty()
        && !reading.askOtherTitles().stream().allMatch(this::asked);
  }

  /** Whether, with no year to decide, the row's other title is that of a different work. */
  private boolean isContested(Fit fit) {
    Reading reading = fit.reading();
    if (reading.year() != null
        || reading.otherTitles().isEmpty()
        || fit.likeness() == Likeness.WITH_BRACKETS) {
      return false;
    }
    List<String> otherTitles = reading.otherTitles().stream().map(Spelling::fold).toList();
    return seen.values().stream()
        .filter(work -> !work.imdbId().equals(fit.film().imdbId()))
        .anyMatch(work -> otherTitles.contains(Spelling.fold(work.title())));
  }

  /** Asked without a year, OMDb gives the most-voted work of that exact title. */
  private boolean mayHideBetterKnown(Fit fit) {
    if (!fit.isObscure()) {
      return false;
    }
    Reading reading = fit.reading();
    boolean mostVoted =
        answers.get(reading.askWithoutYear(reading.title()).key()) instanceof Answer.Found top
            && top.film().imdbId().equals(fit.film().imdbId());
    return !mostVoted || readings.size() > 1 || !Spelling.respellings(reading.title()).isEmpty();
  }

  Verdict.Match match(Fit fit) {
    boolean passedOver = !fit.isObscure() && fits.stream().anyMatch(Fit::isObscure);
    return new Verdict.Match(
        fit.film(),
        fit.reason() + (passedOver ? "; passed over an entry with almost no votes" : ""));
  }

  Verdict.Miss miss() {
    Reading reading = readings.get(0);
    List<Candidate> candidates =
        seen.values().stream()
            .filter(work -> !work.title().equals(Film.DUPLICATE))
            .sorted(
                Comparator.<Candidate, Likeness>comparing(
                        work -> Likeness.of(reading, work.title()))
                    .thenComparing(work -> Fit.yearsOff(reading, work.year())))
            .limit(MOST_CANDIDATES)
            .toList();
    if (candidates.isEmpty()) {
      return new Verdict.Miss(Status.NOT_FOUND, "OMDb has no such title");
    }
    if (!fits.isEmpty()) {
      return new Verdict.Miss(
          Status.UNSURE, "its titles name different films; give a year", candidates);
    }
    Candidate closest = candidates.get(0);
    String differs = "title";
    if (Likeness.of(reading, closest.title()) == Likeness.SAME) {
      differs = Fit.hasKind(reading, closest.type()) ? "year" : "type";
    }
    return new Verdict.Miss(
        Status.UNSURE,
        "the closest that OMDb has is " + closest.label() + ", whose " + differs + " differs",
        candidates);
  }
}
