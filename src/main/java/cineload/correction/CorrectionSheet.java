package cineload.correction;

import static java.util.Objects.requireNonNullElse;

import cineload.db.Hash;
import cineload.imports.Entries;
import cineload.imports.Entry;
import cineload.library.Sheet;
import cineload.read.Row;
import cineload.title.Question;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Exports the corrections in force as a misses file that any cineload database can load. */
public record CorrectionSheet(Corrections corrections, Entries entries) {
  private static final String TITLE = "Title";
  private static final String YEAR = "Year";

  /** Questions are ordered by their first correction, so a newer export only adds lines. */
  public Sheet sheet() {
    Iterator<Hash> questions =
        corrections
            .database()
            .sql(
                "SELECT question FROM correction WHERE state IN ('waiting', 'applied') GROUP BY"
                    + " question ORDER BY MIN(id)")
            .query((row, n) -> Hash.of(row.getBytes(1)))
            .list()
            .iterator();
    return new Sheet(
        List.of(TITLE, YEAR, MissesFiles.ID, Row.CHECK),
        () -> questions.hasNext() ? lines(questions.next()) : List.of());
  }

  /** The title is only a help for the reader. It is empty once no list has the row any more. */
  private List<List<@Nullable Object>> lines(Hash question) {
    Optional<Question> asked = entries.asking(question, 1).stream().findFirst().map(Entry::asked);
    String title = asked.map(each -> requireNonNullElse(each.imdbId(), each.title())).orElse("");
    String year = asked.map(Question::year).map(String::valueOf).orElse("");
    Row own = new Row(0, Map.of(TITLE, title, YEAR, year));
    return corrections.choices(List.of(question)).entrySet().stream()
        .map(
            each ->
                Arrays.<@Nullable Object>asList(
                    title,
                    year,
                    MissesLine.written(each.getValue()),
                    RowCheck.of(each.getKey(), own).text()))
        .toList();
  }
}
