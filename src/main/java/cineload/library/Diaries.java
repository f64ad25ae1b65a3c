package cineload.library;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Lock;
import cineload.db.Paging;
import cineload.db.Sql;
import cineload.imports.Import;
import cineload.imports.MarkColumns;
import cineload.imports.ResultTracker;
import cineload.imports.RowSet;
import cineload.read.Layout;
import cineload.read.Row;
import cineload.read.diary.Diary;
import cineload.read.diary.DiaryChoice;
import cineload.read.diary.DiarySurvey;
import java.util.List;
import java.util.stream.Stream;

/** Reads the ratings and viewings of an import anew, from its stored cells. */
public record Diaries(Database database, ResultTracker tracker, StaleFilms staleFilms) {
  /** The import takes the choice last, so that the same call finishes a run that was broken off. */
  public void read(Import of, DiaryChoice choice) {
    DiarySurvey survey = new DiarySurvey();
    chunks(of).flatMap(List::stream).forEach(row -> survey.see(row.cells()));
    Layout layout = of.layout().choosing(choice);
    Diary diary = layout.diaryBy(survey, of.name());
    chunks(of)
        .forEach(rows -> database.inTransaction(Lock.EXCLUSIVE, () -> store(of, rows, diary)));
    database.update(
        "UPDATE import SET layout = ? WHERE id = ?", Json.write(layout.with(diary)), of.id());
    staleFilms.update(Lock.EXCLUSIVE);
  }

  private void store(Import of, List<Row> rows, Diary diary) {
    database.updateEach(
        "UPDATE entry SET rating = ?, rated_on = ?, viewings = ? WHERE import_id = ? AND line = ?",
        rows.stream()
            .map(
                row -> {
                  MarkColumns mark = MarkColumns.of(diary.read(row.cells(), of.startedAt()));
                  return Sql.row(
                      mark.rating(), mark.ratedOn(), mark.viewings(), of.id(), row.line());
                })
            .toList());
    tracker.markFilmsStale(RowSet.between(of.id(), rows.get(0).line() - 1, lastLine(rows)));
  }

  private Stream<List<Row>> chunks(Import of) {
    return Paging.after(last -> after(of, last.map(Row::line).orElse(0)));
  }

  private static int lastLine(List<Row> rows) {
    return rows.get(rows.size() - 1).line();
  }

  private List<Row> after(Import of, int line) {
    return database
        .sql(
            "SELECT line, cells FROM entry WHERE import_id = ? AND line > ? ORDER BY line LIMIT ?",
            of.id(),
            line,
            of.layout().chunkRows())
        .query((row, n) -> new Row(row.getInt(1), Json.read(row.getString(2), Json.CELLS)))
        .list();
  }
}
