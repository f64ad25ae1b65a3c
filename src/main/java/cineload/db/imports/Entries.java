package cineload.db.imports;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Sql;
import cineload.db.films.FilmColumn;
import cineload.film.Film;
import cineload.match.Status;
import cineload.problem.Problem;
import cineload.read.Row;
import com.google.errorprone.annotations.FormatMethod;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the rows of imports. */
public record Entries(Database database) {
  public static final Set<Status> ANY = Set.of(Status.values());
  public static final Set<Status> MISSES =
      Set.copyOf(EnumSet.complementOf(EnumSet.of(Status.LOADED, Status.PENDING, Status.NO_FILM)));

  /** Holds for the lookup "l" of a row that the route "row" kept back, and nobody corrected. */
  public static final String HELD_BACK =
      "(l.asked IS NULL AND l.correction IS NULL AND l.state IN ('skipped', 'failed') AND NOT"
          + " EXISTS (SELECT 1 FROM correction c WHERE c.lookup_id = l.id AND c.state ="
          + " 'waiting'))";

  /** CROSS JOIN and STRAIGHT_JOIN make each engine walk the entries in order, not sort them. */
  private static final String SELECT =
      """
      SELECT /*! STRAIGHT_JOIN */ %s,
        e.line, e.cells, e.lookup_id, l.asked, l.state, l.reason, l.candidates, l.flagged, m.DetailsFrom,
        COALESCE((SELECT s.question FROM follower f CROSS JOIN lookup s ON s.id = f.follows
          WHERE f.lookup_id = l.id AND f.split = 1), l.question) AS question
      FROM entry e CROSS JOIN lookup l ON l.id = e.lookup_id
      LEFT JOIN movie m ON m.ImdbId = l.imdb_id
      WHERE e.import_id = ? AND
      """
          .formatted(FilmColumn.SELECT);

  /** The next rows after a line that have one of the statuses. */
  public List<Entry> after(int importId, int line, Set<Status> statuses, int limit) {
    return select(
        importId,
        "e.line > %d AND l.state IN %s ORDER BY e.line LIMIT %d",
        line,
        Sql.words(statuses),
        limit);
  }

  /** The rows that pass a filter, from a line on or, nearest first, before it. */
  public List<Entry> beside(int importId, int line, boolean before, RowFilter filter, int limit) {
    return select(
        importId,
        "e.line %s %d AND %s ORDER BY e.line %s LIMIT %d",
        before ? "<" : ">=",
        line,
        filter.condition,
        before ? "DESC" : "ASC",
        limit);
  }

  /** The lines whose year contradicts their id. */
  public List<Integer> flagged(int importId) {
    return database.numbers(
        "SELECT /*! STRAIGHT_JOIN */ e.line FROM entry e CROSS JOIN lookup l ON e.lookup_id ="
            + " l.id WHERE l.flagged = 1 AND e.import_id = ? ORDER BY e.line",
        importId);
  }

  public List<Entry> heldBackAfter(int importId, int line, int limit) {
    return select(importId, "e.line > %d AND %s ORDER BY e.line LIMIT %d", line, HELD_BACK, limit);
  }

  /** Those of these lines that the import has, by line. */
  public Map<Integer, Entry> at(int importId, Collection<Integer> lines) {
    return select(importId, "e.line IN %s", Sql.ids(lines)).stream()
        .collect(Collectors.toMap(entry -> entry.row().line(), entry -> entry));
  }

  public Entry get(int importId, int line) {
    return Optional.ofNullable(at(importId, List.of(line)).get(line))
        .orElseThrow(() -> missing(importId, line));
  }

  public static Problem missing(int importId, int line) {
    return new Problem(
        Problem.Cause.UNKNOWN,
        "Import %d has no row at line %d. Its result file gives each row's omdb_line."
            .formatted(importId, line));
  }

  /** What came with those of these rows that were messages, by line. */
  public Map<Integer, Envelope> envelopes(int importId, Collection<Integer> lines) {
    Map<Integer, Envelope> found = new HashMap<>();
    database
        .sql(
            "SELECT line, address, message_key, correlation_id FROM entry_message WHERE import_id ="
                + " ? AND line IN "
                + Sql.ids(lines),
            importId)
        .query(
            row -> {
              found.put(
                  row.getInt(1),
                  new Envelope(row.getString(2), row.getString(3), row.getString(4)));
            });
    return found;
  }

  public int count(int importId, RowFilter filter) {
    return database.number(
        "SELECT /*! STRAIGHT_JOIN */ COUNT(*) FROM entry e CROSS JOIN lookup l ON l.id ="
            + " e.lookup_id WHERE e.import_id = ? AND "
            + filter.condition,
        importId);
  }

  public int count(int importId) {
    return database.number("SELECT COUNT(*) FROM entry WHERE import_id = ?", importId);
  }

  @FormatMethod
  private List<Entry> select(int importId, String clause, Object... numbersAndSql) {
    return database
        .sql(SELECT + String.format(Locale.ROOT, clause, numbersAndSql), importId)
        .query((row, n) -> read(importId, row))
        .list();
  }

  private static Entry read(int importId, ResultSet row) throws SQLException {
    String asked = row.getString("asked");
    String candidates = row.getString("candidates");
    Status status = Status.of(row.getString("state"));
    Film film = status != Status.LOADED || row.getString(1) == null ? null : FilmColumn.read(row);
    boolean deleted = status == Status.LOADED && film == null;
    return new Entry(
        importId,
        new Row(row.getInt("line"), Json.read(row.getString("cells"), Json.CELLS)),
        row.getInt("lookup_id"),
        row.getString("question"),
        asked == null ? null : Json.read(asked, Json.QUESTION),
        deleted ? Status.PENDING : status,
        deleted
            ? "its film was deleted from the table movie, and will be loaded again"
            : Objects.toString(row.getString("reason"), "")
                + (film != null && row.getString("DetailsFrom").equals("index")
                    ? "; its details are from the index alone"
                    : ""),
        candidates == null ? List.of() : Json.read(candidates, Json.CANDIDATES),
        film,
        row.getBoolean("flagged"));
  }
}
