package cineload.film;

import org.jspecify.annotations.Nullable;

/** A short description of a work, shown to a user who has to choose between works. */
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
