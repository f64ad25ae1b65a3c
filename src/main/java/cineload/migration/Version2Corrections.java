package cineload.migration;

import cineload.correction.Correction;
import cineload.correction.Corrections;
import cineload.correction.Target;
import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Lock;
import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.imports.Outcome;
import cineload.imports.RowSql;
import cineload.read.Row;
import cineload.title.Question;
import cineload.title.Wanted;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Copies the corrections of rows that ask another question in version 3 than in version 2, such as
 * rows with a director and no year. The copies belong to the new question, so that they apply to
 * the next version of the list.
 */
record Version2Corrections(Database database, Imports imports, Corrections corrections) {
  void copyToNewQuestions() {
    Map<Target, Correction> moved = new LinkedHashMap<>();
    for (Import of : imports.named(List.of())) {
      Function<Row, Wanted> reader = of.layout().reader();
      database.scan(
          RowSql.SELECT
              + "e.cells, c.* FROM entry e CROSS JOIN correction c ON c.id = e.correction_id WHERE"
              + " e.import_id = ? AND c.state IN ('waiting', 'applied')",
          row -> {
            Correction old = Correction.read(row);
            if (reader.apply(new Row(0, Json.read(row.getString("cells"), Json.CELLS)))
                instanceof Question now) {
              Target all = Target.allRows(now);
              if (!all.question().equals(old.target().question())) {
                moved.put(
                    old.target().isOneRow()
                        ? new Target(all.question(), old.target().scope())
                        : all,
                    old);
              }
            }
          },
          of.id());
    }
    moved.forEach((target, old) -> database.inTransaction(Lock.NONE, () -> copy(old, target)));
  }

  /**
   * The copy gets an id below all others, so that "undo" still finds the same newest correction.
   */
  private void copy(Correction old, Target target) {
    if (database.exists(
        "SELECT 1 FROM entry WHERE question = ?", (Object) target.question().bytes())) {
      // Other rows already ask the new question, and the correction was not meant for them.
      return;
    }
    Correction copy =
        new Correction(
            Math.min(0, database.number("SELECT MIN(id) FROM correction")) - 1,
            target,
            old.wanted(),
            old.state(),
            old.reason(),
            old.origin());
    corrections.store(List.of(copy));
    Outcome.store(
        database,
        database
            .sql(
                "SELECT * FROM outcome WHERE question = ? AND variant = ?",
                old.target().question().bytes(),
                old.outcomeKey().variant())
            .query((row, n) -> Outcome.read(copy.outcomeKey(), row))
            .list());
  }
}
