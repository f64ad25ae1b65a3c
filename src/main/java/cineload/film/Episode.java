package cineload.film;

import org.jspecify.annotations.Nullable;

/** An episode of a series, as far as the index or a row knows it. */
public record Episode(
    @Nullable String imdbId,
    @Nullable Integer season,
    @Nullable Integer number,
    @Nullable String name,
    @Nullable Integer year,
    @Nullable Integer minutes) {
  public static final Episode NONE = new Episode(null, null, null, null, null, null);
}
