package cineload.read.stream;

import java.util.List;

/** What the names of fields mean, for formats in which the films must be searched for. */
public interface Vocabulary {
  FilmLikelihood likelihood(List<String> names);

  /** Whether a single record is a film. A title is not enough, as a feed or a site has one too. */
  boolean isFilmAlone(List<String> names);

  /** Whether a field of this name helps to identify a film. */
  boolean knows(String name);

  /** Whether the title index has a well-known work with this title. False without an index. */
  boolean isKnownTitle(String title);
}
