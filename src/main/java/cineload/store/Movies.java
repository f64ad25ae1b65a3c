package cineload.store;

import cineload.title.Spelling;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The catalogue of loaded films. */
public final class Movies {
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

  private final Database database;

  public Movies(Database database) {
    this.database = database;
  }

  /** How many films have these words in their title. */
  public int count(String words) {
    return database.read(jdbc -> Sql.number(jdbc, "SELECT COUNT(*)" + MATCHING, pattern(words)));
  }

  public List<Movie> search(String words, Order order, int limit, int offset) {
    String query =
        ("SELECT %1$s FROM movie m JOIN (SELECT id AS chosen %2$s ORDER BY %3$s, id LIMIT ? OFFSET"
                + " ?) AS page ON m.id = page.chosen ORDER BY %3$s, id")
            .formatted(MovieColumn.SELECT, MATCHING, order.clause);
    return database.read(
        jdbc ->
            jdbc.query(query, (row, n) -> MovieColumn.read(row, 1), pattern(words), limit, offset));
  }

  /** The next films in the order of their ids, for reading them all. */
  public List<Movie> after(String imdbId) {
    return database.read(
        jdbc ->
            jdbc.query(
                "SELECT %s FROM movie m WHERE ImdbId > ? ORDER BY ImdbId LIMIT 500"
                    .formatted(MovieColumn.SELECT),
                (row, n) -> MovieColumn.read(row, 1),
                imdbId));
  }

  /** Removes those of these films that no row refers to. Their answers are kept. */
  void removeUnused(Collection<String> imdbIds, Instant now) {
    if (imdbIds.isEmpty()) {
      return;
    }
    database.update(
        jdbc -> {
          Set<String> unused = new HashSet<>(imdbIds);
          jdbc.queryForList(
                  "SELECT imdb_id FROM lookup WHERE imdb_id IN " + Sql.marks(imdbIds),
                  String.class,
                  imdbIds.toArray())
              .forEach(unused::remove);
          for (String id : unused) {
            jdbc.update("DELETE FROM answer WHERE request = ?", id);
            jdbc.update(
                "INSERT INTO answer (request, body, fetched_at)"
                    + " SELECT ImdbId, Raw, ? FROM movie WHERE ImdbId = ?",
                now.toEpochMilli(),
                id);
            jdbc.update("DELETE FROM movie WHERE ImdbId = ?", id);
            // A refresh that waits or is under way would bring the film back.
            jdbc.update(
                "UPDATE lookup SET state = 'skipped', revision = revision + 1 WHERE question = ?",
                Lookup.REFRESH + id);
          }
        });
  }

  private static String pattern(String words) {
    String plain = Spelling.plain(Spelling.clean(words));
    return "%" + plain.replaceAll("[!%_]", "!$0").replace(' ', '%') + "%";
  }
}
