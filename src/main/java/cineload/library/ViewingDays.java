package cineload.library;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Writes and searches the columns of movie_seen that hold days separated by spaces. */
final class ViewingDays {
  private static final String ANY_DAY = "____-__-__";

  private ViewingDays() {}

  static String write(List<Viewing> viewings, Predicate<Viewing> which) {
    return viewings.stream().filter(which).map(Viewing::day).collect(joining(" "));
  }

  /** The year of each viewing. */
  static IntStream years(String days) {
    return IntStream.iterate(0, at -> at < days.length(), at -> at + ANY_DAY.length() + 1)
        .map(at -> Integer.parseInt(days, at, at + 4, 10));
  }

  /**
   * A pattern for LIKE that finds a day in a year or a month, or any day if the period is empty.
   */
  static String pattern(String period) {
    return "%" + period + ANY_DAY.substring(period.length()) + "%";
  }
}
