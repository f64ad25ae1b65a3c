package cineload.movie;

import cineload.db.Database;
import cineload.db.Sql;
import cineload.film.Film;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The table movie. */
public record Films(Database database) {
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
      new Facets(database).put(select("WHERE ImdbId IN " + Sql.marks(imdbIds), imdbIds.toArray()));
    }
  }

  /** The next films in the order of their ids, for reading them all. */
  public List<Film> after(String imdbId) {
    return select("WHERE ImdbId > ? ORDER BY ImdbId LIMIT 500", imdbId);
  }

  /** The next ids in their order, for going through all films. */
  public List<String> idsAfter(String imdbId) {
    return database.texts(
        "SELECT ImdbId FROM movie WHERE ImdbId > ? ORDER BY ImdbId LIMIT 200", imdbId);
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
}
