package cineload.match;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A list of all works, with their votes and translated titles. Asking it costs nothing. */
public interface TitleIndex {
  /** The works that have one of these {@link Names#keys keys}. */
  List<Work> named(Set<String> keys);

  /** The keys that a slip of the finger could have turned into this one. */
  Set<String> near(String key);

  Optional<Work> byId(String imdbId);

  /** The last year of which it knows films. */
  int latestYear();
}
