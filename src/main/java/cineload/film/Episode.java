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
}
