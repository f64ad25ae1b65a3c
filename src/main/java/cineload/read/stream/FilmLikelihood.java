package cineload.read.stream;

/** How strongly records claim to be films, going by the names of their fields. */
public enum FilmLikelihood {
  NONE,
  /** Strings or names, which tags and genres are too. */
  WEAK,
  FILMS,
  /** They stand in a list with a name such as "movies". */
  NAMED
}
