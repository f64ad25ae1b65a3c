package cineload.match;

import java.util.Locale;

/** How a loaded row came by its film. */
public enum Grade {
  /** The row gave its IMDb id. */
  ID,
  /** The row has one of its names in full, and no other year. */
  EXACT,
  /** The row's title is shortened or altered, or its year is one off. */
  NEAR,
  /** The user corrected the row. */
  CHOSEN;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
