package cineload.film;

import org.jspecify.annotations.Nullable;

/** Enough of a work for a person to recognise it. */
public record Candidate(
    String imdbId,
    String title,
    @Nullable Integer year,
    @Nullable String type,
    @Nullable String poster,
    @Nullable Integer votes) {

  public String label() {
    return title + (year == null ? "" : " (" + year + ")");
  }
}
