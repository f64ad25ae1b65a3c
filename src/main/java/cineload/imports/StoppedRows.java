package cineload.imports;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Lock;
import cineload.db.Sql;
import cineload.match.Status;
import cineload.title.Question;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Stops the waiting rows of a replaced version, so that they cost no requests, or resumes them. */
record StoppedRows(Database database, ResultTracker tracker) {
  private static final int LINES_AT_ONCE = 1000;

  /**
   * The rows to stop. A row goes on if a version that is not replaced asks the same question,
   * because that row costs nothing extra. It also goes on if its own version counts again by now.
   */
  private static final String NEEDLESS =
      """
      i.replaced_by IS NOT NULL AND e.corrected_as IS NULL AND %s AND NOT EXISTS (
        SELECT 1 FROM entry n CROSS JOIN import ni ON ni.id = n.import_id
        WHERE n.question = e.question AND n.import_id <> e.import_id AND n.variant = e.variant
          AND ni.replaced_by IS NULL AND ni.state <> 'forgotten')
      """
          .formatted(RowSql.WAITS);

  private static final String STOPPED = "e.unasked_status = 'no_film' AND e.asked IS NOT NULL";

  void stop(Import of) {
    inChunks(of, rows -> stop(of, rows.and(NEEDLESS)));
  }

  /** A film that the index has identified stays in the library, without OMDb's details. */
  private void stop(Import of, RowSet rows) {
    List<Integer> pending = new ArrayList<>();
    Map<OutcomeKey, Outcome> identified = new HashMap<>();
    database.scan(
        RowSql.SELECT + "e.line, e.question, e.variant, " + RowSql.STATUS + ", o.*" + rows.sql(),
        row -> {
          if (Status.of(row.getString(4)) == Status.IDENTIFIED) {
            Outcome outcome = Outcome.read(OutcomeKey.read(row, 2), row);
            identified.put(
                outcome.key(), outcome.settled(outcome.imdbId(), "", outcome.decidedAt()));
          } else {
            pending.add(row.getInt(1));
          }
        });
    if (!identified.isEmpty()) {
      tracker.track(
          RowSet.having(identified.keySet()),
          () -> Outcome.store(database, List.copyOf(identified.values())));
    }
    tracker.track(
        RowSet.at(of.id(), pending),
        () ->
            database.update(
                "UPDATE entry SET variant = NULL, unasked_status = 'no_film', unasked_reason = ?"
                    + " WHERE import_id = ? AND line IN "
                    + Sql.ids(pending),
                "a later version of its list has replaced it",
                of.id()));
  }

  /**
   * Resumes the rows, and then runs the update that makes the version count again. Any rows that
   * another thread has stopped meanwhile are resumed in the transaction of that update.
   */
  void resume(Import of, Runnable update) {
    inChunks(of, rows -> resume(of, rows.and(STOPPED)));
    database.inTransaction(
        Lock.EXCLUSIVE,
        () -> {
          resume(of, RowSet.of(of.id()).and(STOPPED));
          update.run();
        });
  }

  private void resume(Import of, RowSet rows) {
    Map<Integer, String> variants = new HashMap<>();
    database.scan(
        RowSql.SELECT + "e.line, e.asked" + rows.sql(),
        row ->
            variants.put(
                row.getInt(1),
                OutcomeKey.of(
                        Json.read(row.getString(2), Question.class), of.settings().namesakes())
                    .variant()));
    tracker.track(
        RowSet.at(of.id(), variants.keySet()),
        () ->
            database.updateEach(
                "UPDATE entry SET variant = ?, unasked_status = NULL, unasked_reason = NULL WHERE"
                    + " import_id = ? AND line = ?",
                variants.entrySet().stream()
                    .map(each -> Sql.row(each.getValue(), of.id(), each.getKey()))
                    .toList()));
  }

  private void inChunks(Import of, Consumer<RowSet> work) {
    for (int line = 0; line < of.layout().lastLine(); line += LINES_AT_ONCE) {
      RowSet rows = RowSet.between(of.id(), line, line + LINES_AT_ONCE);
      database.inTransaction(Lock.EXCLUSIVE, () -> work.accept(rows));
    }
  }
}
