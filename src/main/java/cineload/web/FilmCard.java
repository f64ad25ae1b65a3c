package cineload.web;

import static java.util.stream.Collectors.joining;

import cineload.correction.FilmFinder;
import cineload.film.Film;
import cineload.library.FilmQuery;
import cineload.library.MyFilm;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A film as the pages show it. Empty text stands for a missing value. */
public record FilmCard(String imdbId, String title, String poster, List<String> facts) {

  /** A card with the year, type, votes and director, which tell films of one title apart. */
  static FilmCard of(FilmFinder.Choice work) {
    return of(
        work,
        joined(work.year(), work.type()),
        work.votes() == null ? null : String.format(Locale.ROOT, "%,d votes", work.votes()));
  }

  /** A card with the user's rating, or the last viewing if the page is sorted by that. */
  static FilmCard of(MyFilm mine, FilmQuery.Order order) {
    Film film = mine.film();
    String history =
        mine.myRating() != null
            ? "My rating " + rating(mine.myRating())
            : mine.seen() ? "Seen" : null;
    return of(
        FilmFinder.Choice.of(film),
        joined(film.year(), film.imdbRating() == null ? null : "★ " + film.imdbRating()),
        order == FilmQuery.Order.WATCHED && mine.lastWatchedOn() != null
            ? "Watched " + mine.lastWatchedOn()
            : history);
  }

  /** Such as "8" or "7.5". */
  static String rating(double value) {
    return String.format(Locale.ROOT, "%.1f", value).replace(".0", "");
  }

  private static FilmCard of(FilmFinder.Choice work, String first, @Nullable String second) {
    String poster = Objects.toString(work.poster(), "");
    return new FilmCard(
        work.imdbId(),
        work.title(),
        poster.matches("https?://\\S+") ? poster : "",
        Stream.of(first, second, work.director()).filter(Objects::nonNull).toList());
  }

  private static String joined(@Nullable Object one, @Nullable Object other) {
    return Stream.of(one, other)
        .filter(Objects::nonNull)
        .map(Object::toString)
        .collect(joining(" · "));
  }

  /** Picks one of the tints that stand in for a missing poster. */
  public int tint() {
    return Math.floorMod(imdbId.hashCode(), 6);
  }
}
