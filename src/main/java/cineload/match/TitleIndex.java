package cineload.match;

import cineload.film.Episode;
import cineload.film.Film;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A list of all works, with their votes and translated titles. Asking it costs nothing. */
public interface TitleIndex {
  /**
   * The works that have one of these {@link TitleKeys#keys keys}, from one year to another. Of
   * dozens of namesakes only the best known are given, since the rest could neither lead nor rival
   * the leader.
   */
  List<Work> named(Set<String> keys, int firstYear, int lastYear);

  /** Likewise, of any year or of none. */
  default List<Work> named(Set<String> keys) {
    return named(keys, 0, Integer.MAX_VALUE);
  }

  /** The best known of the works with so many votes that have all these words in a title. */
  List<Work> withWords(List<String> words, int leastVotes, int firstYear, int lastYear);

  /** The keys that a slip of the finger could have turned into this one. */
  Set<String> near(String key);

  Optional<Work> byId(String imdbId);

  /** One of its works, with the people and the local name that the other methods leave out. */
  Film withCredits(Film outline);

  /** The episodes of a series that have this folded name. */
  List<Episode> episodes(String seriesId, String key);

  List<Episode> episodes(String seriesId, int season, int number);

  /** A series' last season; 0 if it knows none of its episodes. */
  int lastSeason(String seriesId);

  /** The last year of which it knows films. */
  int latestYear();
}
