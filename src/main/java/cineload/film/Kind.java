package cineload.film;

import java.util.Locale;

/** The types of work that are told apart. */
public enum Kind {
  MOVIE,
  SERIES,
  EPISODE,
  GAME,
  /** All that a source such as Letterboxd lists. */
  FILM_OR_MINISERIES;

  /** The word in files, tables and requests. */
  public String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
