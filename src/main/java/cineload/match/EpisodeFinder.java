package cineload.match;

import static java.util.Objects.requireNonNull;

import cineload.film.Episode;
import cineload.film.Film;
import cineload.film.Kind;
import cineload.title.EpisodeRef;
import cineload.title.Question;
import cineload.title.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the episode that a row names, and uses episode names to decide which series is meant. */
public record EpisodeFinder(TitleIndex index) {
  /** A way to read a title as a series and one of its episodes. */
  private record Split(Question series, EpisodeRef episode) {}

  /**
   * The episode of this series that the question names. If the index lacks the episode, the result
   * holds only what the row says.
   */
  public static Optional<Episode> in(
      Film series, Question question, Optional<EpisodeFinder> finder) {
    return finder
        .flatMap(withIndex -> withIndex.in(series, question))
        .or(() -> Optional.ofNullable(question.clues().episode()).map(EpisodeFinder::asWritten));
  }

  private Optional<Episode> in(Film series, Question question) {
    EpisodeRef marked = question.clues().episode();
    if (marked != null) {
      return byName(series.imdbId(), marked).or(() -> byNumber(series.imdbId(), marked));
    }
    // In "Star Trek: Discovery", the words after the colon belong to the series' title.
    return TitleSimilarity.of(Reading.plain(question).get(0), Work.of(series))
            != TitleSimilarity.DIFFERENT
        ? Optional.empty()
        : splits(question).stream()
            .flatMap(split -> byName(series.imdbId(), split.episode).stream())
            .findFirst();
  }

  private static Episode asWritten(EpisodeRef named) {
    return new Episode(
        null,
        named.season(),
        named.number(),
        StringUtils.defaultIfEmpty(named.name(), null),
        null,
        null);
  }

  /** The series that fit the question's title, or its start, and have an episode of that name. */
  Ranking seriesByEpisodeName(Question question) {
    List<Fit> fits = new ArrayList<>();
    for (Split split : splits(question)) {
      List<Reading> readings = Reading.plain(split.series);
      for (Fit fit : Ranking.of(Reading.within(index, readings), readings).fits()) {
        Integer year = question.clues().episode() == null ? question.year() : null;
        if (byName(fit.film().imdbId(), split.episode)
            .filter(
                episode ->
                    year == null || episode.year() == null || Math.abs(episode.year() - year) <= 1)
            .isPresent()) {
          fits.add(fit);
        }
      }
    }
    return Ranking.of(fits);
  }

  /**
   * Extends the question's title to the longest one that names a series in the index. Text such as
   * "Star Trek: Discovery: Name (Episode 3)" does not show where the series' title ends.
   */
  Question withLongestSeries(Question question) {
    return splits(question).stream()
        .skip(1)
        .map(Split::series)
        .filter(
            longer ->
                index.named(Set.of(Spelling.fold(longer.title()))).stream()
                    .anyMatch(Work::isSeries))
        .reduce(question, (shorter, longer) -> longer);
  }

  /** Whether the row's season is beyond the series' last. A running series may have one more. */
  boolean lacksSeason(Work series, EpisodeRef named) {
    int last = named.season() == null ? 0 : index.lastSeason(series.film().imdbId());
    return last > 0
        && requireNonNull(named.season()) > last + (series.film().endYear() == null ? 1 : 0);
  }

  private static List<Split> splits(Question question) {
    EpisodeRef marked = question.clues().episode();
    List<Split> splits = new ArrayList<>();
    if (marked == null) {
      // The parser took any final words in brackets for another title, so try them put back too.
      Stream.concat(
              question.otherTitles().stream()
                  .limit(1)
                  .map(other -> question.title() + " (" + other + ")"),
              Stream.of(question.title()))
          .flatMap(title -> EpisodeRef.splits(title).stream())
          .forEach(
              split ->
                  splits.add(
                      new Split(
                          series(split.getKey(), question),
                          new EpisodeRef(null, null, split.getValue()))));
      return splits;
    }
    splits.add(new Split(question, marked));
    // A season directly follows the series' title, so the title can be longer only without a
    // season.
    if (marked.season() == null) {
      EpisodeRef.splits(marked.name())
          .forEach(
              split ->
                  splits.add(
                      new Split(
                          series(question.title() + ": " + split.getKey(), question),
                          new EpisodeRef(null, marked.number(), split.getValue()))));
    }
    return splits;
  }

  private static Question series(String title, Question of) {
    return new Question(null, title, List.of(), null, Kind.SERIES).with(of.clues());
  }

  /** Tried before the numbers, because streaming services number seasons in their own way. */
  private Optional<Episode> byName(String seriesId, EpisodeRef named) {
    for (String name : named.names()) {
      List<Episode> found = index.episodes(seriesId, Spelling.fold(name));
      if (found.size() > 1 && named.season() != null) {
        found = found.stream().filter(each -> named.season().equals(each.season())).toList();
      }
      if (found.size() > 1 && named.number() != null) {
        found = found.stream().filter(each -> named.number().equals(each.number())).toList();
      }
      if (found.size() == 1) {
        return Optional.of(found.get(0));
      }
    }
    return Optional.empty();
  }

  private Optional<Episode> byNumber(String seriesId, EpisodeRef named) {
    Integer season =
        named.season() == null && index.lastSeason(seriesId) == 1
            ? Integer.valueOf(1)
            : named.season();
    List<Episode> found =
        season == null || named.number() == null
            ? List.of()
            : index.episodes(seriesId, season, named.number());
    return found.size() == 1 ? Optional.of(found.get(0).orNamed(named.name())) : Optional.empty();
  }
}
