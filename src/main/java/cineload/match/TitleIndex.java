package cineload.match;

import cineload.film.Episode;
import cineload.film.Film;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A local index of works, with their votes and translated titles. Lookups cost no requests. */
public interface TitleIndex {
  /**
   * The works in this range of years that have one of these {@link TitleKeys#keys keys}. If a key
   * has dozens of works, only the best known are returned, since the rest could not affect the
   * verdict.
   */
  List<Work> named(Set<String> keys, int firstYear, int lastYear);

  /** The works that have one of these keys, whatever their year. */
  default List<Work> named(Set<String> keys) {
    return named(keys, 0, Integer.MAX_VALUE);
  }

  /** The best-known works that have all these words in a title and at least {@code leastVotes}. */
  List<Work> withWords(List<String> words, int leastVotes, int firstYear, int lastYear);

  /** The keys that differ from this one by a typo or two. */
  Set<String> near(String key);

  Optional<Work> byId(String imdbId);

  /** Adds the credits and the local name, which the other methods leave out. */
  Film withCredits(Film outline);

  /** The episodes of a series that have this folded name. */
  List<Episode> episodes(String seriesId, String key);

  List<Episode> episodes(String seriesId, int season, int number);

  /** The last season of a series, or 0 if the index has none of its episodes. */
  int lastSeason(String seriesId);

  /** The latest year in which the index has a work with votes. */
  int latestYear();
}
