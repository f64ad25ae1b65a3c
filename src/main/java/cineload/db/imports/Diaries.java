package cineload.db.imports;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.films.Marks;
import cineload.read.Layout;
import cineload.read.Row;
import cineload.read.diary.Diary;
import cineload.read.diary.DiaryChoice;
import cineload.read.diary.DiarySurvey;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads the ratings and viewings of imports anew, from their stored cells. */
public record Diaries(Database database) {
  private record Stored(int lookupId, Row row) {}

  /** The import takes the choice last, so that the same call finishes a run that was broken off. */
  public void read(Import of, DiaryChoice choice) {
    DiarySurvey survey = new DiarySurvey();
    chunks(of).flatMap(List::stream).forEach(each -> survey.see(each.row.cells()));
    Layout layout = of.layout().choosing(choice);
    Diary diary = layout.diaryBy(survey, of.name());
    chunks(of)
        .map(chunk -> chunk.get(0).row.line() - 1)
        .forEach(line -> database.inTransaction(() -> markAfter(of, line, diary)));
    database.update(
        "UPDATE import SET layout = ? WHERE id = ?", Json.write(layout.with(diary)), of.id());
  }

  /** It reads its chunk again, since a correction may have given a row another lookup. */
  private void markAfter(Import of, int line, Diary diary) {
    List<Stored> rows = after(of, line);
    List<Marks.Placed> placed = new ArrayList<>();
    for (Stored each : rows) {
      diary
          .read(each.row.cells(), of.startedAt())
          .ifPresent(
              mark -> placed.add(new Marks.Placed(each.lookupId, of.id(), each.row.line(), mark)));
    }
    Marks marks = new Marks(database);
    marks.remove(rows.stream().map(Stored::lookupId).toList(), of.id(), line + 1, lastLine(rows));
    marks.add(placed);
    marks.follow(placed.stream().map(Marks.Placed::lookupId).toList(), List.of());
  }

  private Stream<List<Stored>> chunks(Import of) {
    return Stream.iterate(after(of, 0), rows -> !rows.isEmpty(), rows -> after(of, lastLine(rows)));
  }

  private static int lastLine(List<Stored> rows) {
    return rows.isEmpty() ? 0 : rows.get(rows.size() - 1).row.line();
  }

  private List<Stored> after(Import of, int line) {
    return database
        .sql(
            "SELECT lookup_id, line, cells FROM entry WHERE import_id = ? AND line > ? ORDER BY"
                + " line LIMIT ?",
            of.id(),
            line,
            of.layout().chunkRows())
        .query(
            (row, n) ->
                new Stored(
                    row.getInt(1), new Row(row.getInt(2), Json.read(row.getString(3), Json.CELLS))))
        .list();
  }
}
