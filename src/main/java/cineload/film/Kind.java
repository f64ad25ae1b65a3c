package cineload.film;

import java.util.Locale;

/** The types of work that cineload distinguishes. */
public enum Kind {
  MOVIE,
  SERIES,
  EPISODE,
  GAME,
  /** Either a film or a miniseries, for a source such as Letterboxd that lists nothing else. */
  FILM_OR_MINISERIES;

  private final String word = name().toLowerCase(Locale.ROOT).replace('_', ' ');

  /** The name of this kind in files, tables and requests. */
  public String word() {
    return word;
  }
}
