package cineload.read;

import cineload.read.choice.ReadOption;
import cineload.read.choice.Role;
import cineload.read.choice.Roles;
import cineload.title.Decades;
import cineload.title.Spelling;
import cineload.title.Words;
import cineload.title.Years;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds release years in a column of unknown name, or in the headings of a list. Years of viewing
 * look the same, so a column is used only if its name or its early years point to release.
 */
final class BareYears {
  /** Few people have a record of what they watched before this year. */
  private static final int FIRST_OF_VIEWING = 2000;

  private static final Pattern YEAR = Pattern.compile("\\d{4}(?:[.,]0)?");
  private static final Pattern DATE =
      Pattern.compile(
          "\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?(?:[T (].*)?|\\w{1,9}[-/. ]+\\w{1,9}[-/., ]+\\d{4}(?:"
              + " ?\\(.*)?");

  /** A date with a time of day is not a release date. It may be the date of a post. */
  private static final Pattern TIME_OF_DAY =
      Pattern.compile("(?<![\\d:+-])(?!00:00)\\d\\d?:\\d\\d|T(?!00:00)\\d");

  private static final Pattern OF_RELEASE =
      Pattern.compile("\\b" + Words.anyOf("of_release") + "\\b");
  private static final Pattern NOT_FIRST_RELEASE =
      Pattern.compile("\\b" + Words.anyOf("not_first_release") + "\\b");
  private static final Pattern COUNTER = Pattern.compile("^(?:nr|no)?[#.\\d ]*$|\\bid$|^key$");

  /** Counts of the years and dates in one column. */
  private static final class Tally {
    int filled;
    int years;
    int bareYears;
    int earlyDates;
    boolean early;
    boolean timed;

    void see(String cell) {
      filled++;
      timed = timed || (cell.indexOf(':') > 0 && TIME_OF_DAY.matcher(cell).find());
      boolean bare = YEAR.matcher(cell).matches();
      Optional<Integer> year =
          bare || DATE.matcher(cell).matches() ? Years.inCell(cell) : Optional.empty();
      if (year.isPresent()) {
        years++;
        bareYears += bare ? 1 : 0;
        early |= bare && year.get() < FIRST_OF_VIEWING;
        earlyDates += year.get() < FIRST_OF_VIEWING ? 1 : 0;
      } else if (cell.contains("0") && Decades.is(cell)) {
        years++;
        early = true;
      }
    }

    boolean holdsYears() {
      return 2 * years > filled;
    }

    /** A few early dates prove nothing, since programs write 1970-01-01 for none. */
    boolean isEarly() {
      return early || 3 * earlyDates > years;
    }
  }

  private final Roles given;
  private final Map<String, Tally> tallies = new LinkedHashMap<>();
  private final Set<String> besideYear = new HashSet<>();
  private List<String> names = List.of();
  private List<String> unknown = List.of();

  BareYears(Roles given) {
    this.given = given;
  }

  void see(Row row, Columns columns) {
    if (!names.equals(columns.names)) {
      names = columns.names;
      unknown =
          given.has(Role.YEAR)
              ? List.of()
              : names.stream()
                  .filter(name -> mayHoldYears(name) && !columns.titles.contains(name))
                  .toList();
    }
    if (besideYear.containsAll(unknown)) {
      return;
    }
    if (columns.year(row).isPresent()) {
      besideYear.addAll(unknown);
    } else if (!columns.givesId(row)) {
      for (String name : unknown) {
        String cell = row.cell(name).strip();
        if (!Years.isBlank(cell)) {
          tallies.computeIfAbsent(name, unused -> new Tally()).see(StringUtils.left(cell, 40));
        }
      }
    }
  }

  private static boolean mayHoldYears(String name) {
    String words = Spelling.wordsOfName(name);
    return ColumnName.of(name) == ColumnName.OTHER
        && !ColumnName.deniesRelease(words)
        && !COUNTER.matcher(words).find();
  }

  /** Gives the year role to the column of release years, if there is exactly one. */
  Roles roles() {
    List<String> found = ofRelease();
    return found.size() == 1 ? Roles.of(Role.YEAR, found.get(0)) : Roles.NONE;
  }

  /** A note for the user about a column of years that is not used. */
  Optional<String> doubt() {
    return where((name, tally) -> 2 * tally.bareYears > tally.filled && ofRelease().size() != 1)
        .stream()
        .findFirst()
        .map(
            column ->
                "The years in \"%s\" are not used. If they are those of release, %s."
                    .formatted(column, ReadOption.YEAR_COLUMN.advice('"' + column + '"')));
  }

  private List<String> ofRelease() {
    return where(
        (name, tally) ->
            tally.holdsYears()
                && (tally.isEarly()
                    || isNestedYear(name)
                    || (speaksOfRelease(name) && !tally.timed)));
  }

  private List<String> where(BiPredicate<String, Tally> test) {
    return tallies.entrySet().stream()
        .filter(
            each ->
                !besideYear.contains(each.getKey()) && test.test(each.getKey(), each.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private static boolean speaksOfRelease(String name) {
    String words = Spelling.wordsOfName(name);
    return OF_RELEASE.matcher(words).find() && !NOT_FIRST_RELEASE.matcher(words).find();
  }

  private static boolean isNestedYear(String name) {
    ColumnName role = ColumnName.of(StringUtils.substringAfterLast(name, '.'));
    return role == ColumnName.YEAR || role == ColumnName.RELEASE_DATE;
  }
}
