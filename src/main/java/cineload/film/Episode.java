package cineload.film;

import org.jspecify.annotations.Nullable;

/** An episode of a series. Whatever the index or the row does not give is null. */
public record Episode(
    @Nullable String imdbId,
    @Nullable Integer season,
    @Nullable Integer number,
    @Nullable String name,
    @Nullable Integer year,
    @Nullable Integer minutes) {
  public static final Episode NONE = new Episode(null, null, null, null, null, null);

  /** This episode, with the given name if it has none of its own. */
  public Episode orNamed(String other) {
    return name != null || other.isEmpty()
        ? this
        : new Episode(imdbId, season, number, other, year, minutes);
  }
}
