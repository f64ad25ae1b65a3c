package cineload.db.films;

import cineload.db.Database;
import cineload.db.Keys;
import cineload.db.Sql;
import cineload.film.Film;
import cineload.title.Spelling;
import java.time.Clock;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The catalogue of loaded films. */
public record Films(Database database, Clock clock) {
  /** The orders in which the catalogue can be shown; one narrow index covers them all. */
  public enum Order {
    TITLE("SortName, Year"),
    YEAR("Year DESC, SortName"),
    RATING("ImdbRating DESC, SortName"),
    ADDED("id DESC");

    private final String clause;

    Order(String clause) {
      this.clause = clause;
    }
  }

  private static final String MATCHING = " FROM movie WHERE SortName LIKE ? ESCAPE '!'";

  /** How many films have these words in their title. */
  public int count(String words) {
    return database.number("SELECT COUNT(*)" + MATCHING, pattern(words));
  }

  public List<Film> search(String words, Order order, int limit, int offset) {
    return select(
        "JOIN (SELECT id AS chosen %1$s ORDER BY %2$s, id LIMIT ? OFFSET ?) AS page ON m.id = page.chosen ORDER BY %2$s, id"
            .formatted(MATCHING, order.clause),
        pattern(words),
        limit,
        offset);
  }

  /** The next films in the order of their ids, for reading them all. */
  public List<Film> after(String imdbId) {
    return select("WHERE ImdbId > ? ORDER BY ImdbId LIMIT 500", imdbId);
  }

  private List<Film> select(String clause, Object... values) {
    return database
        .sql("SELECT " + FilmColumn.SELECT + " FROM movie m " + clause, values)
        .query((row, n) -> FilmColumn.read(row))
        .list();
  }

  public Set<String> storedAmong(Collection<String> imdbIds) {
    return new HashSet<>(
        imdbIds.isEmpty()
            ? List.of()
            : database
                .sql(
                    "SELECT ImdbId FROM movie WHERE ImdbId IN " + Sql.marks(imdbIds),
                    imdbIds.toArray())
                .query((row, n) -> row.getString(1))
                .list());
  }

  /** Removes a film unless a row refers to it. Its answer is kept. Call it in a transaction. */
  public void removeIfUnused(String imdbId) {
    if (database.number("SELECT 1 FROM lookup WHERE imdb_id = ? LIMIT 1", imdbId) == 0) {
      database.update(
          "REPLACE INTO answer (request, body, fetched_at) SELECT ImdbId, Raw, ? FROM movie WHERE"
              + " ImdbId = ? AND DetailsFrom = 'omdb'",
          clock.millis(),
          imdbId);
      database.update("DELETE FROM movie WHERE ImdbId = ?", imdbId);
      // A refresh that waits or is under way would bring the film back.
      database.update(
          "UPDATE lookup SET state = 'skipped', revision = revision + 1 WHERE question = ?",
          Keys.ofRefresh(imdbId));
    }
  }

  private static String pattern(String words) {
    String plain = Spelling.plain(Spelling.clean(words));
    return "%" + plain.replaceAll("[!%_]", "!$0").replace(' ', '%') + "%";
  }
}
