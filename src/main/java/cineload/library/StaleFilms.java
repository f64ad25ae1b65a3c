package cineload.library;

import cineload.db.Database;
import cineload.db.Lock;
import cineload.db.Paging;
import cineload.db.Sql;
import cineload.imports.RowSql;
import cineload.movie.RemovedFilms;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Works off the films whose rows have changed: it sums up their ratings and viewings anew, and
 * removes those that no row has any more. A film is worked on once, however many of its rows
 * changed.
 */
public record StaleFilms(Database database) {
  private static final int AT_ONCE = 200;

  /**
   * Makes one pass over them, a chunk at a time, so that other work goes on. Returns false if there
   * was none.
   */
  public boolean update(Lock lock) {
    AtomicBoolean any = new AtomicBoolean();
    Paging.<String>after(last -> after(last.orElse("")))
        .forEach(
            imdbIds -> {
              database.inTransaction(lock, () -> update(imdbIds));
              any.set(true);
            });
    return any.get();
  }

  private List<String> after(String imdbId) {
    return database.texts(
        "SELECT ImdbId FROM movie_stale WHERE ImdbId > ? ORDER BY ImdbId LIMIT ?", imdbId, AT_ONCE);
  }

  private void update(List<String> imdbIds) {
    String those = " ImdbId IN " + Sql.marks(imdbIds);
    new History(database).summarise(imdbIds);
    new RemovedFilms(database)
        .remove(
            database.texts(
                "SELECT ImdbId FROM movie_stale s WHERE NOT "
                    + RowSql.anyRowHas("s.ImdbId", "1 = 1")
                    + " AND"
                    + those,
                imdbIds.toArray()));
    database.update("DELETE FROM movie_stale WHERE" + those, imdbIds.toArray());
  }
}
