package cineload.db.changes;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Sql;
import cineload.db.imports.Affected;
import cineload.db.imports.Counts;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes corrections back, newest first. Those of one command, request or file are one step. */
public record History(Database database, Outcomes outcomes) {
  /** A correction that found no film, or whose rows are forgotten, leaves nothing to take back. */
  private static final String UNDOABLE =
      """
      c.state IN ('waiting', 'applied') AND (
        EXISTS (SELECT 1 FROM entry e WHERE e.lookup_id = c.lookup_id) OR
        EXISTS (SELECT 1 FROM follower f JOIN entry e ON e.lookup_id = f.lookup_id WHERE f.follows = c.lookup_id))
      """;

  /** What can be taken back next. The id is its newest correction's. */
  public record Step(int id, String origin, String description) {}

  /** What an undo did. */
  public record Undone(String what, Affected affected) {
    public String describe() {
      return "Took back " + what + ", for " + Counts.rows(affected.rows()) + ".";
    }
  }

  record Made(int id, int lookupId, @Nullable String former) {}

  public Optional<Step> newest() {
    return database
        .sql(
            """
            SELECT c.id, c.origin, l.asked AS question, a.asked, m.Name, m.Year
            FROM (SELECT * FROM correction c WHERE %s ORDER BY c.id DESC LIMIT 1) c
            JOIN lookup l ON l.id = c.lookup_id LEFT JOIN lookup a ON a.id = c.asked_by
            LEFT JOIN movie m ON m.ImdbId = l.imdb_id AND c.state = 'applied'
            """
                .formatted(UNDOABLE))
        .query((row, n) -> new Step(row.getInt(1), row.getString(2), describe(row)))
        .optional()
        .map(this::withItsFile);
  }

  /** The first line of an import that a step corrected; 0 if it corrected none there. */
  public int firstLine(int step, int importId) {
    return database.number(
        """
        SELECT /*! STRAIGHT_JOIN */ MIN(e.line) FROM correction c CROSS JOIN entry e ON e.lookup_id = c.lookup_id
        WHERE c.origin = (SELECT origin FROM correction WHERE id = ?) AND e.import_id = ?
        """,
        step,
        importId);
  }

  private static String describe(ResultSet row) throws SQLException {
    String rows =
        row.getString("question") == null ? "a row" : Standing.film(row.getString("question"));
    if (row.getString("asked") == null) {
      return "the skipping of " + rows;
    }
    String film =
        row.getString("Name") == null
            ? Standing.film(row.getString("asked"))
            : row.getString("Name")
                + (row.getString("Year") == null ? "" : " (" + row.getString("Year") + ")");
    return "the correction of " + rows + " to " + film;
  }

  private Step withItsFile(Step step) {
    int others =
        database.number(
            """
            SELECT COUNT(*) - 1 FROM correction c WHERE c.origin = ? AND %s AND NOT EXISTS (
              SELECT 1 FROM follower f JOIN correction o ON o.lookup_id = f.follows
              WHERE f.lookup_id = c.lookup_id AND o.origin = c.origin)
            """
                .formatted(UNDOABLE),
            step.origin);
    return others < 1
        ? step
        : new Step(step.id, step.origin, "the " + (others + 1) + " corrections of a misses file");
  }

  /**
   * Takes the newest step back, a chunk at a time, so that other writes go on.
   *
   * @param expected the id of the step that the user means, if they have seen one
   */
  public Optional<Undone> undo(@Nullable Integer expected) {
    return newest()
        .filter(step -> expected == null || step.id == expected)
        .map(
            step -> {
              Affected all = Affected.NONE;
              while (!next(step).isEmpty()) {
                all = all.and(database.write(() -> takeBack(next(step))));
              }
              return new Undone(step.description, all);
            });
  }

  private List<Made> next(Step step) {
    return database
        .sql(
            "SELECT id, lookup_id, former FROM correction c WHERE c.origin = ? AND "
                + UNDOABLE
                + " LIMIT 500",
            step.origin)
        .query(Made.class)
        .list();
  }

  private Affected takeBack(List<Made> made) {
    Map<Integer, Held> former = new HashMap<>();
    List<Integer> waiting = new ArrayList<>();
    for (Made each : made) {
      if (each.former == null) {
        waiting.add(each.lookupId);
      } else {
        former.put(each.lookupId, Json.read(each.former, Held.JSON));
      }
    }
    outcomes.cancelWaiting(waiting, Corrections.State.UNDONE);
    database.update(
        "UPDATE correction SET state = 'undone', former = NULL WHERE id IN "
            + Sql.ids(made.stream().map(Made::id).toList()));
    Affected affected = outcomes.reopen(waiting).and(outcomes.put(former));
    outcomes.catchUp(made.stream().map(Made::lookupId).toList());
    return affected;
  }
}
