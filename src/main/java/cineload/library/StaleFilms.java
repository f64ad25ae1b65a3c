package cineload.library;

import cineload.db.Database;
import cineload.db.Lock;
import cineload.db.Paging;
import cineload.db.Sql;
import cineload.imports.RowSql;
import cineload.movie.RemovedFilms;
import cineload.provider.index.IndexFolder;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Updates the films whose rows have changed: it looks up their episodes, recomputes their ratings
 * and viewings, and removes those that no row has any more. A film is updated once, however many of
 * its rows changed.
 */
public record StaleFilms(Database database, IndexFolder index) {
  private static final int AT_ONCE = 200;

  /**
   * Updates each stale film once, with a transaction per chunk so that other work can go on.
   * Returns false if no film was stale.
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

  /** Recomputes these films' episodes, ratings and viewings. Call it in a transaction. */
  public void deriveHistory(List<String> imdbIds) {
    new RowEpisodes(database, index).update(imdbIds, false);
    new History(database).summarise(imdbIds);
  }

  /** A new index may have the episodes that an earlier one lacked. Call it in a transaction. */
  void lookUpEpisodesAgain(List<String> series) {
    new RowEpisodes(database, index).update(series, true);
    new History(database).summarise(series);
  }

  private List<String> after(String imdbId) {
    return database.texts(
        "SELECT ImdbId FROM movie_stale WHERE ImdbId > ? ORDER BY ImdbId LIMIT ?", imdbId, AT_ONCE);
  }

  private void update(List<String> imdbIds) {
    String those = " ImdbId IN " + Sql.marks(imdbIds);
    deriveHistory(imdbIds);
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
