package cineload.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.film.Film;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Writes the CSV that Letterboxd's importer reads. */
public final class Letterboxd {
  /** Letterboxd's importer accepts no larger file. */
  public static final int MOST_BYTES = 1_000_000;

  /** Letterboxd expects quotes to be escaped with a backslash. */
  private static final CSVFormat FORMAT = CSVFormat.DEFAULT.builder().setEscape('\\').get();

  private Letterboxd() {}

  /** A row for each viewing of a film, and one for each film that was seen on no known day. */
  public static void write(Catalogue catalogue, FilmQuery query, OutputStream out)
      throws IOException {
    CSVPrinter printer = FORMAT.print(new BufferedWriter(new OutputStreamWriter(out, UTF_8)));
    printer.printRecord("imdbID", "Title", "Year", "Rating10", "WatchedDate", "Rewatch");
    catalogue.each(
        query,
        chunk -> {
          List<MyFilm> films =
              chunk.stream().filter(mine -> mine.seen() && mine.film().isMovie()).toList();
          Map<String, Map<String, Double>> ratings = catalogue.ratingsOfViewings(films);
          for (MyFilm mine : films) {
            rows(mine, query, ratings.getOrDefault(mine.film().imdbId(), Map.of()))
                .forEach(row -> Uncheck.<Iterable<String>>accept(printer::printRecord, row));
          }
        });
    printer.flush();
  }

  /**
   * An earlier viewing keeps its own rating if it has one. The last viewing gets the film's current
   * rating, because Letterboxd uses that one for the film.
   */
  private static List<List<String>> rows(
      MyFilm mine, FilmQuery query, Map<String, Double> ratingsByDay) {
    if (mine.history().isEmpty()) {
      return List.of(row(mine.film(), mine.myRating(), "", ""));
    }
    return query.viewingsOf(mine).stream()
        .map(
            viewing ->
                row(
                    mine.film(),
                    viewing.day().equals(mine.lastWatchedOn())
                            || !ratingsByDay.containsKey(viewing.day())
                        ? mine.myRating()
                        : ratingsByDay.get(viewing.day()),
                    viewing.day(),
                    Boolean.toString(viewing.rewatch())))
        .toList();
  }

  private static List<String> row(Film film, @Nullable Double rating, String day, String rewatch) {
    return Formulas.disarm(
        Arrays.asList(
            film.imdbId(),
            film.title(),
            film.year(),
            rating == null ? null : Math.max(1, Math.round(rating)),
            day,
            rewatch));
  }
}
