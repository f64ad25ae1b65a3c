package cineload.web;

import cineload.film.Candidate;
import cineload.film.Film;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A film as the pages show it. Empty text stands for a missing value. */
public record Card(
    String imdbId, String title, String year, String poster, String rating, String detail) {
  static Card of(Candidate work) {
    return of(
        work,
        null,
        Objects.toString(work.type(), "")
            + (work.votes() == null
                ? ""
                : String.format(Locale.ROOT, " · %,d votes", work.votes())));
  }

  static Card of(Film film) {
    return of(film.candidate(), film.imdbRating(), film.director());
  }

  private static Card of(Candidate work, @Nullable Double rating, @Nullable String detail) {
    String poster = Objects.toString(work.poster(), "");
    return new Card(
        work.imdbId(),
        work.title(),
        Objects.toString(work.year(), ""),
        poster.matches("https?://\\S+") ? poster : "",
        Objects.toString(rating, ""),
        Objects.toString(detail, ""));
  }

  /** Picks one of the tints that stand in for a missing poster. */
  public int tint() {
    return Math.floorMod(imdbId.hashCode(), 6);
  }
}
