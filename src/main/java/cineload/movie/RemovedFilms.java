package cineload.movie;

import static java.util.stream.Collectors.joining;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Sql;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Moves films out of the table movie and back. A film returns with the id and the values that it
 * had. Call these methods in a transaction.
 */
public record RemovedFilms(Database database) {
  private static final List<String> OWN_COLUMNS =
      List.of("ImdbId", "FetchedAt", "Raw", "DetailsFrom");

  /** Removes these films, except those that the user has added something to. */
  public void remove(Collection<String> imdbIds) {
    if (imdbIds.isEmpty()) {
      return;
    }
    List<String> removed = new ArrayList<>();
    // One at a time, since a film may be large.
    for (String imdbId :
        database.texts(
            "SELECT ImdbId FROM movie m WHERE "
                + new UserAdditions(database).none()
                + " AND ImdbId IN "
                + Sql.marks(imdbIds),
            imdbIds.toArray())) {
      Map<String, String> film = columnsOf(imdbId);
      // A foreign key from another database may prevent the delete.
      if (database.update("DELETE /*! IGNORE */ FROM movie WHERE ImdbId = ?", imdbId) > 0) {
        keep(film);
        removed.add(imdbId);
      }
    }
    for (String table : List.of("movie_facet", "movie_refresh")) {
      database.update(
          "DELETE FROM " + table + " WHERE ImdbId IN " + Sql.marks(removed), removed.toArray());
    }
  }

  private Map<String, String> columnsOf(String imdbId) {
    List<String> columns = Stream.concat(Stream.of("id"), FilmColumn.STORED.stream()).toList();
    Map<String, String> film = new HashMap<>();
    database.scan(
        columns.stream()
            .map(column -> "CAST(`" + column + "` AS CHAR)")
            .collect(joining(", ", "SELECT ", " FROM movie WHERE ImdbId = ?")),
        row -> {
          for (int index = 0; index < columns.size(); index++) {
            film.put(columns.get(index), row.getString(index + 1));
          }
        },
        imdbId);
    film.values().removeIf(Objects::isNull);
    return film;
  }

  /** Stores a film in movie_removed. The map has the text of each of its columns. */
  public void keep(Map<String, String> film) {
    Map<String, String> others = new TreeMap<>(film);
    List<@Nullable Object> values = new ArrayList<>();
    OWN_COLUMNS.forEach(column -> values.add(others.remove(column)));
    values.add(others.remove("id"));
    values.add(Json.write(others));
    database.update(
        "REPLACE INTO movie_removed (%s, movie_id, other_columns) VALUES %s"
            .formatted(String.join(", ", OWN_COLUMNS), Sql.marks(values)),
        values.toArray());
  }

  /** Moves these films back into movie, if they are in movie_removed. */
  public void restore(Collection<String> imdbIds) {
    if (imdbIds.isEmpty() || database.isEmpty("movie_removed")) {
      return;
    }
    List<String> removed =
        database.texts(
            "SELECT ImdbId FROM movie_removed WHERE ImdbId IN " + Sql.marks(imdbIds),
            imdbIds.toArray());
    removed.forEach(this::restore);
    new Films(database).deriveFacets(removed);
  }

  /** If another film has taken its numeric id, the restored film gets a new one. */
  private void restore(String imdbId) {
    Map<String, String> others =
        Json.read(
            database
                .texts("SELECT other_columns FROM movie_removed WHERE ImdbId = ?", imdbId)
                .get(0),
            Json.CELLS);
    database.update(
        """
        INSERT INTO movie (id, %1$s, %2$s)
        SELECT CASE WHEN taken.id IS NULL THEN r.movie_id END, r.%3$s, %4$s
        FROM movie_removed r LEFT JOIN movie taken ON taken.id = r.movie_id
        LEFT JOIN movie same ON same.ImdbId = r.ImdbId
        WHERE same.id IS NULL AND r.ImdbId = ?
        """
            .formatted(
                String.join(", ", OWN_COLUMNS),
                others.keySet().stream().map(Sql::name).collect(joining(", ")),
                String.join(", r.", OWN_COLUMNS),
                StringUtils.repeat("?", ", ", others.size())),
        Stream.concat(others.values().stream(), Stream.of(imdbId)).toArray());
    database.update("DELETE FROM movie_removed WHERE ImdbId = ?", imdbId);
  }

  /** Deletes the removed films that have no details from OMDb and that no outcome refers to. */
  public void deleteUnusedFromIndex() {
    database.update(
        "DELETE FROM movie_removed WHERE DetailsFrom = 'index' AND NOT EXISTS (SELECT 1 FROM"
            + " outcome WHERE imdb_id = movie_removed.ImdbId)");
  }
}
