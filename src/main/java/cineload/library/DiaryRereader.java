package cineload.library;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Lock;
import cineload.db.Paging;
import cineload.db.Sql;
import cineload.imports.HistoryColumns;
import cineload.imports.Import;
import cineload.imports.ResultTracker;
import cineload.imports.RowSet;
import cineload.read.Layout;
import cineload.read.ListReader;
import cineload.read.Messages;
import cineload.read.Row;
import cineload.read.choice.ReadOptions;
import cineload.read.diary.Diary;
import cineload.read.diary.DiarySurvey;
import cineload.read.diary.RatingAndViewings;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the ratings and viewings of an import anew, from its stored cells. */
public record DiaryRereader(
    Database database, ResultTracker tracker, StaleFilms staleFilms, ListReader reader) {
  /**
   * The new layout is stored last, so that repeating the call finishes an interrupted run.
   *
   * @param unsaved options that apply to this reading only, and that later versions do not inherit
   */
  public void read(Import of, Layout layout, ReadOptions unsaved) {
    DiarySurvey survey =
        layout.diarySurvey(
            reader.usual().overriddenBy(unsaved).overriddenBy(layout.chosen()), reader.zone());
    Messages messages = reader.messages(of.name());
    if (!of.stream()) {
      chunks(of).flatMap(List::stream).forEach(row -> survey.see(row.cells()));
    }
    Diary diary = layout.diaryBy(survey, of.name());
    Function<Row, Optional<RatingAndViewings>> reader =
        row ->
            of.stream()
                ? messages.history(row, of.startedAt())
                : diary.read(row.cells(), of.startedAt());
    boolean hadHistory =
        database.exists(
            "SELECT 1 FROM entry WHERE import_id = ? AND viewings IS NOT NULL", of.id());
    if (hadHistory || !diary.isEmpty()) {
      chunks(of)
          .forEach(rows -> database.inTransaction(Lock.EXCLUSIVE, () -> store(of, rows, reader)));
    }
    database.update(
        "UPDATE import SET layout = ? WHERE id = ?", Json.write(layout.with(diary)), of.id());
    staleFilms.update(Lock.EXCLUSIVE);
  }

  private void store(Import of, List<Row> rows, Function<Row, Optional<RatingAndViewings>> reader) {
    database.updateEach(
        "UPDATE entry SET rating = ?, rated_on = ?, viewings = ?, played = ?, rewatch = ? WHERE"
            + " import_id = ? AND line = ?",
        rows.stream()
            .map(
                row -> {
                  HistoryColumns history = HistoryColumns.of(reader.apply(row));
                  return Sql.row(
                      history.rating(),
                      history.ratedOn(),
                      history.viewings(),
                      history.played(),
                      history.rewatch(),
                      of.id(),
                      row.line());
                })
            .toList());
    tracker.markFilmsStale(
        RowSet.between(of.id(), rows.get(0).line() - 1, rows.get(rows.size() - 1).line()));
  }

  private Stream<List<Row>> chunks(Import of) {
    return Paging.after(last -> after(of, last.map(Row::line).orElse(0)));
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
