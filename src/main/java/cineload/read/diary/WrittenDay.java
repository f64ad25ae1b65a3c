package cineload.read.diary;

import cineload.read.choice.DayOrder;
import cineload.title.Spelling;
import cineload.title.Words;
import cineload.title.Years;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The possible readings of a written date. Only a date with a two-digit year can have the third
 * reading, with the year first.
 */
record WrittenDay(
    Optional<LocalDate> dayFirst,
    Optional<LocalDate> monthFirst,
    Optional<LocalDate> shortYearFirst) {
  private static final Pattern YEAR_FIRST =
      Pattern.compile(
          "(?<!\\d)(\\d{4})(?:[-/.年] ?(\\d\\d?)[-/.月] ?(\\d\\d?)|(\\d\\d)(\\d\\d))(?!\\d)");
  private static final Pattern YEAR_LAST =
      Pattern.compile("(?<!\\d)(\\d\\d?)[-/.] ?(\\d\\d?)[-/.] ?(\\d{4}|\\d\\d)(?!\\d)");
  private static final Pattern TIME = Pattern.compile("\\d\\d?:\\d\\d(:\\d\\d)?( ?[-+]\\d{4})?");
  private static final Pattern DAY_AND_YEAR =
      Pattern.compile("\\D*(\\d\\d?)\\D+(\\d{4}|\\d\\d)(?!\\d)");

  /** A spreadsheet's serial number for a date from 1982 on. */
  private static final Pattern DAY_NUMBER = Pattern.compile("([3-5]\\d{4})([.,]\\d+)?");

  private static final Map<String, Integer> MONTHS = monthNames();

  /** The dates in a cell, except for mere bounds such as "before 2020-01-01". */
  static List<WrittenDay> in(String written) {
    String cell =
        written.isEmpty() || Character.isDigit(written.charAt(0))
            ? written
            : Years.withoutExcluded(written);
    List<WrittenDay> several =
        Stream.of(StringUtils.split(cell, ",;|\n"))
            .flatMap(part -> parse(part.strip()).stream())
            .toList();
    return several.size() > 1 || (several.size() == 1 && !cell.contains(","))
        ? several
        : parse(cell).stream().toList();
  }

  private static Optional<WrittenDay> parse(String cell) {
    Matcher yearLast = YEAR_LAST.matcher(cell);
    if (!YEAR_FIRST.matcher(cell).lookingAt() && yearLast.find()) {
      return Optional.of(
              new WrittenDay(
                  day(yearLast.group(3), yearLast.group(2), yearLast.group(1)),
                  day(yearLast.group(3), yearLast.group(1), yearLast.group(2)),
                  yearLast.group(1).length() == 2 && yearLast.group(3).length() == 2
                      ? day(yearLast.group(1), yearLast.group(2), yearLast.group(3))
                      : Optional.empty()))
          .filter(
              day ->
                  day.dayFirst.isPresent()
                      || day.monthFirst.isPresent()
                      || day.shortYearFirst.isPresent());
    }
    Optional<LocalDate> only =
        yearFirst(cell).or(() -> dayNumber(cell)).or(() -> withMonthName(cell));
    return only.map(any -> new WrittenDay(only, only, Optional.empty()));
  }

  /** The order of day and month, if the date is valid in only one of the two orders. */
  Optional<DayOrder> proves() {
    return dayFirst.isPresent() == monthFirst.isPresent()
        ? Optional.empty()
        : Optional.of(dayFirst.isPresent() ? DayOrder.DMY : DayOrder.MDY);
  }

  /** The day, unless it depends on an order that is not known. */
  Optional<LocalDate> read(@Nullable DayOrder order) {
    if (order == DayOrder.YMD && shortYearFirst.isPresent()) {
      return shortYearFirst;
    }
    DayOrder known = proves().orElse(order == DayOrder.YMD ? null : order);
    if (known == null) {
      return dayFirst.filter(any -> dayFirst.equals(monthFirst));
    }
    return known == DayOrder.DMY ? dayFirst : monthFirst;
  }

  private static Optional<LocalDate> yearFirst(String cell) {
    Matcher date = YEAR_FIRST.matcher(cell);
    if (!date.find()) {
      return Optional.empty();
    }
    int month = date.group(2) == null ? 4 : 2;
    return day(date.group(1), date.group(month), date.group(month + 1));
  }

  private static Optional<LocalDate> dayNumber(String cell) {
    Matcher number = DAY_NUMBER.matcher(cell);
    return number.matches() ? Optional.of(Years.dayOf(number.group(1))) : Optional.empty();
  }

  /** Uses the last month name, since a weekday comes first and "mar" may mean Tuesday. */
  private static Optional<LocalDate> withMonthName(String cell) {
    Matcher numbers = DAY_AND_YEAR.matcher(TIME.matcher(cell).replaceAll(""));
    if (!numbers.lookingAt()) {
      return Optional.empty();
    }
    return Stream.of(Spelling.plain(numbers.group()).split("\\P{L}+", -1))
        .map(MONTHS::get)
        .filter(Objects::nonNull)
        .reduce((earlier, later) -> later)
        .flatMap(month -> day(numbers.group(2), month.toString(), numbers.group(1)));
  }

  /** The date, if plausible. 1970-01-01 is rejected, as programs write it for a missing date. */
  private static Optional<LocalDate> day(String year, String month, String day) {
    int number = Integer.parseInt(year);
    int century = year.length() == 4 ? 0 : Years.isPlausible(2000 + number) ? 2000 : 1900;
    try {
      return Optional.of(
              LocalDate.of(century + number, Integer.parseInt(month), Integer.parseInt(day)))
          .filter(
              date ->
                  date.getYear() > 1900
                      && Years.isPlausible(date.getYear())
                      && !date.equals(LocalDate.EPOCH));
    } catch (DateTimeException noSuchDay) {
      return Optional.empty();
    }
  }

  /** The month names of every language that has a word list, except ambiguous names. */
  private static Map<String, Integer> monthNames() {
    Map<String, Integer> names = new HashMap<>(Map.of("sept", 9));
    for (String language : Words.LANGUAGES) {
      for (Month month : Month.values()) {
        for (TextStyle style :
            List.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT)) {
          names.merge(
              Spelling.letters(month.getDisplayName(style, Locale.forLanguageTag(language))),
              month.getValue(),
              (one, other) -> one.equals(other) ? one : 0);
        }
      }
    }
    names.values().removeIf(month -> month == 0);
    return names;
  }
}
