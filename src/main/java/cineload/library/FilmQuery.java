package cineload.library;

import java.util.List;
import java.util.stream.Stream;

/**
 * Which films are wanted, and in what order. Empty text and 0 leave a filter out.
 *
 * @param words of the title, the people, the year or the IMDb id
 * @param inImports each of these imports holds the film
 * @param notInImports none of these does
 * @param runTime the most minutes
 * @param rating the least on IMDb
 * @param myRating the least of the user's own
 * @param watched the year of one of its viewings
 */
public record FilmQuery(
    String words,
    List<Integer> inImports,
    List<Integer> notInImports,
    String genre,
    String person,
    int decade,
    int runTime,
    double rating,
    double myRating,
    Seen seen,
    int watched,
    Type type,
    Order order) {
  /** Whether the user has seen a film. */
  public enum Seen {
    ANY,
    YES,
    NO
  }

  /** An episode that was loaded by its own id counts as part of a series. */
  public enum Type {
    ANY,
    MOVIE,
    SERIES
  }

  /** In each, films that lack the value come last. */
  public enum Order {
    /** An exact title, then titles that hold the words, each by votes; with no words, by title. */
    MATCH,
    TITLE,
    YEAR,
    RATING,
    MINE,
    WATCHED,
    ADDED
  }

  public static FilmQuery of(String words) {
    return new FilmQuery(
        words, List.of(), List.of(), "", "", 0, 0, 0, 0, Seen.ANY, 0, Type.ANY, Order.MATCH);
  }

  public FilmQuery inImport(int id) {
    List<Integer> all = Stream.concat(inImports.stream(), Stream.of(id)).toList();
    return new FilmQuery(
        words,
        all,
        notInImports,
        genre,
        person,
        decade,
        runTime,
        rating,
        myRating,
        seen,
        watched,
        type,
        order);
  }

  public FilmQuery watchedIn(int year) {
    return new FilmQuery(
        words,
        inImports,
        notInImports,
        genre,
        person,
        decade,
        runTime,
        rating,
        myRating,
        seen,
        year,
        type,
        order);
  }

  /** Whether its films or their order depend on the user's history. */
  public boolean usesHistory() {
    return myRating != 0
        || seen != Seen.ANY
        || watched != 0
        || order == Order.MINE
        || order == Order.WATCHED;
  }
}
