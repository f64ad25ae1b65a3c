package cineload.library;

import cineload.film.Film;
import cineload.movie.FilmColumn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The library's films and viewings as tables. */
public final class LibrarySheets {
  private LibrarySheets() {}

  /** A row for each film, with the user's history of it. */
  public static Sheet films(Catalogue catalogue, FilmQuery query) {
    Supplier<List<MyFilm>> chunks = catalogue.chunks(query);
    return new Sheet(
        Stream.concat(
                FilmColumn.ALL.stream().map(FilmColumn::heading),
                Stream.of("my_rating", "viewings", "last_watched_on"))
            .toList(),
        () ->
            chunks.get().stream()
                .map(
                    mine -> {
                      List<@Nullable Object> cells = new ArrayList<>(FilmColumn.cells(mine.film()));
                      Collections.addAll(
                          cells, mine.myRating(), mine.viewings(), mine.lastWatchedOn());
                      return cells;
                    })
                .toList());
  }

  /** A row for each viewing, the earliest first. Only one year is held in memory at a time. */
  public static Sheet viewings(Catalogue catalogue, FilmQuery query) {
    Iterator<List<List<@Nullable Object>>> years =
        catalogue.yearsWatched().stream()
            .filter(
                year ->
                    query.values(Filter.WATCHED).stream()
                        .limit(1)
                        .allMatch(period -> period.startsWith(year.toString())))
            .map(year -> viewingsInYear(catalogue, query.and(Filter.WATCHED, year), year))
            .filter(rows -> !rows.isEmpty())
            .iterator();
    return new Sheet(
        List.of(
            "watched_on",
            "omdb_id",
            "omdb_title",
            "omdb_year",
            "omdb_type",
            "season",
            "episode",
            "episode_id",
            "episode_name",
            "minutes",
            "rewatch",
            "my_rating"),
        () -> years.hasNext() ? years.next() : List.of());
  }

  private static List<List<@Nullable Object>> viewingsInYear(
      Catalogue catalogue, FilmQuery query, int year) {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    catalogue.each(
        query,
        films ->
            films.forEach(
                mine ->
                    query.viewingsOf(mine).stream()
                        .filter(each -> each.day().startsWith(year + "-"))
                        .forEach(each -> rows.add(row(mine, each)))));
    rows.sort(Comparator.comparing(row -> String.valueOf(row.get(0))));
    return rows;
  }

  private static List<@Nullable Object> row(MyFilm mine, Viewing viewing) {
    Film film = mine.film();
    return Arrays.asList(
        viewing.day(),
        film.imdbId(),
        film.title(),
        film.year(),
        film.type(),
        viewing.season(),
        viewing.episode(),
        viewing.episodeId(),
        viewing.episodeName(),
        mine.minutes(viewing),
        viewing.rewatch(),
        mine.myRating());
  }
}
