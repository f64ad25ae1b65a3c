package cineload.imports;

import cineload.db.Database;
import java.util.Optional;

/** Compares the rows of two versions of a list, whether or not their films are known yet. */
record VersionComparison(Database database, Import earlier, Import later) {
  /** A row's first viewing, or else the day of its rating. */
  private static final String DAY =
      "COALESCE(NULLIF(SUBSTR(e.viewings, 1, 10), ''), CAST(e.rated_on AS CHAR))";

  /** The episodes of a series share their question. */
  private static final String WORK = "question, CASE WHEN episode_of IS NOT NULL THEN variant END";

  /** How many distinct things only the earlier version has, both have, and only the later has. */
  private record Overlap(int lost, int shared, int added) {}

  /**
   * Whether the later version is the earlier one mended or grown, rather than only its latest part.
   *
   * @param whole whether its source is known to export everything each time
   */
  boolean replaces(boolean whole) {
    Overlap works = overlap(WORK, "1 = 1");
    Optional<String> start = day("MIN", later);
    boolean allLater =
        start
            .flatMap(first -> day("MAX", earlier).filter(last -> last.compareTo(first) < 0))
            .isPresent();
    if (whole) {
      return works.shared > 0 || !allLater;
    }
    return works.shared > 0
        && (!allLater || works.added == 0)
        && start.filter(this::lacksWorkFromBefore).isEmpty();
  }

  private boolean lacksWorkFromBefore(String day) {
    return database.exists(
        "SELECT 1 FROM entry e WHERE e.import_id = ? AND "
            + DAY
            + " < ? AND NOT EXISTS (SELECT 1 FROM entry n WHERE n.question = e.question AND"
            + " n.import_id = ? AND (e.episode_of IS NULL OR n.variant = e.variant))",
        earlier.id(),
        day,
        later.id());
  }

  int lostViewings() {
    return overlap("question, viewings", "viewings <> ''").lost;
  }

  int lostRatings() {
    return overlap("question, rating", "rating IS NOT NULL").lost;
  }

  private Optional<String> day(String function, Import of) {
    return database
        .sql("SELECT " + function + "(" + DAY + ") FROM entry e WHERE e.import_id = ?", of.id())
        .query(String.class)
        .optional();
  }

  private Overlap overlap(String columns, String condition) {
    return database
        .sql(
            """
            SELECT SUM(had > has), SUM(had = has), SUM(had < has) FROM (
              SELECT MAX(import_id = %1$d) AS had, MAX(import_id = %2$d) AS has FROM entry
              WHERE import_id IN (%1$d, %2$d) AND %3$s GROUP BY %4$s
            ) AS compared
            """
                .formatted(earlier.id(), later.id(), condition, columns))
        .query((row, n) -> new Overlap(row.getInt(1), row.getInt(2), row.getInt(3)))
        .single();
  }
}
