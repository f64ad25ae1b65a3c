package cineload.web;

import cineload.imports.Counts;
import cineload.library.FilmQuery;
import cineload.library.Filter;
import cineload.library.MissingRows;
import cineload.library.Statistics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The model of the page with charts of the whole library. */
public record StatisticsPage(
    List<Figure> figures, List<MissingRowsNotice> gaps, List<Chart> charts) {
  private static final String SOLID = "The solid part is what you have seen.";

  static StatisticsPage of(Statistics library, List<MissingRows> missing) {
    int viewings = library.viewingsByYear.values().stream().mapToInt(count -> count).sum();
    return new StatisticsPage(
        List.of(
            Figure.of("Films and series", library.all.films, FilmQuery.ALL),
            Figure.of("Seen", library.all.seen, FilmQuery.ALL.and(Filter.SEEN, "yes")),
            new Figure("Viewings", Link.plain(viewings))),
        MissingRowsNotice.of(missing),
        List.of(
            Chart.of(
                "Viewings by year",
                "Each year has a page of its own.",
                0,
                library.viewingsByYear.entrySet().stream()
                    .map(year -> year(year.getKey(), year.getValue()))),
            Chart.of(
                "My ratings against IMDb's",
                "The bar is IMDb's average for the films that you gave that rating.",
                10,
                library.byMyRating.entrySet().stream()
                    .map(mine -> rating(mine.getKey(), mine.getValue()))),
            Chart.of(
                "Films by decade",
                SOLID,
                0,
                library.byDecade.entrySet().stream()
                    .map(
                        decade ->
                            films(
                                decade.getKey() + "s",
                                FilmQuery.ALL.and(Filter.DECADE, decade.getKey()),
                                decade.getValue()))),
            Chart.of(
                "Films by genre",
                SOLID,
                0,
                top(library.byGenre, Filter.GENRE, group -> group.films)),
            Chart.of(
                "Top directors",
                "By films seen. " + SOLID,
                0,
                top(library.byDirector, Filter.DIRECTOR, group -> group.seen))));
  }

  private static Chart.Value year(int year, int viewings) {
    return new Chart.Value(
        new Link(Integer.toString(year), "/years/" + year),
        List.of(Link.plain(Counts.number(viewings, "viewing"))),
        viewings,
        viewings);
  }

  private static Chart.Value rating(int mine, Statistics.Group group) {
    Optional<Double> imdb = group.average();
    return new Chart.Value(
        Link.films("My " + mine, FilmQuery.ALL.and(Filter.RATED, mine)),
        Stream.concat(
                Stream.of(Counts.number(group.films, "film")),
                imdb.map(average -> "IMDb " + FilmCard.rating(average)).stream())
            .map(Link::plain)
            .toList(),
        imdb.orElse(0.0),
        imdb.orElse(0.0));
  }

  private static Stream<Chart.Value> top(
      Map<String, Statistics.Group> groups, Filter filter, ToIntFunction<Statistics.Group> count) {
    return Chart.top(
            groups,
            count,
            Comparator.<Statistics.Group>comparingInt(group -> group.films)
                .thenComparingDouble(group -> group.average().orElse(0.0)))
        .map(
            each ->
                films(each.getKey(), FilmQuery.ALL.and(filter, each.getKey()), each.getValue()));
  }

  private static Chart.Value films(String label, FilmQuery query, Statistics.Group group) {
    List<Link> figures = new ArrayList<>(List.of(Link.plain(Counts.number(group.films, "film"))));
    if (group.seen > 0) {
      figures.add(Link.films(group.seen + " seen", query.and(Filter.SEEN, "yes")));
    }
    group
        .average()
        .ifPresent(average -> figures.add(Link.plain("mine " + FilmCard.rating(average))));
    return new Chart.Value(Link.films(label, query), figures, group.films, group.seen);
  }
}
