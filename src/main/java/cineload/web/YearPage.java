package cineload.web;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import cineload.imports.Counts;
import cineload.library.Catalogue;
import cineload.library.FilmQuery;
import cineload.library.Filter;
import cineload.library.MyFilm;
import cineload.library.Viewing;
import cineload.library.YearStatistics;
import cineload.problem.Problem;
import java.time.Month;
import java.time.YearMonth;
import java.time.format.TextStyle;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/**
 * The model of a year in review.
 *
 * @param diaryTitle says which viewings the diary shows, and how many they are
 */
public record YearPage(
    int year,
    List<Link> otherYears,
    List<Figure> figures,
    List<MissingRowsNotice> gaps,
    String withoutLength,
    boolean overlap,
    List<FilmCard> films,
    String bestLink,
    List<Chart> charts,
    String diaryTitle,
    List<Line> diary,
    Pager pager) {
  private static final int BEST = 6;
  private static final int DIARY_PAGE = 200;

  /** A viewing in the diary. */
  public record Line(String day, Link film, String remarks) {}

  public boolean hasFilms() {
    return !films.isEmpty();
  }

  static YearPage of(Call call, Catalogue catalogue) {
    if (!call.text("year").matches("[1-9]\\d{3}")) {
      throw new Problem(Problem.Cause.UNKNOWN, "There is no such year.");
    }
    int year = call.number("year", 0);
    CompletableFuture<Catalogue.Menus> menus = CompletableFuture.supplyAsync(catalogue::menus);
    YearStatistics watched = catalogue.statistics(year);
    FilmQuery inYear = FilmQuery.ALL.and(Filter.WATCHED, year);
    boolean onlyEpisodes = call.text("diary").equals("episodes");
    List<YearStatistics.DiaryEntry> diary =
        watched.diary.stream().filter(each -> each.isEpisode() || !onlyEpisodes).toList();
    String address = "/years/" + year + (onlyEpisodes ? "?diary=episodes&" : "?");
    Pager pager =
        Pager.of(call, diary.size(), DIARY_PAGE, page -> address + "page=" + page + "#diary");
    return new YearPage(
        year,
        menus.join().years().stream()
            .filter(other -> other != year)
            .sorted(Comparator.comparingInt(other -> Math.abs(other - year)))
            .limit(4)
            .sorted()
            .map(other -> new Link(other.toString(), "/years/" + other))
            .toList(),
        figures(watched, inYear, "/years/" + year),
        MissingRowsNotice.of(catalogue.missingRows(Integer.toString(year))),
        watched.withoutLength == 0
            ? ""
            : "The hours leave out "
                + Counts.number(watched.withoutLength, "viewing")
                + " of unknown length.",
        watched.firstSeen + watched.rewatched > watched.films,
        catalogue
            .withIds(watched.rated.stream().limit(BEST).map(YearStatistics.Rated::imdbId).toList())
            .stream()
            .map(film -> FilmCard.of(film, FilmQuery.Order.MINE))
            .toList(),
        Link.films("", inYear.and(Filter.SORT, "mine")).to(),
        charts(watched, inYear, year),
        Counts.number(diary.size(), onlyEpisodes ? "episode" : "viewing"),
        lines(diary.stream().skip(pager.offset()).limit(DIARY_PAGE).toList(), catalogue),
        pager);
  }

  private static List<Figure> figures(YearStatistics watched, FilmQuery inYear, String address) {
    FilmQuery films = inYear.and(Filter.TYPE, "movie");
    long episodes = watched.diary.stream().filter(YearStatistics.DiaryEntry::isEpisode).count();
    return List.of(
        Figure.of("Films", watched.films, films),
        Figure.of("Seen for the first time", watched.firstSeen, films.and(Filter.REWATCH, "no")),
        Figure.of("Seen again", watched.rewatched, films.and(Filter.REWATCH, "yes")),
        Figure.of("Series", watched.series, inYear.and(Filter.TYPE, "series")),
        new Figure(
            "Episodes", new Link(Long.toString(episodes), address + "?diary=episodes#diary")),
        new Figure(
            "Viewings", new Link(Integer.toString(watched.diary.size()), address + "#diary")),
        new Figure(
            "Hours",
            new Link(Long.toString(Math.round(watched.minutes / 60.0)), address + "#diary")));
  }

  private static List<Chart> charts(YearStatistics watched, FilmQuery inYear, int year) {
    String note = "Films and series, each counted once.";
    return List.of(
        Chart.of(
            "Months",
            note,
            0,
            Stream.of(Month.values())
                .map(
                    month ->
                        Chart.Value.of(
                            month.getDisplayName(TextStyle.FULL, Locale.ENGLISH),
                            watched.byMonth.getOrDefault(YearMonth.of(year, month).toString(), 0),
                            FilmQuery.ALL.and(Filter.WATCHED, YearMonth.of(year, month))))),
        Chart.of(
            "Decades",
            note,
            0,
            watched.byDecade.entrySet().stream()
                .map(
                    each ->
                        Chart.Value.of(
                            each.getKey() + "s",
                            each.getValue(),
                            inYear.and(Filter.DECADE, each.getKey())))),
        Chart.of("Genres", note, 0, top(watched.byGenre, Filter.GENRE, inYear)),
        Chart.of(
            "Directors",
            "Films only.",
            0,
            top(watched.byDirector, Filter.DIRECTOR, inYear.and(Filter.TYPE, "movie"))),
        Chart.of("Actors", note, 0, top(watched.byActor, Filter.ACTOR, inYear)));
  }

  private static Stream<Chart.Value> top(
      Map<String, Integer> counts, Filter filter, FilmQuery inYear) {
    return Chart.top(counts, count -> count, Comparator.naturalOrder())
        .map(
            each ->
                Chart.Value.of(each.getKey(), each.getValue(), inYear.and(filter, each.getKey())));
  }

  private static List<Line> lines(List<YearStatistics.DiaryEntry> entries, Catalogue catalogue) {
    Map<String, MyFilm> films =
        catalogue
            .withIds(entries.stream().map(YearStatistics.DiaryEntry::imdbId).distinct().toList())
            .stream()
            .collect(toMap(mine -> mine.film().imdbId(), mine -> mine));
    Map<String, Map<String, Double>> ratings =
        catalogue.ratingsOfViewings(List.copyOf(films.values()));
    return entries.stream()
        .flatMap(
            entry ->
                Stream.ofNullable(films.get(entry.imdbId()))
                    .map(
                        mine ->
                            line(
                                mine,
                                entry.viewing(),
                                ratings.getOrDefault(entry.imdbId(), Map.of()))))
        .toList();
  }

  private static Line line(MyFilm mine, Viewing viewing, Map<String, Double> ratingsByDay) {
    Double rating = ratingsByDay.get(viewing.day());
    return new Line(
        viewing.day(),
        Link.film(mine.film()),
        Stream.of(
                viewing.describeEpisode(),
                mine.minutes(viewing) == null ? "" : mine.minutes(viewing) + " min",
                viewing.rewatch() ? "rewatch" : "",
                rating == null ? "" : "rated " + FilmCard.rating(rating))
            .filter(remark -> !remark.isEmpty())
            .collect(joining(" · ")));
  }
}
