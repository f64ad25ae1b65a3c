package cineload.migration;

import cineload.db.Database;
import cineload.db.Dialect;
import cineload.db.Lock;
import cineload.db.Paging;
import cineload.library.StaleFilms;
import cineload.movie.Films;
import cineload.problem.Problem;
import cineload.provider.index.IndexFolder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Checks at each start for what a restored backup may lack. It refuses a database that lacks a
 * table of original data, and rebuilds what can be derived: the caches and the views.
 */
record Repair(Database database, Schema schema, IndexFolder index) {
  private static final Logger LOG = LoggerFactory.getLogger(Repair.class);

  /** The tables that can be made again without loss. */
  private static final Set<String> DERIVED =
      Set.of("movie_facet", "movie_seen", "movie_stale", "movie_refresh");

  /** Refuses a database that lacks any of the wanted tables, except for the derived tables. */
  static void requireFacts(Set<String> present, Set<String> wanted) {
    List<String> lacking =
        wanted.stream()
            .filter(table -> !present.contains(table) && !DERIVED.contains(table))
            .sorted()
            .toList();
    if (!lacking.isEmpty()) {
      throw incomplete("lacks the tables " + String.join(", ", lacking));
    }
  }

  static Problem incomplete(String fault) {
    return Problem.usage(
        "The database %s. Was it restored from a dump that ended early? Nothing was changed. Restore a complete backup."
            .formatted(fault));
  }

  /** Call it once the tables are those of the present version. */
  void run() {
    Set<String> present = schema.names();
    if (!present.containsAll(DERIVED)) {
      database.update("UPDATE cineload SET caches_built = 0");
      schema.createTables();
    }
    if (database.exists(
        "SELECT 1 FROM cineload WHERE caches_built = 0 OR (EXISTS (SELECT 1 FROM outcome o JOIN"
            + " movie m ON m.ImdbId = o.imdb_id) AND NOT EXISTS (SELECT 1 FROM movie_facet))")) {
      rebuildCaches();
    }
    repairViews(present);
  }

  /** Works in chunks, so that other processes can write meanwhile. Starts over after a crash. */
  private void rebuildCaches() {
    Films films = new Films(database);
    Paging.<String>after(last -> films.idsAfter(last.orElse("")))
        .forEach(
            imdbIds ->
                database.inTransaction(
                    Lock.EXCLUSIVE,
                    () -> {
                      films.deriveFacets(imdbIds);
                      new StaleFilms(database, index).deriveHistory(imdbIds);
                    }));
    database.update("UPDATE cineload SET caches_built = 1");
  }

  /**
   * A dump writes the database's name into some views. If it is restored under another name, these
   * views still read the old database.
   */
  private void repairViews(Set<String> present) {
    boolean moved =
        database.dialect() == Dialect.MYSQL
            && database.exists("SELECT 1 FROM cineload WHERE views_made_in <> DATABASE()");
    List<String> faults = new ArrayList<>();
    for (View view : View.values()) {
      boolean exists = present.contains(view.sqlName());
      if (!exists || view.needsMaking(schema, moved)) {
        schema
            .createView(view, exists)
            .ifPresent(cause -> faults.add(view.sqlName() + " (" + cause + ")"));
      }
    }
    if (!faults.isEmpty()) {
      LOG.warn(
          "These views are missing or read the wrong tables, and cineload may not make them: {}."
              + " cineload works without them. To have them, run as an administrator: mysql {} <"
              + " schema.sql",
          String.join(", ", faults),
          StringUtils.substringAfterLast(database.describe(), '/'));
    } else if (database.dialect() == Dialect.MYSQL
        && (moved || database.exists("SELECT 1 FROM cineload WHERE views_made_in IS NULL"))) {
      database.update("UPDATE cineload SET views_made_in = DATABASE()");
    }
  }
}
