package cineload.library;

/**
 * Which films are wanted, and in what order. Empty text and 0 leave a filter out.
 *
 * @param words of the title, the people, the year or the IMDb id
 * @param importId an import that holds the film
 * @param runTime the most minutes
 * @param rating the least on IMDb
 * @param myRating the least of the user's own
 */
public record FilmQuery(
    String words,
    int importId,
    String genre,
    String person,
    int decade,
    int runTime,
    double rating,
    double myRating,
    Seen seen,
    Order order) {
  /** Whether the user has seen a film. */
  public enum Seen {
    ANY,
    YES,
    NO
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

  public static FilmQuery of(String words, int importId, Seen seen) {
    return new FilmQuery(words, importId, "", "", 0, 0, 0, 0, seen, Order.MATCH);
  }
}
