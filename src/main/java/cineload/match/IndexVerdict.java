package cineload.match;

import cineload.film.Candidate;
import cineload.film.Film;
import cineload.title.EpisodeRef;
import cineload.title.Question;
import cineload.title.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The result of looking a question up in the title index. */
public sealed interface IndexVerdict {
  /** The index has identified the work. OMDb is asked only for its details. */
  record Sure(Film film, String reason, Grade grade) implements IndexVerdict {}

  /** The work matches only if OMDb confirms that the words around the title name its director. */
  record IfCredited(Film film, Verdict.Miss otherwise) implements IndexVerdict {}

  /** Several works fit, or none fits and the row's year is too old for the index to lack it. */
  record Unsure(Verdict.Miss verdict) implements IndexVerdict {}

  /** No work fits, perhaps because the film is too new. The candidates are the closest works. */
  record Unknown(List<Candidate> candidates) implements IndexVerdict {}

  static IndexVerdict of(Question question, TitleIndex index, Namesakes namesakes) {
    if (question.imdbId() != null) {
      return index
          .byId(question.imdbId())
          .<IndexVerdict>map(work -> new Sure(index.withCredits(work.film()), "", Grade.ID))
          .orElse(new Unknown(List.of()));
    }
    return question.clues().episode() == null
        ? byTitle(question, index, namesakes)
        : byEpisodeName(question, index, namesakes)
            .orElseGet(
                () ->
                    byTitle(
                        new EpisodeFinder(index).withLongestSeries(question), index, namesakes));
  }

  private static Optional<IndexVerdict> byEpisodeName(
      Question question, TitleIndex index, Namesakes namesakes) {
    Ranking ranking = new EpisodeFinder(index).seriesByEpisodeName(question);
    return ranking
        .leader(namesakes)
        .map(
            fit ->
                new Sure(
                    index.withCredits(fit.film()),
                    "matched by " + fit.similarity().words + " and the name of an episode",
                    fit.grade()));
  }

  private static IndexVerdict byTitle(Question question, TitleIndex index, Namesakes namesakes) {
    List<Reading> readings = Reading.all(question);
    Reading first = readings.get(0);
    List<Work> works = withTheSeason(Reading.within(index, readings), question, index);
    Ranking ranking = Ranking.of(works, readings);
    if (question.clues().episode() == null
        && question.mayNameEpisode()
        && ranking.best().filter(best -> best.hasWholeTitle() && !best.isObscure()).isEmpty()) {
      Optional<IndexVerdict> series = byEpisodeName(question, index, namesakes);
      if (series.isPresent()) {
        return series.get();
      }
    }
    Optional<Fit> leader = ranking.leader(namesakes).filter(fit -> !leavesOutASeries(fit, index));
    if (leader.isPresent()) {
      return new Sure(
          index.withCredits(leader.get().film()),
          ranking.reason(leader.get()),
          ranking.grade(leader.get()));
    } else if (ranking.best().isPresent()) {
      return new Unsure(ranking.tie(Stream.empty()));
    }
    List<Work> near = index.named(index.near(Spelling.fold(first.title())));
    List<Candidate> seen =
        Stream.concat(Reading.around(index, readings, works).stream(), near.stream())
            .map(work -> work.film().candidate())
            .toList();
    Verdict.Miss miss = Ranking.miss(first, seen.stream(), Consulted.INDEX);
    Optional<Fit> loose =
        ranking.fits().stream()
            .findFirst()
            .filter(
                fit ->
                    fit.reading().mayNameDirector()
                        && fit.yearsOff() <= 1
                        && fit.film().director() == null);
    if (loose.isPresent() && (first.year() != null || loose.get().isWellKnown())) {
      return new IfCredited(loose.get().film(), miss);
    }
    boolean old = first.year() != null && first.year() < index.latestYear() - 1;
    return old && !seen.isEmpty() ? new Unsure(miss) : new Unknown(miss.candidates());
  }

  /** Narrows several works down to the series that may have the row's season. */
  private static List<Work> withTheSeason(List<Work> works, Question question, TitleIndex index) {
    EpisodeRef episode = question.clues().episode();
    if (episode == null || works.size() < 2) {
      return works;
    }
    List<Work> possible =
        works.stream()
            .filter(work -> work.isSeries() && !new EpisodeFinder(index).lacksSeason(work, episode))
            .toList();
    // An obscure series must not win only because the index knows less of it.
    return possible.stream().anyMatch(work -> index.lastSeason(work.film().imdbId()) > 0)
        ? possible
        : works;
  }

  /** Whether the words that a fit leaves out name a series, so that the row may be an episode. */
  private static boolean leavesOutASeries(Fit fit, TitleIndex index) {
    return fit.reading().isLoose()
        && !fit.isConfirmedByDirector()
        && index.named(Set.of(Spelling.fold(fit.reading().leftOut()))).stream()
            .anyMatch(
                work -> work.isSeries() && work.film().votes() >= Thresholds.WELL_KNOWN_VOTES);
  }
}
