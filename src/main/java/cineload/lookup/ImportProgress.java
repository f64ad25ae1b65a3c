package cineload.lookup;

import cineload.db.Database;
import cineload.db.Sql;
import cineload.imports.Expiry;
import cineload.imports.MatchSettings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far the work on an import has come. schema.sql explains the line numbers.
 *
 * @param screenedLine null if screening has to start again
 * @param waiting how many of its counted rows are not settled
 * @param reading whether further rows of its file are being recorded
 */
record ImportProgress(
    int id,
    MatchSettings settings,
    Expiry expiry,
    int recordedLine,
    int countedLine,
    @Nullable Integer screenedLine,
    int askedLine,
    boolean firstPass,
    int waiting,
    boolean reading) {

  /** SQL condition for an import that has work for the worker. */
  static final String HAS_WORK =
      "state IN ('reading', 'open', 'loading') AND (pending + identified > 0 OR counted_line <"
          + " recorded_line)";

  static List<ImportProgress> select(Database database, String condition) {
    return database
        .sql(
            """
            SELECT id, namesakes, details, answers_since, ask_misses_before, judge_misses_before,
              judge_faults_before, judge_loaded_before, recorded_line, counted_line, screened_line,
              asked_line, first_pass, pending, identified, state
            FROM import WHERE %s ORDER BY id
            """
                .formatted(condition))
        .query(
            (row, n) ->
                new ImportProgress(
                    row.getInt("id"),
                    MatchSettings.read(row),
                    Expiry.read(row),
                    row.getInt("recorded_line"),
                    row.getInt("counted_line"),
                    Sql.integer(row, "screened_line"),
                    row.getInt("asked_line"),
                    row.getBoolean("first_pass"),
                    row.getInt("pending") + row.getInt("identified"),
                    row.getString("state").equals("reading")))
        .list();
  }
}
