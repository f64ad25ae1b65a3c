package cineload.web;

import cineload.film.Candidate;
import cineload.store.Movie;
import cineload.store.MovieColumn;
import java.util.Objects;

/** A film as the pages show it. Empty text stands for a missing value. */
public record Card(
    String imdbId, String title, String year, String poster, String rating, String detail) {
  static Card of(Candidate work) {
    return new Card(
        work.imdbId(),
        work.title(),
        Objects.toString(work.year(), ""),
        webAddress(Objects.toString(work.poster(), "")),
        "",
        Objects.toString(work.type(), ""));
  }

  static Card of(Movie movie) {
    return new Card(
        movie.text(MovieColumn.ID),
        movie.text(MovieColumn.TITLE),
        movie.text(MovieColumn.YEAR),
        webAddress(movie.text(MovieColumn.POSTER)),
        movie.text(MovieColumn.IMDB_RATING),
        movie.text(MovieColumn.DIRECTOR));
  }

  /** Picks one of the tints that stand in for a missing poster. */
  public int tint() {
    return Math.floorMod(imdbId.hashCode(), 6);
  }

  private static String webAddress(String poster) {
    return poster.matches("https?://\\S+") ? poster : "";
  }
}
