package cineload.match;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A list of all works, with their votes and translated titles. Asking it costs nothing. */
public interface TitleIndex {
  /**
   * The works that have one of these {@link Names#keys keys}, from one year to another. Of dozens
   * of namesakes only the best known are given, since the rest could neither lead nor rival the
   * leader.
   */
  List<Work> named(Set<String> keys, int firstYear, int lastYear);

  /** Likewise, of any year or of none. */
  default List<Work> named(Set<String> keys) {
    return named(keys, 0, Integer.MAX_VALUE);
  }

  /** The keys that a slip of the finger could have turned into this one. */
  Set<String> near(String key);

  Optional<Work> byId(String imdbId);

  /** The last year of which it knows films. */
  int latestYear();
}
