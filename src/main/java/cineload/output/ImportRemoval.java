package cineload.output;

import cineload.correction.Corrections;
import cineload.db.Database;
import cineload.db.Hash;
import cineload.db.Lock;
import cineload.db.Sql;
import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.imports.OutcomeKey;
import cineload.imports.Replacements;
import cineload.imports.RowSet;
import cineload.imports.RowSql;
import cineload.library.StaleFilms;
import cineload.movie.RemovedFilms;
import cineload.movie.UserAdditions;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.FileUtils;

/** Removes imports, with their rows and the films that no other import has. Paid answers stay. */
public record ImportRemoval(
    Database database,
    Imports imports,
    Corrections corrections,
    Replacements replacements,
    StaleFilms staleFilms,
    ResultFiles files) {
  private static final int LINES_AT_ONCE = 1000;

  /** How many films would be removed with these imports. */
  public int films(List<Import> removed) {
    String ids = Sql.ids(removed.stream().map(Import::id).toList());
    return database.number(
        RowSql.SELECT
            + "COUNT(DISTINCT m.ImdbId)"
            + new RowSet("PRIMARY", "e.import_id IN " + ids)
                .and("NOT " + RowSql.anyRowHas("m.ImdbId", "e.import_id NOT IN " + ids))
                .and(new UserAdditions(database).none())
                .sql("CROSS JOIN movie m ON m.ImdbId = o.imdb_id"));
  }

  /** Hides the import at once, then deletes its rows in chunks, so that other writes can go on. */
  public void remove(Import of) {

    database.write(
        Lock.EXCLUSIVE,
        () ->
            database.update(
                "UPDATE import SET state = 'forgotten', fingerprint = ?, revision = revision + 1"
                    + " WHERE id = ?",
                "forgotten:" + of.id(),
                of.id()));
    sweep();
  }

  /** Erases the copies of removed rows that are still in the database's log. */
  public void eraseTraces() {
    database.emptyLog();
  }

  /** Deletes what is left of forgotten imports, such as after a crash. */
  public void sweep() {
    for (Import of : imports.forgotten()) {
      int id = of.id();
      replacements.remove(id);
      // A file may have been published while the import was being forgotten.
      files.unchanged(of).forEach(file -> FileUtils.deleteQuietly(file.toFile()));
      boolean more = true;
      while (more) {
        more = database.write(Lock.EXCLUSIVE, () -> removeSomeRows(id));
      }
      staleFilms.update(Lock.EXCLUSIVE);
      database.inTransaction(
          Lock.EXCLUSIVE,
          () -> {
            new RemovedFilms(database).deleteUnusedFromIndex();
            database.update("DELETE FROM import WHERE id = ?", id);
          });
    }
  }

  private boolean removeSomeRows(int id) {
    int last =
        database.number(
            "SELECT MAX(line) FROM (SELECT line FROM entry WHERE import_id = ? ORDER BY line LIMIT"
                + " ?) chunk",
            id,
            LINES_AT_ONCE);
    String rows = " WHERE import_id = " + id + " AND line <= " + last;
    Set<Hash> questions = database.hashes("SELECT question FROM entry" + rows);
    String those = " question IN " + Hash.list(questions);
    database.update(
        "REPLACE INTO movie_stale (ImdbId) SELECT DISTINCT imdb_id FROM outcome WHERE imdb_id IS"
            + " NOT NULL AND"
            + those);
    database.update("DELETE FROM entry" + rows);
    database.update("DELETE FROM delivery" + rows);
    corrections.dropOrphans(questions);
    // The outcomes of the remaining corrections stay, in case a later list has the same question.
    database.update(
        "DELETE FROM outcome WHERE variant NOT "
            + OutcomeKey.OF_CORRECTION
            + " AND NOT EXISTS (SELECT 1 FROM"
            + " entry e WHERE e.question = outcome.question AND e.variant = outcome.variant) AND"
            + those);
    return last > 0;
  }
}
