package cineload.web;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import cineload.film.Film;
import cineload.imports.RowFilter;
import cineload.library.Catalogue;
import cineload.library.FilmQuery;
import cineload.library.Filter;
import cineload.library.MyFilm;
import cineload.library.Viewing;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The model of a film's page. Empty text stands for nothing. */
public record FilmPage(
    FilmCard card,
    String outline,
    String plot,
    List<Fact> facts,
    String myRating,
    boolean seen,
    List<Day> history,
    List<Day> episodes,
    List<RowLink> lists) {
  /** A line of the details. */
  public record Fact(String label, List<Link> values) {}

  /** What was watched or rated, and when. */
  public record Day(String day, String what) {}

  /** A row that has the film. */
  public record RowLink(Link list, int line, String reviewLink) {}

  public boolean hasEpisodes() {
    return !episodes.isEmpty();
  }

  static FilmPage of(FilmsApi.Details details) {
    MyFilm mine = details.mine();
    Film film = mine.film();
    boolean anyCurrent = details.rows().stream().anyMatch(Catalogue.Appearance::current);
    return new FilmPage(
        FilmCard.of(mine, FilmQuery.Order.TITLE),
        Stream.of(film.year(), film.type(), format("%d min", film.runTime()), film.rated())
            .filter(Objects::nonNull)
            .map(Object::toString)
            .collect(joining(" · ")),
        Objects.toString(film.plot(), ""),
        facts(details, film),
        mine.myRating() == null ? "" : FilmCard.rating(mine.myRating()),
        mine.seen(),
        history(details),
        episodes(mine),
        details.rows().stream()
            .filter(row -> row.current() || !anyCurrent)
            .map(
                row ->
                    new RowLink(
                        row.current()
                            ? filter(Filter.LIST, row.list())
                            : new Link(row.list() + " (an earlier version)", ""),
                        row.line(),
                        new ReviewPosition(row.importId(), RowFilter.ALL, "", row.line()).link()
                            + "#place"))
            .toList());
  }

  private static List<Fact> facts(FilmsApi.Details details, Film film) {
    return Stream.of(
            links("Director", Link::person, details.directors()),
            links("Writers", Link::person, details.writers()),
            links("Cast", Link::person, details.actors()),
            links("Genres", genre -> filter(Filter.GENRE, genre), details.genres()),
            new Fact(
                "IMDb",
                List.of(
                    new Link(
                        film.imdbRating() == null
                            ? film.imdbId()
                            : String.format(
                                Locale.ROOT,
                                "%.1f from %,d votes",
                                film.imdbRating(),
                                film.votes()),
                        "https://www.imdb.com/title/" + film.imdbId() + "/"))),
            text("Metascore", film.metascore()),
            text("Rotten Tomatoes", format("%d%%", film.rottenTomatoes())),
            text("Released", film.releaseDate()),
            text("Seasons", film.totalSeasons()),
            text("Country", film.country()),
            text("Language", film.language()),
            text("Awards", film.awards()),
            text("Box office", format("$%,d", film.boxOffice())))
        .filter(fact -> !fact.values.isEmpty())
        .toList();
  }

  /** The days of viewings and ratings, newest first. What several lists repeat is shown once. */
  private static List<Day> history(FilmsApi.Details details) {
    SortedMap<String, Set<String>> days = new TreeMap<>(Comparator.reverseOrder());
    details.mine().history().stream()
        .filter(viewing -> !viewing.namesEpisode())
        .forEach(viewing -> days.put(viewing.day(), new LinkedHashSet<>(List.of("watched"))));
    for (Catalogue.Appearance row : details.rows()) {
      if (row.myRating() != null && !row.replaced()) {
        days.computeIfAbsent(Objects.toString(row.ratedOn(), ""), any -> new LinkedHashSet<>())
            .add("rated " + FilmCard.rating(row.myRating()));
      }
    }
    return days.entrySet().stream()
        .map(
            day ->
                new Day(
                    StringUtils.defaultIfEmpty(day.getKey(), "No date"),
                    String.join(", ", day.getValue())))
        .toList();
  }

  /** In the order of the series, each once with all its days. */
  private static List<Day> episodes(MyFilm mine) {
    return mine.history().stream()
        .filter(Viewing::namesEpisode)
        .sorted(
            Comparator.<Viewing>comparingInt(
                    each -> requireNonNullElse(each.season(), Integer.MAX_VALUE))
                .thenComparingInt(each -> requireNonNullElse(each.episode(), Integer.MAX_VALUE)))
        .collect(
            groupingBy(
                Viewing::describeEpisode, LinkedHashMap::new, mapping(Viewing::day, joining(", "))))
        .entrySet()
        .stream()
        .map(episode -> new Day(episode.getValue(), episode.getKey()))
        .toList();
  }

  private static Fact links(String label, Function<String, Link> link, List<String> names) {
    return new Fact(label, names.stream().map(link).toList());
  }

  private static Link filter(Filter filter, String value) {
    return Link.films(value, FilmQuery.ALL.and(filter, value));
  }

  private static Fact text(String label, @Nullable Object value) {
    return new Fact(label, value == null ? List.of() : List.of(Link.plain(value)));
  }

  private static @Nullable String format(String pattern, @Nullable Number number) {
    return number == null ? null : String.format(Locale.ROOT, pattern, number);
  }
}
