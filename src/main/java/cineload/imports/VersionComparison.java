package cineload.imports;

import cineload.db.Database;
import cineload.db.Sql;
import java.util.List;
import java.util.stream.Stream;

/**
 * Compares the rows of a version with those of earlier ones, whether or not their films are known
 * yet.
 */
record VersionComparison(Database database, List<Integer> earlier, int later) {
  /** A row's first viewing, or else the day of its rating. */
  private static final String DAY =
      "COALESCE(NULLIF(SUBSTR(viewings, 1, 10), ''), CAST(rated_on AS CHAR))";

  /** The episodes of a series share their question. */
  private static final String EPISODE = "CASE WHEN episode_of IS NOT NULL THEN asked END";

  /** How many distinct things only the earlier versions have, both have, and only the later has. */
  private record Overlap(int lost, int shared, int added) {}

  /** The first and the last day of some rows; empty if none has a day. */
  private record Period(String first, String last, boolean hasUndated) {}

  /**
   * Whether the later version corrects or extends the earlier one, rather than being another part
   * of the same history.
   *
   * @param whole whether the list's source is known to export everything each time
   */
  boolean replaces(boolean whole) {
    Overlap films = overlap("question, " + EPISODE, "1 = 1");
    if (!whole && films.shared == 0) {
      return false;
    }
    Period lost = period("had > has");
    Period kept = period("had = has");
    Period added = period("had < has");
    boolean allLater =
        kept.first.isEmpty() && !lost.last.isEmpty() && isBefore(lost.last, added.first);
    if (whole) {
      return films.shared > 0 || !allLater;
    } else if (films.lost + films.added == 0 && kept.first.isEmpty()) {
      return true;
    }
    return !isSlidingWindow(lost, kept, added, "had > has")
        && !isSlidingWindow(added, kept, lost, "had < has");
  }

  /**
   * Whether one version has dropped only the other's oldest viewings and has newer ones instead, as
   * a file of the latest viewings does. Returns false if a dropped viewing may merely have been
   * corrected: that is, if a new row with the same film or day is not among the newer viewings.
   */
  private boolean isSlidingWindow(Period dropped, Period kept, Period gained, String isDropped) {
    String end = isBefore(dropped.last, kept.last) ? kept.last : dropped.last;
    if (dropped.first.isEmpty()
        || dropped.hasUndated
        || (!kept.first.isEmpty() && isBefore(kept.first, dropped.last))
        || isBefore(gained.last, end)) {
      return false;
    }
    String both =
        " HAVING MAX(%1$s) = 1 AND MAX(had <> has AND NOT (%1$s) AND (day <= ? OR day IS NULL)) = 1"
            .formatted(isDropped);
    return Stream.of("question, episode", "day")
        .noneMatch(
            alike -> database.exists("SELECT 1" + viewings() + "GROUP BY " + alike + both, end));
  }

  private static boolean isBefore(String day, String other) {
    return day.compareTo(other) < 0;
  }

  private Period period(String which) {
    return database
        .sql(
            "SELECT COALESCE(MIN(day), ''), COALESCE(MAX(day), ''), COUNT(*) > COUNT(day)"
                + viewings()
                + "WHERE "
                + which)
        .query((row, n) -> new Period(row.getString(1), row.getString(2), row.getBoolean(3)))
        .single();
  }

  private String viewings() {
    return compared(
        "question, " + EPISODE + " AS episode, " + DAY + " AS day,", "1 = 1", "1, 2, 3");
  }

  int lostViewings() {
    return overlap("question, viewings, " + EPISODE, "viewings <> ''").lost;
  }

  int lostRatings() {
    return overlap("question, rating", "rating IS NOT NULL").lost;
  }

  private Overlap overlap(String columns, String condition) {
    return database
        .sql(
            "SELECT SUM(had > has), SUM(had = has), SUM(had < has)"
                + compared("", condition, columns))
        .query((row, n) -> new Overlap(row.getInt(1), row.getInt(2), row.getInt(3)))
        .single();
  }

  /**
   * Groups the rows of all versions. "had" is true for a group that an earlier version contains,
   * and "has" for a group that the later version contains.
   */
  private String compared(String columns, String condition, String groups) {
    return " FROM (SELECT %s MAX(import_id <> %2$d) AS had, MAX(import_id = %2$d) AS has FROM entry WHERE import_id IN %3$s AND %4$s GROUP BY %5$s) AS compared "
        .formatted(
            columns,
            later,
            Sql.ids(Stream.concat(earlier.stream(), Stream.of(later)).toList()),
            condition,
            groups);
  }
}
