package cineload.db.films;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import cineload.db.Database;
import cineload.db.Keys;
import cineload.db.Sql;
import cineload.film.Film;
import cineload.title.Spelling;
import java.time.Clock;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

  /** Removes those of these films that no row refers to. Their answers are kept. */
  public void removeUnused(Collection<String> imdbIds) {
    if (imdbIds.isEmpty()) {
      return;
    }
    List<String> unused =
        database
            .sql(
                "SELECT ImdbId FROM movie m WHERE NOT EXISTS (SELECT 1 FROM lookup WHERE imdb_id ="
                    + " m.ImdbId) AND ImdbId IN "
                    + Sql.marks(imdbIds),
                imdbIds.toArray())
            .query((row, n) -> row.getString(1))
            .list();
    String those = " IN " + Sql.marks(unused);
    database.update(
        "REPLACE INTO answer (request, body, fetched_at) SELECT ImdbId, Raw, "
            + clock.millis()
            + " FROM movie WHERE DetailsFrom = 'omdb' AND ImdbId"
            + those,
        unused.toArray());
    database.update("DELETE FROM movie WHERE ImdbId" + those, unused.toArray());
    // A refresh that waits or is under way would bring a film back.
    database.update(
        "UPDATE lookup SET state = 'skipped', revision = revision + 1 WHERE question" + those,
        unused.stream().map(Keys::ofRefresh).toArray());
  }

  /** The columns of films as text, by id, so that {@link #unpack} can put one back as it was. */
  public Map<String, Map<String, String>> pack(Collection<String> imdbIds) {
    Map<String, Map<String, String>> packed = new HashMap<>();
    database
        .sql(
            FilmColumn.STORED.stream()
                    .map(column -> "CAST(`" + column + "` AS CHAR)")
                    .collect(joining(", ", "SELECT ", " FROM movie WHERE ImdbId IN "))
                + Sql.marks(imdbIds),
            imdbIds.toArray())
        .query(
            row -> {
              Map<String, String> film = new HashMap<>();
              for (int index = 0; index < FilmColumn.STORED.size(); index++) {
                film.put(FilmColumn.STORED.get(index), row.getString(index + 1));
              }
              film.values().removeIf(Objects::isNull);
              packed.put(row.getString(1), film);
            });
    return packed;
  }

  public void unpack(Map<String, String> film) {
    List<String> columns = FilmColumn.STORED.stream().filter(film::containsKey).toList();
    if (storedAmong(List.of(requireNonNull(film.get("ImdbId")))).isEmpty()) {
      database.update(
          "INSERT INTO movie (`" + String.join("`, `", columns) + "`) VALUES " + Sql.marks(columns),
          columns.stream().map(film::get).toArray());
    }
  }

  private static String pattern(String words) {
    String plain = Spelling.plain(Spelling.clean(words));
    return "%" + plain.replaceAll("[!%_]", "!$0").replace(' ', '%') + "%";
  }
}
