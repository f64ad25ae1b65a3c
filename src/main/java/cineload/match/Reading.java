package cineload.match;

import cineload.film.Kind;
import cineload.title.Question;
import cineload.title.Years;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way to understand a question. Most have one; "True Grit 1969" has two, since the number may
 * be the year or part of the title.
 */
record Reading(
    String title, List<String> otherTitles, @Nullable Integer year, @Nullable Kind kind) {

  private static final Pattern YEAR_LAST = Pattern.compile("(?<title>.+) (?<year>\\d{4})");
  private static final Pattern YEAR_FIRST = Pattern.compile("(?<year>\\d{4}) (?:- )?(?<title>.+)");

  /** The readings of a question, likeliest first. */
  static List<Reading> all(Question question) {
    Reading whole =
        new Reading(question.title(), question.otherTitles(), question.year(), question.kind());
    return whole
        .split(YEAR_LAST)
        .map(split -> whole.year == null ? List.of(split, whole) : List.of(whole, split))
        .or(() -> whole.split(YEAR_FIRST).map(split -> List.of(whole, split)))
        .orElse(List.of(whole));
  }

  private Optional<Reading> split(Pattern pattern) {
    Matcher parts = pattern.matcher(title);
    if (!parts.matches()) {
      return Optional.empty();
    }
    int number = Integer.parseInt(parts.group("year"));
    return (year == null ? Years.isPlausible(number) : year == number)
        ? Optional.of(new Reading(parts.group("title"), otherTitles, number, kind))
        : Optional.empty();
  }

  /**
   * The requests that other titles call for. With no year to go by, the words in brackets may also
   * be the end of the title, as in "Toy Story (3)".
   */
  List<Request> askOtherTitles() {
    Stream<String> joined =
        year == null
            ? otherTitles.stream().limit(1).map(other -> title + " " + other)
            : Stream.empty();
    return Stream.concat(
            joined, otherTitles.stream().filter(other -> year != null || other.length() > 4))
        .map(this::ask)
        .toList();
  }

  Request ask(String name) {
    return Request.title(name, year, kind);
  }

  Request askWithoutYear(String name) {
    return Request.title(name, null, kind);
  }
}
