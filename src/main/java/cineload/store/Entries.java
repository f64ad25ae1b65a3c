package cineload.store;

import cineload.match.Status;
import cineload.problem.Problem;
import cineload.read.Row;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Reads the rows of imports. */
public final class Entries {
  public static final Set<Status> ANY = Set.of(Status.values());
  public static final Set<Status> MISSES =
      Set.copyOf(EnumSet.complementOf(EnumSet.of(Status.LOADED, Status.PENDING)));

  /** CROSS JOIN and STRAIGHT_JOIN make each engine walk the entries in order, not sort them. */
  private static final String SELECT =
      "SELECT /*! STRAIGHT_JOIN */ e.line, e.cells, l.id, l.question, l.asked, l.state, l.reason,"
          + " l.candidates, "
          + MovieColumn.SELECT
          + " FROM entry e CROSS JOIN lookup l ON l.id = e.lookup_id"
          + " LEFT JOIN movie m ON m.ImdbId = l.imdb_id WHERE e.import_id = ? AND ";

  private final Database database;

  public Entries(Database database) {
    this.database = database;
  }

  /** The next rows after a line that have one of the statuses. */
  public List<Entry> after(int importId, int line, Set<Status> statuses, int limit) {
    return select(
        "e.line > ? AND l.state IN " + Sql.states(statuses) + " ORDER BY e.line LIMIT ?",
        importId,
        line,
        limit);
  }

  public Entry get(int importId, int line) {
    return select("e.line = ?", importId, line).stream()
        .findFirst()
        .orElseThrow(
            () ->
                new Problem(
                    Problem.Cause.UNKNOWN,
                    "Import %d has no row at line %d. Its result file gives each row's omdb_line."
                        .formatted(importId, line)));
  }

  private List<Entry> select(String clause, Object... arguments) {
    return database.read(jdbc -> jdbc.query(SELECT + clause, (row, n) -> read(row), arguments));
  }

  private static Entry read(ResultSet row) throws SQLException {
    String asked = row.getString(5);
    String candidates = row.getString(8);
    return new Entry(
        new Row(row.getInt(1), Json.read(row.getString(2), Json.CELLS)),
        row.getInt(3),
        row.getString(4),
        asked == null ? null : Json.read(asked, Json.QUESTION),
        Status.of(row.getString(6)),
        Objects.toString(row.getString(7), ""),
        candidates == null ? List.of() : Json.read(candidates, Json.CANDIDATES),
        MovieColumn.read(row, 9));
  }
}
