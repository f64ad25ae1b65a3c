package cineload.db.films;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import cineload.db.Database;
import cineload.db.Keys;
import cineload.db.Sql;
import cineload.film.Film;
import java.time.Clock;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The table movie. */
public record Films(Database database, Clock clock) {
  public int count() {
    return database.number("SELECT COUNT(*) FROM movie");
  }

  /** How many have only what the index knows. */
  public int countWithoutDetails() {
    return database.number("SELECT COUNT(*) FROM movie WHERE DetailsFrom = 'index'");
  }

  /** Writes the facets of these films, from what is stored of them. */
  public void deriveFacets(List<String> imdbIds) {
    if (!imdbIds.isEmpty()) {
      database.inTransaction(
          () ->
              new Facets(database)
                  .put(select("WHERE ImdbId IN " + Sql.marks(imdbIds), imdbIds.toArray())));
    }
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
            : database.texts(
                "SELECT ImdbId FROM movie WHERE ImdbId IN " + Sql.marks(imdbIds),
                imdbIds.toArray()));
  }

  /**
   * Removes those of these films that no row and no foreign key refers to. Their answers are kept.
   */
  public void removeUnused(Collection<String> imdbIds) {
    if (imdbIds.isEmpty()) {
      return;
    }
    List<String> unused =
        database.texts(
            "SELECT ImdbId FROM movie m WHERE NOT EXISTS (SELECT 1 FROM lookup WHERE imdb_id ="
                + " m.ImdbId)"
                + new ForeignKeys(database).holdNot()
                + " AND ImdbId IN "
                + Sql.marks(imdbIds),
            imdbIds.toArray());
    String those = " IN " + Sql.marks(unused);
    database.update(
        "REPLACE INTO answer (request, body, fetched_at) SELECT ImdbId, Raw, "
            + clock.millis()
            + " FROM movie WHERE DetailsFrom = 'omdb' AND ImdbId"
            + those,
        unused.toArray());
    // A key from another database may hold one too.
    database.update("DELETE /*! IGNORE */ FROM movie WHERE ImdbId" + those, unused.toArray());
    new Facets(database).drop(imdbIds);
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
    List<String> id = List.of(requireNonNull(film.get("ImdbId")));
    if (storedAmong(id).isEmpty()) {
      database.update(
          "INSERT INTO movie (`" + String.join("`, `", columns) + "`) VALUES " + Sql.marks(columns),
          columns.stream().map(film::get).toArray());
      deriveFacets(id);
    }
  }
}
