package cineload.correction;

import static java.util.stream.Collectors.toSet;

import cineload.db.Database;
import cineload.db.Hash;
import cineload.db.Json;
import cineload.db.Lock;
import cineload.db.Sql;
import cineload.imports.Affected;
import cineload.imports.Counts;
import cineload.imports.Entries;
import cineload.imports.Imports;
import cineload.imports.RowSql;
import cineload.library.StaleFilms;
import cineload.title.Question;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Takes corrections back. Those of one command, request or file are one step. */
public record Undo(
    Imports imports,
    Entries entries,
    Corrections corrections,
    StaleFilms staleFilms,
    Database database,
    Corrector corrector,
    CorrectedRows rows) {
  /** A correction that found no film, or whose rows are forgotten, leaves nothing to take back. */
  private static final String UNDOABLE =
      """
      c.state IN ('waiting', 'applied') AND EXISTS (
        SELECT 1 FROM entry e JOIN import i ON i.id = e.import_id AND i.state <> 'forgotten'
        WHERE e.question = c.question AND (c.scope NOT LIKE 'year %' OR e.variant = c.scope))
      """;

  /**
   * What can be taken back at once.
   *
   * @param id that of its newest correction
   * @param condition selects its corrections, given the origin as its parameter
   * @param row the first row that it corrects, if it still corrects any
   */
  public record Step(
      int id, String origin, String condition, String description, Optional<CorrectedRow> row) {}

  /** A row, and the name of its list. */
  public record CorrectedRow(int importId, String list, int line) {}

  /** What an undo did. */
  public record Undone(String what, Affected affected) {
    public String describe() {
      return "Took back " + what + ", for " + Counts.rows(affected.rows()) + ".";
    }
  }

  public Optional<Step> newest() {
    return step("1 = 1");
  }

  /** The step that a correction belongs to, unless that has been taken back. */
  public Optional<Step> withCorrection(int id) {
    return step("c.id = " + id);
  }

  private Optional<Step> step(String which) {
    return database
        .sql(
            "SELECT * FROM correction c WHERE "
                + which
                + " AND "
                + UNDOABLE
                + " ORDER BY c.id DESC LIMIT 1")
        .query((row, n) -> Correction.read(row))
        .optional()
        .map(newest -> step(newest, "c.origin = ?"));
  }

  /** The choice that was made for one row, apart from the others that were made with it. */
  public Optional<Step> ofRow(int importId, int line) {
    entries.get(imports.get(importId).id(), line);
    return corrections
        .ofRow(importId, line)
        .filter(newest -> newest.state() == Correction.State.WAITING)
        .or(() -> corrections.inForce(importId, line))
        .map(
            own ->
                step(
                    own,
                    own.target().isOneRow()
                        ? "c.origin = ? AND c.id = " + own.id()
                        : "c.origin = ? AND c.question IN "
                            + Hash.list(List.of(own.target().question()))));
  }

  private Step step(Correction newest, String condition) {
    Optional<CorrectedRow> first =
        database
            .sql(
                RowSql.SELECT
                    + "e.import_id, i.name, e.line FROM correction c CROSS JOIN entry e ON"
                    + " e.question = c.question AND e.correction_id = c.id"
                    + RowSql.IMPORT
                    + "WHERE "
                    + condition
                    + " ORDER BY e.import_id DESC, e.line LIMIT 1",
                newest.origin())
            .query((row, n) -> new CorrectedRow(row.getInt(1), row.getString(2), row.getInt(3)))
            .optional();
    return new Step(
        newest.id(), newest.origin(), condition, describe(newest, condition, first), first);
  }

  private String describe(Correction newest, String condition, Optional<CorrectedRow> first) {
    // One choice may be stored twice: for all rows, and for a row that had a correction of its own.
    int choices =
        database.number(
            "SELECT COUNT(*) FROM correction c WHERE "
                + condition
                + " AND "
                + UNDOABLE
                + " AND NOT ("
                + Target.IS_ONE_ROW
                + " AND EXISTS (SELECT 1 FROM correction w WHERE w.origin = c.origin AND w.question"
                + " = c.question AND w.scope NOT LIKE 'row %'))",
            newest.origin());
    if (choices > 1) {
      return "the " + choices + " corrections" + first.map(row -> " to " + row.list).orElse("");
    }
    String where = first.map(row -> " at line " + row.line + " of " + row.list).orElse("");
    byte[] question = newest.target().question().bytes();
    String asked =
        database
            .texts(
                "SELECT asked FROM entry WHERE asked IS NOT NULL AND question = ? LIMIT 1",
                (Object) question)
            .stream()
            .map(json -> Json.read(json, Question.class).label())
            .findFirst()
            .orElse("a row");
    if (newest.wanted() == null) {
      return "the skipping of " + asked + where;
    }
    String film =
        database
            .sql(
                "SELECT m.Name, m.Year FROM outcome o JOIN movie m ON m.ImdbId = o.imdb_id WHERE"
                    + " o.question = ? AND o.variant = ?",
                question,
                newest.outcomeKey().variant())
            .query(
                (row, n) ->
                    row.getString(1)
                        + (row.getString(2) == null ? "" : " (" + row.getString(2) + ")"))
            .optional()
            .orElse(newest.film());
    return "the correction of " + asked + " to " + film + where;
  }

  /** Takes a step back a chunk at a time, so that other writes can go on. */
  public Undone undo(Step step) {
    Affected all = Affected.NONE;
    for (List<Correction> some = next(step); !some.isEmpty(); some = next(step)) {
      List<Correction> chunk = some;
      all = all.and(database.write(Lock.EXCLUSIVE, () -> takeBack(chunk)));
    }
    staleFilms.update(Lock.EXCLUSIVE);
    return new Undone(step.description, corrector.toFollow(all, List.of()));
  }

  private List<Correction> next(Step step) {
    return database
        .sql(
            "SELECT * FROM correction c WHERE "
                + step.condition
                + " AND c.state IN ('waiting', 'applied') LIMIT 500",
            step.origin)
        .query((row, n) -> Correction.read(row))
        .list();
  }

  private Affected takeBack(List<Correction> corrections) {
    database.update(
        "UPDATE correction SET state = 'undone' WHERE id IN "
            + Sql.ids(corrections.stream().map(Correction::id).toList()));
    Set<Hash> questions =
        corrections.stream().map(each -> each.target().question()).collect(toSet());
    // Renews the rows' earlier miss, so that a retry made since does not count it as expired.
    long now = imports.clock().millis();
    database.update(
        """
        UPDATE outcome SET decided_at = ? WHERE question IN %s AND imdb_id IS NULL AND decided_at < ?
        AND NOT EXISTS (SELECT 1 FROM entry e
          WHERE e.question = outcome.question AND e.variant = outcome.variant AND e.corrected_as IS NULL)
        """
            .formatted(Hash.list(questions)),
        now,
        now);
    return rows.update(questions);
  }
}
