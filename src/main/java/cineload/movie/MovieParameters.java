package cineload.movie;

import static java.time.ZoneOffset.UTC;

import cineload.db.Sql;
import cineload.film.Film;
import cineload.title.Spelling;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** The parameters of routes/sql/movie.*.sql. */
public record MovieParameters(
    Film film, String fetchedAt, String sortName, String raw, String detailsFrom) {
  private static final DateTimeFormatter DATETIME =
      new DateTimeFormatterBuilder()
          .appendPattern("uuuu-MM-dd HH:mm:ss.")
          .appendValue(ChronoField.MILLI_OF_SECOND, 3)
          .toFormatter(Locale.ROOT)
          .withZone(UTC);
  private static final int SORT_NAME_CHARS = 255;

  public static MovieParameters fromOmdb(Film film, String json) {
    return of(film, json, "omdb");
  }

  public static MovieParameters fromIndex(Film film) {
    return of(film, "{}", "index");
  }

  private static MovieParameters of(Film film, String raw, String from) {
    return new MovieParameters(
        film, DATETIME.format(film.fetchedAt()), sortName(film.title()), raw, from);
  }

  static String sortName(String title) {
    return StringUtils.left(Spelling.plain(title), SORT_NAME_CHARS);
  }

  /** Reads a stored time. This runs for every row, so it avoids the slower parser. */
  static Instant instant(String datetime) {
    return Sql.day(datetime)
        .atTime(
            Integer.parseInt(datetime, 11, 13, 10),
            Integer.parseInt(datetime, 14, 16, 10),
            Integer.parseInt(datetime, 17, 19, 10))
        .toInstant(UTC)
        .plusMillis(NumberUtils.toInt(StringUtils.mid(datetime, 20, 3)));
  }
}
