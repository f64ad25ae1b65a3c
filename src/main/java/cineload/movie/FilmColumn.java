package cineload.movie;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import cineload.db.Sql;
import cineload.film.Film;
import com.google.errorprone.annotations.Immutable;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of the movie table that describe a film, with their names in files. */
public enum FilmColumn {
  ID("ImdbId", Film::imdbId),
  TITLE("Name", Film::title),
  YEAR("Year", Film::year),
  END_YEAR("EndYear", Film::endYear),
  TYPE("Type", Film::type),
  RELEASE_DATE("ReleaseDate", film -> Objects.toString(film.releaseDate(), null)),
  RATED("Rated", Film::rated),
  RUNTIME("RunTime", Film::runTime),
  GENRE("Genre", Film::genre),
  DIRECTOR("Director", Film::director),
  WRITER("Writer", Film::writer),
  CAST("Cast", Film::cast),
  PLOT("Plot", Film::plot),
  LANGUAGE("Language", Film::language),
  COUNTRY("Country", Film::country),
  AWARDS("Awards", Film::awards),
  POSTER("Poster", Film::poster),
  IMDB_RATING("ImdbRating", Film::imdbRating),
  IMDB_VOTES("ImdbVotes", Film::imdbVotes),
  METASCORE("Metascore", Film::metascore),
  ROTTEN_TOMATOES("RottenTomatoes", Film::rottenTomatoes),
  BOX_OFFICE("BoxOffice", Film::boxOffice),
  DVD_DATE("DvdDate", film -> Objects.toString(film.dvdDate(), null)),
  PRODUCTION("Production", Film::production),
  WEBSITE("Website", Film::website),
  TOTAL_SEASONS("TotalSeasons", Film::totalSeasons),
  SERIES_ID("SeriesId", Film::seriesId),
  SEASON("Season", Film::season),
  EPISODE("Episode", Film::episode),
  ORIGINAL_NAME("OriginalName", Film::originalName),
  LOCAL_NAME("LocalName", Film::localName);

  @Immutable
  @FunctionalInterface
  private interface Getter {
    @Nullable Object of(Film film);
  }

  public static final List<FilmColumn> ALL = List.of(values());

  /** The columns of movie that cineload writes, starting with ImdbId. */
  static final List<String> STORED =
      Stream.concat(
              ALL.stream().map(each -> each.column),
              Stream.of("FetchedAt", "SortName", "Raw", "DetailsFrom"))
          .toList();

  /**
   * The column list for {@link #read}, in which movie is "m". The database casts dates to text,
   * because the driver is slow to format them.
   */
  public static final String SELECT =
      ALL.stream()
          .map(
              each ->
                  (each.column.endsWith("Date") ? "CAST(m.`%s` AS CHAR)" : "m.`%s`")
                      .formatted(each.column))
          .collect(joining(", ", "", ", CAST(m.FetchedAt AS CHAR)"));

  private final String column;
  private final Getter getter;

  FilmColumn(String column, Getter getter) {
    this.column = column;
    this.getter = getter;
  }

  /** The column's name in result files and exports. */
  public String heading() {
    return "omdb_" + Sql.word(this);
  }

  /** The film's value for each column, or all nulls if the film is null. */
  public static List<@Nullable Object> cells(@Nullable Film film) {
    List<@Nullable Object> cells = new ArrayList<>(ALL.size());
    ALL.forEach(each -> cells.add(film == null ? null : each.getter.of(film)));
    return cells;
  }

  /** Reads a film from a result row. Columns are read by position, which is faster than by name. */
  public static Film read(ResultSet row) throws SQLException {
    return new Film(
        requireNonNull(ID.text(row)),
        requireNonNull(TITLE.text(row)),
        YEAR.number(row),
        END_YEAR.number(row),
        TYPE.text(row),
        RELEASE_DATE.date(row),
        RATED.text(row),
        RUNTIME.number(row),
        GENRE.text(row),
        DIRECTOR.text(row),
        WRITER.text(row),
        CAST.text(row),
        PLOT.text(row),
        LANGUAGE.text(row),
        COUNTRY.text(row),
        AWARDS.text(row),
        POSTER.text(row),
        IMDB_RATING.as(row, Number::doubleValue),
        IMDB_VOTES.number(row),
        METASCORE.number(row),
        ROTTEN_TOMATOES.number(row),
        BOX_OFFICE.as(row, Number::longValue),
        DVD_DATE.date(row),
        PRODUCTION.text(row),
        WEBSITE.text(row),
        TOTAL_SEASONS.number(row),
        SERIES_ID.text(row),
        SEASON.number(row),
        EPISODE.number(row),
        ORIGINAL_NAME.text(row),
        LOCAL_NAME.text(row),
        MovieParameters.instant(Sql.requiredText(row, ALL.size() + 1)));
  }

  private @Nullable String text(ResultSet row) throws SQLException {
    return Sql.text(row, position());
  }

  private @Nullable Integer number(ResultSet row) throws SQLException {
    return as(row, Number::intValue);
  }

  private <T> @Nullable T as(ResultSet row, Function<Number, T> type) throws SQLException {
    return row.getObject(position()) instanceof Number number ? type.apply(number) : null;
  }

  private @Nullable LocalDate date(ResultSet row) throws SQLException {
    return Sql.day(row, position());
  }

  @SuppressWarnings("EnumOrdinal") // SELECT lists the columns in this order.
  private int position() {
    return ordinal() + 1;
  }
}
