package cineload.imports;

import static java.util.stream.Collectors.toMap;

import cineload.db.Database;
import cineload.db.Hash;
import cineload.db.Json;
import cineload.db.Paging;
import cineload.db.Sql;
import cineload.film.Episode;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.movie.FilmColumn;
import cineload.problem.Problem;
import cineload.read.Row;
import cineload.title.Question;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the rows of imports, with their results. */
public record Entries(Database database) {
  public static final Set<Status> MISSES =
      Set.copyOf(
          EnumSet.complementOf(
              EnumSet.of(Status.LOADED, Status.IDENTIFIED, Status.PENDING, Status.NO_FILM)));

  /** SQL condition for a row that the route "row" did not pass on. */
  public static final String HELD_BACK = "COALESCE(e.unasked_status, '') IN ('skipped', 'failed')";

  private static final String COLUMNS =
      FilmColumn.SELECT
          + ", m.DetailsFrom, e.import_id, e.line, e.cells, e.asked, "
          + RowSql.STATUS
          + " AS row_status, COALESCE(o.reason, e.unasked_reason) AS reason, o.candidates,"
          + " o.flagged, o.grade, e.episode_of = o.imdb_id AS has_episode, e.season AS its_season,"
          + " e.episode AS its_episode, e.episode_id, e.episode_name";

  public List<Entry> from(int importId, int line, int limit) {
    return select(from(importId, line), "ORDER BY e.line LIMIT " + limit);
  }

  /** The line numbers of an import's rows, in chunks that fit in memory. */
  public Stream<List<Integer>> lineChunks(Import of) {
    return Paging.after(
        last ->
            database.numbers(
                "SELECT line FROM entry WHERE import_id = ? AND line > ? ORDER BY line LIMIT ?",
                of.id(),
                last.orElse(0),
                of.layout().chunkRows()));
  }

  /** The rows of an import that did not load, in chunks that fit in memory. */
  public Stream<List<Entry>> missChunks(Import of) {
    return Paging.after(
        last ->
            missesFrom(
                of.id(),
                last.map(entry -> entry.row().line() + 1).orElse(1),
                of.layout().chunkRows()));
  }

  /** The first rows of a set, by line. The set must lie within one import. */
  public List<Entry> first(RowSet rows, int limit) {
    return select(rows, "ORDER BY e.line LIMIT " + limit);
  }

  /** The line numbers of a set of rows, in order. The set must lie within one import. */
  public IntStream lines(RowSet rows) {
    IntStream.Builder lines = IntStream.builder();
    database.scan(
        RowSql.SELECT + "e.line" + rows.sql() + "ORDER BY e.line", row -> lines.add(row.getInt(1)));
    return lines.build();
  }

  public List<Entry> missesFrom(int importId, int line, int limit) {
    return select(
        from(importId, line).and(RowSql.STATUS + " IN " + Sql.words(MISSES)),
        "ORDER BY e.line LIMIT " + limit);
  }

  /** The rows that the route "row" held back and that nobody has corrected, from a line on. */
  public List<Entry> heldBackFrom(int importId, int line, int limit) {
    return select(
        from(importId, line).and(HELD_BACK + " AND e.corrected_as IS NULL"),
        "ORDER BY e.line LIMIT " + limit);
  }

  private static RowSet from(int importId, int line) {
    return RowSet.between(importId, line - 1, Integer.MAX_VALUE);
  }

  /** The lines whose year contradicts their id. */
  public List<Integer> flagged(int importId) {
    // The test of the variant avoids reading the outcomes of rows without both id and year.
    return database.numbers(
        RowSql.SELECT
            + "e.line"
            + RowSet.of(importId).and("e.variant LIKE 'year %' AND o.flagged = 1").sql()
            + "ORDER BY e.line");
  }

  /** The import's rows at the given lines, by line. A line without a row is left out. */
  public Map<Integer, Entry> at(int importId, Collection<Integer> lines) {
    return select(RowSet.at(importId, lines), "").stream()
        .collect(toMap(entry -> entry.row().line(), entry -> entry));
  }

  /** The first rows that ask a question, those of the newest imports first. */
  public List<Entry> asking(Hash question, int limit) {
    return select(
        RowSet.asking(List.of(question)), "ORDER BY e.import_id DESC, e.line LIMIT " + limit);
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

  /** The message metadata of the rows at the given lines, by line. */
  public Map<Integer, MessageMetadata> messageMetadata(int importId, Collection<Integer> lines) {
    Map<Integer, MessageMetadata> found = new HashMap<>();
    database.scan(
        "SELECT line, address, message_key, correlation_id FROM entry WHERE import_id = ? AND line"
            + " IN "
            + Sql.ids(lines),
        row ->
            found.put(
                row.getInt(1),
                new MessageMetadata(row.getString(2), row.getString(3), row.getString(4))),
        importId);
    return found;
  }

  public int count(RowSet rows) {
    return database.number(RowSql.SELECT + "COUNT(*)" + rows.sql());
  }

  private List<Entry> select(RowSet rows, String order) {
    return database
        .sql(
            RowSql.SELECT + COLUMNS + rows.sql("LEFT JOIN movie m ON m.ImdbId = o.imdb_id") + order)
        .query((row, n) -> read(row))
        .list();
  }

  private static Entry read(ResultSet row) throws SQLException {
    int importId = row.getInt("import_id");
    Row cells = new Row(row.getInt("line"), Json.read(Sql.requiredText(row, "cells"), Json.CELLS));
    String json = Sql.text(row, "asked");
    Supplier<@Nullable Question> asked =
        () -> json == null ? null : Json.read(json, Question.class);
    Status status = Status.of(Sql.requiredText(row, "row_status"));
    String detailsFrom = Sql.text(row, "DetailsFrom");
    if (status.reported() != Status.LOADED) {
      String candidates = row.getString("candidates");
      return Entry.of(
          importId,
          cells,
          asked,
          status == Status.PENDING
              ? new Verdict.Miss(status, "")
              : new Verdict.Miss(
                  status,
                  row.getString("reason"),
                  candidates == null ? List.of() : Json.read(candidates, Outcome.CANDIDATES)));
    } else if (detailsFrom == null) {
      return Entry.of(
          importId,
          cells,
          asked,
          new Verdict.Miss(
              Status.PENDING,
              "its film was deleted from the table movie, and will be loaded again"));
    }
    String details =
        status == Status.IDENTIFIED ? "; OMDb's details are still to come" : Entry.INDEX_ALONE;
    return new Entry(
        importId,
        cells,
        asked,
        status,
        Sql.requiredText(row, "reason") + (detailsFrom.equals("index") ? details : ""),
        List.of(),
        FilmColumn.read(row),
        Outcome.readGrade(row),
        row.getBoolean("has_episode") ? episode(row) : null,
        row.getBoolean("flagged"));
  }

  private static Episode episode(ResultSet row) throws SQLException {
    return new Episode(
        row.getString("episode_id"),
        Sql.integer(row, "its_season"),
        Sql.integer(row, "its_episode"),
        row.getString("episode_name"),
        null,
        null);
  }
}
