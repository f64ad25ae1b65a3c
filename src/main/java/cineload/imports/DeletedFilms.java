package cineload.imports;

import cineload.db.Database;
import cineload.db.Lock;
import cineload.db.Sql;
import java.util.List;

/** Notices the films that the user has deleted from the table movie, so that they load again. */
public record DeletedFilms(Database database, ResultTracker tracker) {
  private static final String OUTCOMES =
      """
       FROM outcome o WHERE o.imdb_id IS NOT NULL AND o.film_deleted = 0
      AND NOT EXISTS (SELECT 1 FROM movie WHERE ImdbId = o.imdb_id)
      AND NOT EXISTS (SELECT 1 FROM movie_removed WHERE ImdbId = o.imdb_id)
      """;

  public int count() {
    return database.number("SELECT COUNT(DISTINCT o.imdb_id)" + OUTCOMES);
  }

  /** Makes the rows of the deleted films pending, and returns the number of rows. */
  public int requeue() {
    int rows = 0;
    while (database.exists("SELECT 1" + OUTCOMES)) {
      rows += database.write(Lock.EXCLUSIVE, this::requeueSome);
    }
    return rows;
  }

  private int requeueSome() {
    List<OutcomeKey> keys =
        database
            .sql("SELECT o.question, o.variant" + OUTCOMES + "LIMIT 500")
            .query((row, n) -> OutcomeKey.read(row, 1))
            .list();
    RowSet rows = RowSet.having(keys);
    tracker.track(
        rows,
        () ->
            database.updateEach(
                "UPDATE outcome SET film_deleted = 1 WHERE question = ? AND variant = ?",
                keys.stream().map(key -> Sql.row(key.question().bytes(), key.variant())).toList()));
    return database.number(RowSql.SELECT + "COUNT(*)" + rows.sql());
  }
}
