package cineload.read.stream;

import java.util.List;

/** What the names of fields mean, for formats in which the films must be searched for. */
public interface Vocabulary {
  FilmLikelihood claim(List<String> names);

  /**
   * Whether a record that stands alone is a film. A feed or a site has a title too, but no year.
   */
  boolean isFilmAlone(List<String> names);

  /** Whether a field of this name has a say in which film is meant. */
  boolean knows(String name);

  /** Whether the title index has a known work of just this title. Without an index, none is. */
  boolean isKnownTitle(String title);
}
