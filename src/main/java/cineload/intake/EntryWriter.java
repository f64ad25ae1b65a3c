package cineload.intake;

import static java.util.stream.Collectors.toSet;

import cineload.correction.CorrectedRows;
import cineload.db.Database;
import cineload.db.Lock;
import cineload.db.Sql;
import cineload.imports.Entries;
import cineload.imports.Entry;
import cineload.imports.EntryParameters;
import cineload.imports.Import;
import cineload.imports.ResultTracker;
import cineload.imports.RowSet;
import cineload.problem.Problem;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns a chunk into the rows that the sql step of intake.camel.yaml writes. */
public record EntryWriter(
    Database database, KafkaImports kafka, ResultTracker tracker, CorrectedRows corrected) {

  /**
   * Returns the rows that are not recorded yet, and moves the import's recorded line past them.
   * Call it in the transaction that writes them. It locks only their own import.
   */
  public List<EntryParameters> prepare(Chunk chunk) {
    if (chunk.rows().isEmpty()) {
      return List.of();
    }
    Import into = chunk.into();
    // This is done first, so that the lock on the import is not held meanwhile.
    List<EntryParameters> ofFile = into.stream() ? List.of() : entries(chunk);
    database.update("UPDATE import SET revision = revision + 1 WHERE id = ?", into.id());
    // Another process may have recorded some of them, or the user may have forgotten the import.
    Optional<Integer> recorded =
        database
            .numbers(
                "SELECT recorded_line FROM import WHERE id = ? AND state <> 'forgotten'", into.id())
            .stream()
            .findFirst();
    List<EntryParameters> rows =
        into.stream()
            ? entries(kafka.append(chunk))
            : ofFile.stream()
                .filter(row -> row.line() > recorded.orElse(Integer.MAX_VALUE))
                .toList();
    if (!rows.isEmpty()) {
      checkNoneIsLeftOut(chunk, recorded.orElseThrow());
      database.update(
          "UPDATE import SET recorded_line = ? WHERE id = ?",
          rows.get(rows.size() - 1).line(),
          into.id());
    }
    return rows;
  }

  private static void checkNoneIsLeftOut(Chunk chunk, int recordedLine) {
    if (!chunk.into().stream() && chunk.after() > recordedLine) {
      throw leftOut(chunk.into());
    }
  }

  static Problem leftOut(Import of) {
    return Problem.usage(
        "A step in intake.camel.yaml kept rows of import %d from being recorded. Take it out, and the import carries on; rows.camel.yaml is the place for a filter."
            .formatted(of.id()));
  }

  /**
   * Stores what the route "row" now says of rows that it had held back, and returns the chunk
   * without them. A row that is held back for the same reason has not changed.
   */
  public Chunk updateHeldBack(Chunk chunk) {
    if (!chunk.stored()) {
      return chunk;
    }
    int importId = chunk.into().id();
    Map<Integer, Entry> before =
        new Entries(database)
            .at(importId, chunk.rows().stream().map(each -> each.row().line()).toList());
    List<EntryParameters> changed =
        entries(chunk).stream()
            .filter(
                row ->
                    before.containsKey(row.line())
                        && !before.get(row.line()).reason().equals(row.unaskedReason()))
            .toList();
    if (!changed.isEmpty()) {
      database.inTransaction(Lock.EXCLUSIVE, () -> update(importId, changed));
    }
    return chunk.with(List.of());
  }

  private void update(int importId, List<EntryParameters> rows) {
    tracker.track(
        RowSet.at(importId, rows.stream().map(EntryParameters::line).toList()),
        () ->
            database.updateEach(
                "UPDATE entry SET question = ?, variant = ?, asked = ?, unasked_status = ?,"
                    + " unasked_reason = ? WHERE import_id = ? AND line = ?",
                rows.stream()
                    .map(
                        row ->
                            Sql.row(
                                row.question().bytes(),
                                row.variant(),
                                row.asked(),
                                row.unaskedStatus(),
                                row.unaskedReason(),
                                importId,
                                row.line()))
                    .toList()));
    corrected.update(rows.stream().map(EntryParameters::question).collect(toSet()));
  }

  private static List<EntryParameters> entries(Chunk chunk) {
    Import into = chunk.into();
    return chunk.rows().stream()
        .map(
            each ->
                EntryParameters.of(
                    into.id(),
                    each.row(),
                    each.wanted(),
                    into.settings().namesakes(),
                    each.heldBack(),
                    each.history(),
                    each.metadata()))
        .toList();
  }
}
