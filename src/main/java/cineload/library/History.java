package cineload.library;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import cineload.db.Database;
import cineload.db.Sql;
import cineload.imports.RowSql;
import cineload.read.diary.Mark;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The user's ratings and viewings, as the rows of all lists give them. */
public record History(Database database) {
  /** What one row says of its film. */
  public record RowMark(String imdbId, int importId, int line, Mark mark) {}

  /** The last is the most recent. One with no date is older than any that has one. */
  private static final Comparator<RowMark> BY_DATE =
      Comparator.<RowMark, LocalDate>comparing(
              each -> requireNonNullElse(each.mark.ratedOn(), LocalDate.MIN))
          .thenComparingInt(RowMark::importId)
          .thenComparingInt(RowMark::line);

  /** What the rows of one film add up to so far. */
  private static final class Summary {
    private final String imdbId;
    private final NavigableSet<LocalDate> days = new TreeSet<>();
    private @Nullable RowMark rated;

    Summary(String imdbId) {
      this.imdbId = imdbId;
    }

    void add(RowMark row) {
      days.addAll(row.mark.watchedOn());
      if (row.mark.rating() != null && (rated == null || BY_DATE.compare(row, rated) > 0)) {
        rated = row;
      }
    }

    @Nullable Object[] columns() {
      return Sql.row(
          imdbId,
          rated == null ? null : rated.mark.rating(),
          days.size(),
          days.isEmpty() ? null : days.last().toString(),
          StringUtils.join(days, " "));
    }
  }

  /** Writes these films' rows of the table movie_seen anew. It holds one film's days at a time. */
  void summarise(List<String> imdbIds) {
    List<@Nullable Object[]> rows = new ArrayList<>();
    Deque<Summary> open = new ArrayDeque<>();
    scan(
        imdbIds,
        row -> {
          if (!open.isEmpty() && !open.getFirst().imdbId.equals(row.imdbId)) {
            rows.add(open.removeFirst().columns());
          }
          if (open.isEmpty()) {
            open.add(new Summary(row.imdbId));
          }
          open.getFirst().add(row);
        });
    open.forEach(last -> rows.add(last.columns()));
    database.update(
        "DELETE FROM movie_seen WHERE ImdbId IN " + Sql.marks(imdbIds), imdbIds.toArray());
    database.updateEach(
        "INSERT INTO movie_seen (ImdbId, rating, viewings, last_day, days) VALUES (?, ?, ?, ?, ?)",
        rows);
  }

  static Optional<Double> latestRating(List<RowMark> rows) {
    return rows.stream()
        .filter(each -> each.mark.rating() != null)
        .max(BY_DATE)
        .map(each -> each.mark.rating());
  }

  /** What the rows say of these films, by film. */
  Map<String, List<RowMark>> of(List<String> imdbIds) {
    List<RowMark> rows = new ArrayList<>();
    scan(imdbIds, rows::add);
    return rows.stream().collect(groupingBy(RowMark::imdbId));
  }

  private void scan(List<String> imdbIds, Consumer<RowMark> rows) {
    database.scan(
        RowSql.SELECT
            + "o.imdb_id, e.import_id, e.line, e.rating, CAST(e.rated_on AS CHAR), e.viewings"
            + RowSql.ROWS_OF_OUTCOMES
            + "WHERE e.viewings IS NOT NULL AND o.imdb_id IN "
            + Sql.marks(imdbIds)
            + " ORDER BY o.imdb_id",
        row ->
            rows.accept(
                new RowMark(
                    row.getString(1),
                    row.getInt(2),
                    row.getInt(3),
                    new Mark(
                        Sql.decimal(row, 4),
                        Sql.day(row, 5),
                        Stream.of(StringUtils.split(row.getString(6))).map(Sql::day).toList(),
                        null))),
        imdbIds.toArray());
  }
}
