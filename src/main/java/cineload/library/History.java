package cineload.library;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import cineload.db.Database;
import cineload.db.Sql;
import cineload.film.Episode;
import cineload.film.Kind;
import cineload.imports.RowSql;
import cineload.read.diary.RatingAndViewings;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads the user's ratings and viewings from the rows of all imports that are not replaced. */
record History(Database database) {
  /** What one row says of its film. */
  record HistoryRow(
      String imdbId, int importId, int line, RatingAndViewings history, Episode episode) {}

  /** Orders rows by rating date, oldest first. A row with no date counts as the oldest. */
  static final Comparator<HistoryRow> BY_DATE =
      Comparator.<HistoryRow, LocalDate>comparing(
              each -> requireNonNullElse(each.history.ratedOn(), LocalDate.MIN))
          .thenComparingInt(HistoryRow::importId)
          .thenComparingInt(HistoryRow::line);

  /** Rebuilds these films' rows in movie_seen, working on one film at a time. */
  void summarise(List<String> imdbIds) {
    Map<String, FilmHistory> films = new HashMap<>();
    database.scan(
        "SELECT ImdbId, RunTime, Type FROM movie WHERE ImdbId IN " + Sql.marks(imdbIds),
        row ->
            films.put(
                row.getString(1),
                new FilmHistory(
                    row.getString(1),
                    Sql.integer(row, "RunTime"),
                    Kind.SERIES.word().equals(row.getString(3)))),
        imdbIds.toArray());
    List<@Nullable Object[]> rows = new ArrayList<>();
    Deque<FilmHistory> open = new ArrayDeque<>();
    scan(
        imdbIds,
        row -> {
          if (!open.isEmpty() && !open.getFirst().imdbId().equals(row.imdbId)) {
            open.removeFirst().columns().ifPresent(rows::add);
          }
          if (open.isEmpty()) {
            open.add(
                requireNonNullElseGet(
                    films.remove(row.imdbId), () -> new FilmHistory(row.imdbId, null, false)));
          }
          open.getFirst().add(row);
        });
    open.forEach(last -> last.columns().ifPresent(rows::add));
    database.update(
        "DELETE FROM movie_seen WHERE ImdbId IN " + Sql.marks(imdbIds), imdbIds.toArray());
    database.updateEach(
        "INSERT INTO movie_seen (ImdbId, rating, viewings, last_day, days, first_days,"
            + " rewatch_days, details) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        rows);
  }

  /** The latest rating that a row gives together with a viewing, by film and then by day. */
  Map<String, Map<String, Double>> ratingsOfViewings(List<String> imdbIds) {
    List<HistoryRow> rated = new ArrayList<>();
    scan(
        imdbIds,
        row -> {
          if (row.history.rating() != null && !row.history.watchedOn().isEmpty()) {
            rated.add(row);
          }
        });
    rated.sort(BY_DATE);
    Map<String, Map<String, Double>> ratings = new HashMap<>();
    for (HistoryRow row : rated) {
      for (LocalDate day : row.history.watchedOn()) {
        ratings
            .computeIfAbsent(row.imdbId, any -> new HashMap<>())
            .put(day.toString(), requireNonNull(row.history.rating()));
      }
    }
    return ratings;
  }

  private void scan(List<String> imdbIds, Consumer<HistoryRow> rows) {
    database.scan(
        RowSql.SELECT
            + "o.imdb_id, e.import_id, e.line, e.rating, CAST(e.rated_on AS CHAR), e.viewings,"
            + " e.played, e.rewatch, e.episode_of = o.imdb_id, e.episode_id, e.season, e.episode,"
            + " e.episode_name, e.episode_minutes"
            + RowSql.ROWS_OF_OUTCOMES
            + "WHERE e.viewings IS NOT NULL AND i.replaced_by IS NULL AND o.imdb_id IN "
            + Sql.marks(imdbIds)
            + " ORDER BY o.imdb_id",
        row ->
            rows.accept(
                new HistoryRow(
                    row.getString(1), row.getInt(2), row.getInt(3), history(row), episode(row))),
        imdbIds.toArray());
  }

  private static RatingAndViewings history(ResultSet row) throws SQLException {
    List<LocalDate> days = Stream.of(StringUtils.split(row.getString(6))).map(Sql::day).toList();
    return new RatingAndViewings(
        Sql.decimal(row, 4),
        Sql.day(row, 5),
        days,
        days.isEmpty() ? null : Sql.integer(row, "played"),
        !days.isEmpty() && row.getBoolean(8));
  }

  private static Episode episode(ResultSet row) throws SQLException {
    return !row.getBoolean(9)
        ? Episode.NONE
        : new Episode(
            row.getString("episode_id"),
            Sql.integer(row, "season"),
            Sql.integer(row, "episode"),
            row.getString("episode_name"),
            null,
            Sql.integer(row, "episode_minutes"));
  }
}
