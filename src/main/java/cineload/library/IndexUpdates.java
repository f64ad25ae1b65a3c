package cineload.library;

import cineload.db.Database;
import cineload.db.Lock;
import cineload.db.Paging;
import cineload.film.Film;
import cineload.film.Kind;
import cineload.movie.Films;
import cineload.provider.index.IndexFile;
import cineload.provider.index.IndexFolder;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Gives the stored films what a new index knows: ratings, votes, other names, people and episodes.
 */
public record IndexUpdates(Database database, IndexFolder index, StaleFilms staleFilms) {
  /**
   * Does nothing unless the index or the region has changed since the last run. An interrupted run
   * starts again from the beginning.
   *
   * @return how many films it has changed
   */
  public int runIfDue() {
    long date = index.builtAt().map(Instant::toEpochMilli).orElse(0L);
    String region = index.region();
    if (date == 0
        || !database.exists(
            "SELECT 1 FROM cineload WHERE updated_with < ? OR ? NOT IN ('', COALESCE(region, ''))",
            date,
            region)) {
      return 0;
    }
    Films films = new Films(database);
    int changed =
        Paging.<String>after(last -> films.idsAfter(last.orElse("")))
            .mapToInt(imdbIds -> database.write(Lock.EXCLUSIVE, () -> update(films, imdbIds)))
            .sum();

    database.update(
        "UPDATE cineload SET updated_with = ?, region = COALESCE(NULLIF(?, ''), region)",
        date,
        region);
    return changed;
  }

  private int update(Films films, List<String> imdbIds) {
    Optional<IndexFile> titles = index.current();
    List<Film> stored = films.withIds(imdbIds);
    List<Film> changed =
        stored.stream()
            .flatMap(
                film ->
                    titles
                        .map(all -> completed(film, all))
                        .filter(now -> !now.equals(film))
                        .stream())
            .toList();
    films.updateFromIndex(changed);
    staleFilms.lookUpEpisodesAgain(
        stored.stream().filter(film -> film.is(Kind.SERIES)).map(Film::imdbId).toList());
    return changed.size();
  }

  /** If a region is set, the stored local name is dropped, as it may be from another region. */
  private Film completed(Film film, IndexFile titles) {
    Film own =
        index.region().isEmpty()
            ? film
            : film.withCredits(film.director(), film.writer(), film.cast(), null);
    return titles
        .byId(film.imdbId())
        .map(work -> own.completedBy(titles.withCredits(work.film())))
        .orElse(own);
  }
}
