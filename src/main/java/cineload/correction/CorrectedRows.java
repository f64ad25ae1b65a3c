package cineload.correction;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import cineload.db.Database;
import cineload.db.Hash;
import cineload.db.Json;
import cineload.db.Sql;
import cineload.imports.Affected;
import cineload.imports.Entries;
import cineload.imports.ResultTracker;
import cineload.imports.RowSet;
import cineload.imports.RowSql;
import cineload.read.Row;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out which correction each row has, and keeps that in the table entry. A row's own
 * corrections come before those of its question, and newer ones before older ones. Call these
 * methods in a transaction that holds a lock.
 */
public record CorrectedRows(Database database, ResultTracker tracker) {
  private static final int ROWS_IN_MEMORY = 50_000;
  private static final int ROWS_AT_ONCE = 1000;

  /** A row whose stored correction is out of date, with the right values. */
  private record Update(
      int importId,
      int line,
      @Nullable Integer newest,
      @Nullable String inForce,
      boolean changesResult) {}

  /** Brings all rows of these questions up to date. */
  public Affected update(Set<Hash> questions) {
    return update(questions, inForce(questions), "1 = 1");
  }

  /** Gives rows that were just recorded the corrections that were made before them. */
  public void updateNew(int importId, int after, int upTo) {
    if (database.isEmpty("correction")) {
      return;
    }
    Set<Hash> questions =
        database.hashes(
            "SELECT question FROM entry e WHERE import_id = ? AND line > ? AND line <= ? AND EXISTS"
                + " (SELECT 1 FROM correction c WHERE c.question = e.question)",
            importId,
            after,
            upTo);
    Map<Target, List<Correction>> corrections = inForce(questions);
    // Rows with equal cells are numbered from the import's start, so earlier lines are read too.
    String lines =
        "e.line > " + after + " OR e.question IN " + Hash.list(withOwnCorrections(corrections));
    update(
        questions,
        corrections,
        "e.import_id = " + importId + " AND e.line <= " + upTo + " AND (" + lines + ")");
  }

  /** The corrections that are not undone, newest first. */
  Map<Target, List<Correction>> inForce(Set<Hash> questions) {
    return database
        .sql(
            "SELECT * FROM correction WHERE state <> 'undone' AND question IN "
                + Hash.list(questions)
                + " ORDER BY id DESC")
        .query((row, n) -> Correction.read(row))
        .list()
        .stream()
        .collect(groupingBy(Correction::target));
  }

  /** For each of these lines, the target that names that row alone. */
  public Map<Integer, Target> targets(int importId, Set<Integer> lines) {
    Set<Hash> questions =
        database.hashes(RowSql.SELECT + "e.question" + RowSet.at(importId, lines).sql());
    Map<Integer, Target> targets = new HashMap<>();
    scan(
        RowSet.asking(questions).and("e.import_id = " + importId),
        questions,
        (row, own) -> {
          if (lines.contains(row.getInt("line"))) {
            targets.put(row.getInt("line"), own);
          }
        });
    return targets;
  }

  /** Returns those of these targets whose row is still in some list. */
  Set<Target> present(Set<Target> targets) {
    Set<Hash> questions = targets.stream().map(Target::question).collect(toSet());
    Set<Target> present = new HashSet<>();
    scan(
        RowSet.asking(questions),
        questions,
        (row, own) -> {
          if (targets.contains(own)) {
            present.add(own);
          }
        });
    return present;
  }

  private Affected update(
      Set<Hash> questions, Map<Target, List<Correction>> corrections, String condition) {
    Affected affected = Affected.NONE;
    for (boolean more = !questions.isEmpty(); more; ) {
      List<Update> updates = new ArrayList<>();
      scan(
          RowSet.asking(questions).and(condition),
          withOwnCorrections(corrections),
          (row, own) -> {
            if (updates.size() < ROWS_IN_MEMORY) {
              compare(row, own, corrections).ifPresent(updates::add);
            }
          });
      Map<Integer, List<Update>> byImport = updates.stream().collect(groupingBy(Update::importId));
      byImport.forEach(
          (id, rows) -> Sql.chunks(rows, ROWS_AT_ONCE).forEach(chunk -> store(id, chunk)));
      affected = affected.and(new Affected(updates.size(), byImport.keySet()));
      more = updates.size() == ROWS_IN_MEMORY;
    }
    return affected;
  }

  private static Set<Hash> withOwnCorrections(Map<Target, List<Correction>> corrections) {
    return corrections.keySet().stream()
        .filter(Target::isOneRow)
        .map(Target::question)
        .collect(toSet());
  }

  @FunctionalInterface
  private interface RowHandler {
    void accept(ResultSet row, Target own) throws SQLException;
  }

  /** Only rows of the named questions have their cells read and get a single-row target. */
  private void scan(RowSet rows, Set<Hash> named, RowHandler handler) {
    Target.RowScopes scopes = new Target.RowScopes();
    database.scan(
        RowSql.SELECT
            + "e.question, e.import_id, e.line, e.variant, e.correction_id, e.corrected_as,"
            + " i.list_key, i.stream, "
            + Entries.HELD_BACK
            + " AS held_back, CASE WHEN e.question IN "
            + Hash.list(named)
            + " THEN e.cells END AS cells"
            + rows.sql()
            + "ORDER BY e.question, e.import_id, e.line",
        row -> {
          String cells = row.getString("cells");
          String scope =
              cells == null
                  ? "none"
                  : scopes.next(
                      row.getInt("import_id"),
                      row.getString("list_key"),
                      row.getBoolean("stream"),
                      new Row(0, Json.read(cells, Json.CELLS)));
          handler.accept(row, new Target(Hash.of(row.getBytes("question")), scope));
        });
  }

  /** A row that the route "row" held back takes only a correction of its own. */
  private static Optional<Update> compare(
      ResultSet row, Target own, Map<Target, List<Correction>> corrections) throws SQLException {
    List<Correction> covering =
        (row.getBoolean("held_back")
                ? Stream.of(own.scope())
                : Stream.of(own.scope(), row.getString("variant"), ""))
            .filter(Objects::nonNull)
            .flatMap(
                scope ->
                    corrections.getOrDefault(new Target(own.question(), scope), List.of()).stream())
            .toList();
    Optional<Correction> applied =
        covering.stream().filter(each -> each.state() == Correction.State.APPLIED).findFirst();
    Integer newest = newest(covering).map(Correction::id).orElse(null);
    String inForce = applied.map(each -> each.outcomeKey().variant()).orElse(null);
    boolean changesResult = !Objects.equals(inForce, row.getString("corrected_as"));
    return changesResult || !Objects.equals(newest, Sql.integer(row, "correction_id"))
        ? Optional.of(
            new Update(row.getInt("import_id"), row.getInt("line"), newest, inForce, changesResult))
        : Optional.empty();
  }

  /**
   * Picks the correction to show for a row. One that found no film is picked only if it is newer
   * than the correction that is applied or waiting.
   */
  private static Optional<Correction> newest(List<Correction> covering) {
    Optional<Correction> effective =
        covering.stream().filter(each -> each.state() != Correction.State.MISSED).findFirst();
    int least = effective.map(Correction::id).orElse(Integer.MIN_VALUE);
    return covering.stream()
        .takeWhile(each -> each.id() != least)
        .filter(each -> each.id() > least)
        .findFirst()
        .or(() -> effective);
  }

  private void store(int importId, List<Update> rows) {
    tracker.track(
        RowSet.at(importId, rows.stream().filter(Update::changesResult).map(Update::line).toList()),
        () ->
            database.updateEach(
                "UPDATE entry SET correction_id = ?, corrected_as = ? WHERE import_id = ? AND line"
                    + " = ?",
                rows.stream()
                    .map(row -> Sql.row(row.newest, row.inForce, importId, row.line))
                    .toList()));
    tracker.reopen(importId);
  }
}
