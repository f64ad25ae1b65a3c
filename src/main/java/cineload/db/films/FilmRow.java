package cineload.db.films;

import static java.time.ZoneOffset.UTC;

import cineload.film.Film;
import cineload.match.Answer;
import cineload.title.Spelling;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** The parameters of routes/sql/movie.*.sql. */
public record FilmRow(Film film, String fetchedAt, String sortName, String raw) {
  private static final DateTimeFormatter DATETIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS", Locale.ROOT).withZone(UTC);
  private static final int SORT_NAME_CHARS = 255;

  public static FilmRow of(Answer.Found found) {
    Film film = found.film();
    return new FilmRow(
        film,
        DATETIME.format(film.fetchedAt()),
        StringUtils.left(Spelling.plain(film.title()), SORT_NAME_CHARS),
        found.source());
  }

  static Instant instant(String datetime) {
    return LocalDateTime.parse(datetime.replace(' ', 'T')).toInstant(UTC);
  }
}
