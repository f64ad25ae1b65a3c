package cineload.match;

import java.util.Locale;

/** How a loaded row was matched to its film. */
public enum Grade {
  /** The row gave the film's IMDb id. */
  ID,
  /** The row has one of the film's titles in full, and the same year or no year. */
  EXACT,
  /** The row's title is shortened or altered, or its year is one off. */
  NEAR,
  /** The user corrected the row. */
  CHOSEN;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
