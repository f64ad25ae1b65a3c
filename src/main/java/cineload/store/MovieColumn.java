package cineload.store;

import static java.time.ZoneOffset.UTC;
import static java.util.stream.Collectors.joining;

import cineload.film.Film;
import cineload.title.Spelling;
import com.google.errorprone.annotations.Immutable;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The columns of the movie table that describe a film, with their names in files. */
public enum MovieColumn {
  ID("ImdbId", Film::imdbId),
  TITLE("Name", Film::title),
  YEAR("Year", Film::year, Sort.NUMBER),
  END_YEAR("EndYear", Film::endYear, Sort.NUMBER),
  TYPE("Type", Film::type),
  RELEASE_DATE("ReleaseDate", film -> Objects.toString(film.releaseDate(), null)),
  RATED("Rated", Film::rated),
  RUNTIME("RunTime", Film::runTime, Sort.NUMBER),
  GENRE("Genre", Film::genre),
  DIRECTOR("Director", Film::director),
  WRITER("Writer", Film::writer),
  CAST("Cast", Film::cast),
  PLOT("Plot", Film::plot),
  LANGUAGE("Language", Film::language),
  COUNTRY("Country", Film::country),
  AWARDS("Awards", Film::awards),
  POSTER("Poster", Film::poster),
  IMDB_RATING("ImdbRating", Film::imdbRating, Sort.DECIMAL),
  IMDB_VOTES("ImdbVotes", Film::imdbVotes, Sort.NUMBER),
  METASCORE("Metascore", Film::metascore, Sort.NUMBER),
  ROTTEN_TOMATOES("RottenTomatoes", Film::rottenTomatoes, Sort.NUMBER),
  BOX_OFFICE("BoxOffice", Film::boxOffice, Sort.NUMBER),
  DVD_DATE("DvdDate", film -> Objects.toString(film.dvdDate(), null)),
  PRODUCTION("Production", Film::production),
  WEBSITE("Website", Film::website),
  TOTAL_SEASONS("TotalSeasons", Film::totalSeasons, Sort.NUMBER),
  SERIES_ID("SeriesId", Film::seriesId),
  SEASON("Season", Film::season, Sort.NUMBER),
  EPISODE("Episode", Film::episode, Sort.NUMBER);

  private enum Sort {
    TEXT,
    NUMBER,
    DECIMAL
  }

  @Immutable
  @FunctionalInterface
  private interface Getter {
    @Nullable Object of(Film film);
  }

  public static final List<MovieColumn> ALL = List.of(values());

  /** The columns for a SELECT in which movie is "m". */
  static final String SELECT =
      ALL.stream().map(each -> "m.`" + each.column + "`").collect(joining(", "));

  private static final DateTimeFormatter DATETIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS", Locale.ROOT).withZone(UTC);
  private static final int SORT_NAME_CHARS = 255;

  private final String column;
  private final Getter getter;
  private final Sort sort;

  MovieColumn(String column, Getter getter) {
    this(column, getter, Sort.TEXT);
  }

  MovieColumn(String column, Getter getter, Sort sort) {
    this.column = column;
    this.getter = getter;
    this.sort = sort;
  }

  /** The column's name in result files and exports. */
  public String heading() {
    return "omdb_" + name().toLowerCase(Locale.ROOT);
  }

  /** Every column that an insert fills, in the order of {@link #valuesOf}. */
  static List<String> names() {
    return Stream.concat(
            ALL.stream().map(each -> each.column), Stream.of("FetchedAt", "SortName", "Raw"))
        .toList();
  }

  static List<@Nullable Object> valuesOf(Film film) {
    List<@Nullable Object> values = new ArrayList<>(ALL.size() + 3);
    ALL.forEach(each -> values.add(each.getter.of(film)));
    values.add(DATETIME.format(film.fetchedAt()));
    values.add(StringUtils.left(Spelling.plain(film.title()), SORT_NAME_CHARS));
    values.add(film.json());
    return values;
  }

  static Instant instant(String datetime) {
    return Instant.from(DATETIME.parse(datetime));
  }

  /** Reads the columns of {@link #SELECT}, which start at the given index. */
  static Movie read(ResultSet row, int first) throws SQLException {
    Map<MovieColumn, Object> values = new EnumMap<>(MovieColumn.class);
    int index = first;
    for (MovieColumn each : ALL) {
      Object value =
          switch (each.sort) {
            case TEXT -> row.getString(index);
            case NUMBER -> row.getLong(index);
            case DECIMAL -> row.getDouble(index);
          };
      if (!row.wasNull()) {
        values.put(each, value);
      }
      index++;
    }
    return new Movie(values);
  }
}
