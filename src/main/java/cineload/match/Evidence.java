package cineload.match;

import cineload.film.Candidate;
import cineload.film.Film;
import cineload.film.Kind;
import cineload.title.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What OMDb's answers to one question have shown so far. */
final class Evidence {

  private final List<Reading> readings;
  private final Map<String, Answer> answers = new HashMap<>();
  private final Map<String, Candidate> seen = new LinkedHashMap<>();
  private final Map<String, Film> fetched = new LinkedHashMap<>();
  private final List<Fit> fits = new ArrayList<>();
  private Answer.@Nullable Hits search;
  private Ranking ranking = new Ranking(List.of());
  private boolean searched;
  private @Nullable Film lastHit;

  Evidence(List<Reading> readings) {
    this.readings = readings;
  }

  void add(Request request, Answer answer) {
    answers.put(request.key(), answer);
    searched |= request.mode() == Request.Mode.SEARCH;
    if (answer instanceof Answer.Hits hits) {
      search = hits;
      hits.hits().forEach(hit -> seen.putIfAbsent(hit.imdbId(), hit));
    } else if (answer instanceof Answer.Found found
        && fetched.putIfAbsent(found.film().imdbId(), found.film()) == null) {
      seen.put(found.film().imdbId(), found.film().candidate());
      lastHit = request.mode() == Request.Mode.ID ? found.film() : lastHit;
      Work work = Work.of(found.film());
      int before = fits.size();
      readings.forEach(reading -> Fit.of(work, reading).ifPresent(fits::add));
      if (fits.size() == before) {
        readings.get(0).loose().stream()
            .flatMap(loose -> Fit.of(work, loose).stream())
            .filter(fit -> fit.isCredited() || !fit.reading().cutsSubtitle())
            .forEach(fits::add);
      }
      ranking = Ranking.of(fits);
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

  Stream<Candidate> seen() {
    return seen.values().stream();
  }

  /** Whether OMDb returned a game or a series for the title, which may hide a film of that name. */
  boolean sawOnlySeriesOrGame() {
    return fetched.values().stream()
        .anyMatch(
            work ->
                !work.is(Kind.MOVIE)
                    && TitleSimilarity.of(readings.get(0), work.title()) == TitleSimilarity.SAME);
  }

  /** Whether the row's director or viewing rules out a work that has its title. */
  boolean sawWrongNamesake() {
    Reading first = readings.get(0);
    return fetched.values().stream()
        .filter(work -> TitleSimilarity.of(first, work.title()) == TitleSimilarity.SAME)
        .anyMatch(
            work ->
                first.wasSeenBefore(work.year())
                    || Directors.compare(first.clues().director(), work)
                        == Directors.Agreement.OTHER);
  }

  /** Search hits that may fit but have not been fetched, so their votes are still unknown. */
  Stream<Candidate> promisingHits() {
    return seen()
        .filter(hit -> !fetched.containsKey(hit.imdbId()) && !answers.containsKey(hit.imdbId()))
        .filter(hit -> readings.stream().anyMatch(reading -> promises(hit, reading)));
  }

  private boolean promises(Candidate hit, Reading reading) {
    TitleSimilarity similarity = TitleSimilarity.of(reading, hit.title());
    // A shortened title may be short for several works.
    boolean rivalsShortForm =
        similarity == TitleSimilarity.SHORTENED
            && ranking.best().filter(best -> !best.hasWholeTitle()).isPresent();
    return (similarity.compareTo(TitleSimilarity.ARTICLE) <= 0 || rivalsShortForm)
        && reading.yearsOff(hit.year()) <= 1
        && !reading.wasSeenBefore(hit.year())
        && reading.allows(hit.type());
  }

  Ranking ranking() {
    return ranking;
  }

  /** The best fit, unless asking for further titles is likely to find a better one. */
  Optional<Fit> settled() {
    return ranking()
        .best()
        .filter(
            fit ->
                fit.isConfirmedByDirector()
                    || (fit.hasWholeTitle()
                        && !mayHideBetterKnown(fit)
                        && !otherTitleMayFitBetter(fit)
                        && !mayHideFilm(fit))
                    || fit.reading().isLoose());
  }

  /** For a row with no year, the next request that checks whether the fit has namesakes. */
  Optional<Request> nextCheck(Fit fit) {
    if (fit.reading().year() != null || fit.isConfirmedByDirector()) {
      return Optional.empty();
    } else if (!searched) {
      return Optional.of(
          Request.search(
              fit.hasWholeTitle() ? fit.film().title() : fit.reading().title(),
              fit.reading().askedKind()));
    }
    // OMDb orders hits roughly by votes, so stop fetching once a hit is far behind the fit.
    boolean decided =
        ranking().leader(Namesakes.CHECK).isEmpty()
            || (lastHit != null && Ranking.outweighs(fit, 2.0 * lastHit.votes()));
    return decided
        ? Optional.empty()
        : promisingHits().findFirst().map(hit -> Request.id(hit.imdbId()));
  }

  /**
   * Whether the fit may have unseen namesakes: no search was made, the search had too many hits to
   * list even this work, or its promising hits were not fetched.
   */
  boolean mayHideNamesakes(Fit fit) {
    if (fit.reading().year() != null || fit.isConfirmedByDirector()) {
      return false;
    }
    boolean tooWide =
        search != null
            && !search.complete()
            && search.hits().stream().noneMatch(hit -> hit.imdbId().equals(fit.film().imdbId()));
    return (lastHit == null && promisingHits().findAny().isPresent())
        || ((!searched || tooWide) && fit.film().votes() < Thresholds.FAMOUS_VOTES);
  }

  private boolean mayHideFilm(Fit fit) {
    Reading reading = fit.reading();
    return fit.work().isSeries()
        && reading.year() != null
        && reading.askedKind() == null
        && !asked(Request.title(reading.title(), reading.year(), Kind.MOVIE));
  }

  private boolean otherTitleMayFitBetter(Fit fit) {
    Reading reading = fit.reading();
    boolean open =
        reading.year() == null
            ? fit.similarity() != TitleSimilarity.WITH_BRACKETS
            : fit.isObscure() || fit.yearsOff() > 0;
    return open
        && !reading.otherTitles().isEmpty()
        && !reading.askOtherTitles().stream().allMatch(this::asked);
  }

  /** Whether, with no year to decide, the row's other title is that of a different work. */
  boolean isContested(Fit fit) {
    Reading reading = fit.reading();
    if (reading.year() != null
        || reading.otherTitles().isEmpty()
        || fit.similarity() == TitleSimilarity.WITH_BRACKETS) {
      return false;
    }
    List<String> otherTitles = reading.otherTitles().stream().map(Spelling::fold).toList();
    return seen()
        .filter(work -> !work.imdbId().equals(fit.film().imdbId()))
        .anyMatch(work -> otherTitles.contains(Spelling.fold(work.title())));
  }

  /**
   * Whether an obscure fit may hide a better-known work. Asking without a year can rule this out,
   * because OMDb then returns the most-voted work of that exact title.
   */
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
}
