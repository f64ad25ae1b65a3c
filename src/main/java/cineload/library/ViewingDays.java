package cineload.library;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The column movie_seen.days, which filters search. It has the day of each viewing, followed by "+"
 * for a rewatch and otherwise by a space.
 */
final class ViewingDays {
  private static final String ANY_DAY = "____-__-__";

  private ViewingDays() {}

  static String write(List<Viewing> viewings) {
    return viewings.stream()
        .map(each -> each.day() + (each.rewatch() ? "+" : " "))
        .collect(joining());
  }

  /** The year of each viewing. */
  static IntStream years(String days) {
    return IntStream.iterate(0, at -> at < days.length(), at -> at + ANY_DAY.length() + 1)
        .map(at -> Integer.parseInt(days, at, at + 4, 10));
  }

  /**
   * A pattern for LIKE.
   *
   * @param period a year or a month; empty for any time
   * @param rewatch "yes" or "no"; empty for either
   */
  static String pattern(String period, String rewatch) {
    String mark = rewatch.isEmpty() ? "" : rewatch.equals("yes") ? "+" : " ";
    return "%" + period + ANY_DAY.substring(period.length()) + mark + "%";
  }
}
