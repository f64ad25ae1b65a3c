package cineload.db.films;

import static java.util.Objects.requireNonNullElse;

import cineload.db.Database;
import cineload.db.Sql;
import cineload.read.diary.Mark;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The table entry_mark, with what rows say of their owner's history, and the table movie_seen,
 * which sums that up by film. Call its methods in the transaction that changes the rows or their
 * lookups.
 */
public record Marks(Database database) {
  /** A row's mark. */
  public record Placed(int lookupId, int importId, int line, Mark mark) {}

  /** A mark with its film and its list. */
  public record Noted(String imdbId, int importId, int line, Mark mark) {}

  /** The last is the most recent. One with no date is older than any that has one. */
  private static final Comparator<Noted> BY_DATE =
      Comparator.<Noted, LocalDate>comparing(
              noted -> requireNonNullElse(noted.mark.ratedOn(), LocalDate.MIN))
          .thenComparing(Noted::importId)
          .thenComparing(Noted::line);

  /** Their films are yet to be summed up. */
  public void add(List<Placed> marks) {
    database.updateEach(
        "REPLACE INTO entry_mark (lookup_id, import_id, line, rating, rated_on, watched_on, days)"
            + " VALUES (?, ?, ?, ?, ?, ?, ?)",
        marks.stream()
            .<@Nullable Object[]>map(
                each ->
                    Sql.row(
                        each.lookupId,
                        each.importId,
                        each.line,
                        each.mark.rating(),
                        Objects.toString(each.mark.ratedOn(), null),
                        last(each.mark.watchedOn()),
                        StringUtils.join(each.mark.watchedOn(), " ")))
            .toList());
  }

  /**
   * Removes the marks of an import's rows up to a line, from a line on, which have these lookups.
   */
  public void remove(Collection<Integer> lookups, int importId, int first, int last) {
    List<String> films = filmsOf(lookups);
    database.update(
        "DELETE FROM entry_mark WHERE import_id = ? AND line BETWEEN ? AND ? AND lookup_id IN "
            + Sql.ids(lookups),
        importId,
        first,
        last);
    sumUp(List.of(), films);
  }

  /** Sums up anew the films that these lookups have now, and those that they had. */
  public void follow(Collection<Integer> lookups, Collection<String> formerFilms) {
    sumUp(filmsOf(lookups), formerFilms);
  }

  private List<String> filmsOf(Collection<Integer> lookups) {
    return database.texts(
        "SELECT /*! STRAIGHT_JOIN */ DISTINCT l.imdb_id FROM entry_mark k CROSS JOIN lookup l ON"
            + " l.id = k.lookup_id WHERE l.imdb_id IS NOT NULL AND k.lookup_id IN "
            + Sql.ids(lookups));
  }

  /** Sums up anew the films that may have gained marks, and those that may have lost some. */
  public void sumUp(Collection<String> gained, Collection<String> lost) {
    if (!lost.isEmpty()) {
      database.update("DELETE FROM movie_seen WHERE ImdbId IN " + Sql.marks(lost), lost.toArray());
    }
    database.updateEach(
        "REPLACE INTO movie_seen (ImdbId, rating, viewings, last_day, days) VALUES (?, ?, ?, ?, ?)",
        of(Stream.concat(gained.stream(), lost.stream()).toList()).values().stream()
            .<@Nullable Object[]>map(Marks::sum)
            .toList());
  }

  private static @Nullable Object[] sum(List<Noted> ofOneFilm) {
    List<LocalDate> days =
        ofOneFilm.stream()
            .flatMap(each -> each.mark.watchedOn().stream())
            .distinct()
            .sorted()
            .toList();
    return Sql.row(
        ofOneFilm.get(0).imdbId,
        latestRating(ofOneFilm).orElse(null),
        days.size(),
        last(days),
        StringUtils.join(days, " "));
  }

  private static @Nullable String last(List<LocalDate> days) {
    return days.isEmpty() ? null : days.get(days.size() - 1).toString();
  }

  public static Optional<Double> latestRating(List<Noted> marks) {
    return marks.stream()
        .filter(each -> each.mark.rating() != null)
        .max(BY_DATE)
        .map(each -> each.mark.rating());
  }

  /** The marks of these films, by film. */
  public Map<String, List<Noted>> of(Collection<String> imdbIds) {
    return database
        .sql(
            "SELECT /*! STRAIGHT_JOIN */ l.imdb_id, k.import_id, k.line, k.rating, k.rated_on,"
                + " k.days FROM lookup l CROSS JOIN entry_mark k ON k.lookup_id = l.id WHERE"
                + " l.imdb_id IN "
                + Sql.marks(imdbIds),
            imdbIds.toArray())
        .query(
            (row, n) ->
                new Noted(
                    row.getString(1),
                    row.getInt(2),
                    row.getInt(3),
                    new Mark(
                        Sql.decimal(row, 4),
                        Sql.day(row, 5),
                        Stream.of(StringUtils.split(row.getString(6))).map(Sql::day).toList())))
        .list()
        .stream()
        .collect(Collectors.groupingBy(Noted::imdbId));
  }
}
