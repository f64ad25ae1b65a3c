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
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.io.function.Uncheck;

/** Writes the CSV that Letterboxd's importer reads. */
public final class Letterboxd {
  /** It takes no larger file. */
  public static final int MOST_BYTES = 1_000_000;

  /** Its quotes are escaped by a backslash. */
  private static final CSVFormat FORMAT = CSVFormat.DEFAULT.builder().setEscape('\\').get();

  private Letterboxd() {}

  /** A row for each viewing, and one for each film that is rated but has no date. */
  public static void write(Catalogue catalogue, int importId, OutputStream out) throws IOException {
    CSVPrinter printer = FORMAT.print(new BufferedWriter(new OutputStreamWriter(out, UTF_8)));
    printer.printRecord("imdbID", "Title", "Year", "Rating10", "WatchedDate");
    catalogue.each(
        FilmQuery.of("", importId, FilmQuery.Seen.YES),
        films -> {
          Map<String, List<History.RowMark>> marks = catalogue.marks(films);
          for (MyFilm film : films) {
            List<String> days =
                film.watchedOn().isEmpty() && film.myRating() != null
                    ? List.of("")
                    : film.watchedOn();
            for (String day : days) {
              Uncheck.accept(
                  printer::printRecord,
                  row(film, day, marks.getOrDefault(film.film().imdbId(), List.of())));
            }
          }
        });
    printer.flush();
  }

  /**
   * An earlier viewing keeps its own rating. The last has the film's, which Letterboxd takes on.
   */
  private static Iterable<String> row(MyFilm mine, String day, List<History.RowMark> marks) {
    Optional<Double> rating =
        History.latestRating(
                marks.stream()
                    .filter(
                        each ->
                            each.mark().watchedOn().stream()
                                .anyMatch(seen -> seen.toString().equals(day)))
                    .toList())
            .filter(any -> !day.equals(mine.lastWatchedOn()))
            .or(() -> Optional.ofNullable(mine.myRating()));
    Film film = mine.film();
    return Formulas.disarm(
        Arrays.asList(
            film.imdbId(),
            film.title(),
            film.year(),
            rating.map(value -> Math.max(1, Math.round(value))).orElse(null),
            day));
  }
}
