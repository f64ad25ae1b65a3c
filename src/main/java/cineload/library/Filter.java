package cineload.library;

import static java.util.stream.Collectors.joining;

import cineload.problem.Problem;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.CaseUtils;

/** The URL parameters that filter films, and the values that each accepts. */
public enum Filter {
  /** Words of a title or a name, a year, or an IMDb id. */
  Q,
  LIST,
  NOT_IN,
  GENRE,
  /** A director, writer or actor. */
  PERSON,
  DIRECTOR,
  ACTOR,
  DECADE("\\d{1,4}", "a year, such as 1990"),
  /** The maximum run time in minutes. */
  RUNTIME("\\d{1,9}", "a whole number"),
  /** The minimum IMDb rating. */
  RATING(Filter.NUMBER, "a number, such as 7.5"),
  /** The minimum rating that the user gave. */
  MINE(Filter.NUMBER, "a number, such as 7.5"),
  /** The user's rating, rounded. */
  RATED("\\d{1,2}", "a whole number from 0 to 10"),
  SEEN("yes|no", "yes or no"),
  WATCHED("\\d{4}(-\\d\\d)?", "a year or a month, such as 2024 or 2024-03"),
  /** Whether a viewing was a rewatch. With WATCHED, only viewings in that period count. */
  REWATCH("yes|no", "yes or no"),
  TYPE("movie|series", "movie or series"),
  SORT("title|year|rating|mine|watched|added", "title, year, rating, mine, watched or added");

  private static final String NUMBER = "\\d{1,3}(\\.\\d{1,3})?";
  private static final int LONGEST_TEXT = 300;

  /** Empty if any text will do. */
  private final String pattern;

  private final String expected;

  Filter() {
    this("", "");
  }

  Filter(String pattern, String expected) {
    this.pattern = pattern;
    this.expected = expected;
  }

  /** Its name in an address, such as "notIn". */
  public String parameter() {
    return CaseUtils.toCamelCase(name(), false, '_');
  }

  static Filter named(String parameter) {
    return Stream.of(values())
        .filter(each -> each.parameter().equals(parameter))
        .findFirst()
        .orElseThrow(
            () ->
                Problem.usage(
                    "There is no filter \"%s\". The filters are %s."
                        .formatted(
                            StringUtils.left(parameter, 40),
                            Stream.of(values()).map(Filter::parameter).collect(joining(", ")))));
  }

  /** Validates and normalises a value. Returns nothing if it would filter out no film. */
  Optional<String> read(String given) {
    String value =
        pattern.isEmpty() ? StringUtils.left(given, LONGEST_TEXT) : given.toLowerCase(Locale.ROOT);
    if (value.isEmpty() || (!pattern.isEmpty() && this != RATED && value.matches("0|any|match"))) {
      return Optional.empty();
    } else if (!pattern.isEmpty() && !value.matches(pattern)) {
      throw Problem.usage("\"%s\" must be %s.".formatted(parameter(), expected));
    }
    return Optional.of(value);
  }
}
