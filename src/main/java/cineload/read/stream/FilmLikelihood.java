package cineload.read.stream;

/** How likely records are to be films, judging by the names of their fields. */
public enum FilmLikelihood {
  NONE,
  /** The records are plain strings or have only a name, so they could also be tags or genres. */
  WEAK,
  FILMS,
  /** The records are in a list with a name such as "movies". */
  NAMED
}
