package cineload.movie;

import static java.time.ZoneOffset.UTC;

import cineload.db.Sql;
import cineload.film.Film;
import cineload.title.Spelling;
import java.time.Instant;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** The parameters of routes/sql/movie.*.sql. */
public record MovieParameters(
    Film film, String fetchedAt, String sortName, String raw, String detailsFrom) {
  private static final DateTimeFormatter DATETIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS", Locale.ROOT).withZone(UTC);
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

  static Instant instant(String datetime) {
    return Sql.day(datetime).atTime(LocalTime.parse(datetime.substring(11))).toInstant(UTC);
  }
}
