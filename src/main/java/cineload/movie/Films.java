package cineload.movie;

import cineload.db.Database;
import cineload.db.Sql;
import cineload.film.Film;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads and updates the table movie. */
public record Films(Database database) {
  public int count() {
    return database.number("SELECT COUNT(*) FROM movie");
  }

  /** Counts the films that have only the index's data and no details from OMDb. */
  public int countWithoutDetails() {
    return database.number("SELECT COUNT(*) FROM movie WHERE DetailsFrom = 'index'");
  }

  public List<Film> withIds(List<String> imdbIds) {
    return select("WHERE ImdbId IN " + Sql.marks(imdbIds), imdbIds.toArray());
  }

  /** When each stored film's details were fetched from OMDb; the epoch for a film without any. */
  public Map<String, Instant> detailsFetchedAt(Collection<String> imdbIds) {
    Map<String, Instant> times = new HashMap<>();
    database.scan(
        "SELECT ImdbId, CASE WHEN DetailsFrom = 'omdb' THEN CAST(FetchedAt AS CHAR) END FROM movie"
            + " WHERE ImdbId IN "
            + Sql.marks(imdbIds),
        row ->
            times.put(
                row.getString(1),
                row.getString(2) == null
                    ? Instant.EPOCH
                    : MovieParameters.instant(row.getString(2))),
        imdbIds.toArray());
    return times;
  }

  /** Updates the columns of these films that a newer index can change. */
  public void updateFromIndex(List<Film> films) {
    database.updateEach(
        "UPDATE movie SET Name = ?, SortName = ?, OriginalName = ?, LocalName = ?, Director = ?,"
            + " Writer = ?, `Cast` = ?, ImdbRating = ?, ImdbVotes = ? WHERE ImdbId = ?",
        films.stream()
            .<@Nullable Object[]>map(
                film ->
                    Sql.row(
                        film.title(),
                        MovieParameters.sortName(film.title()),
                        film.originalName(),
                        film.localName(),
                        film.director(),
                        film.writer(),
                        film.cast(),
                        film.imdbRating(),
                        film.imdbVotes(),
                        film.imdbId()))
            .toList());
    new Facets(database).put(films);
  }

  /** Writes the facets of these films, from what is stored of them. */
  public void deriveFacets(List<String> imdbIds) {
    if (!imdbIds.isEmpty()) {
      new Facets(database).put(withIds(imdbIds));
    }
  }

  /** The next page of ids in sorted order, for going through all films. */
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
}
