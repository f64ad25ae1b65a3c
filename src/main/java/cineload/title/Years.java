package cineload.title;

import java.time.LocalDate;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads years of release. */
public final class Years {
  /** A later number belongs to the title, as in "Blade Runner 2049". */
  private static final int LATEST = 2045;

  private static final int EARLIEST = 1874;
  private static final Pattern IN_CELL =
      Pattern.compile("(?<!\\d)([12])[ ,.']?(\\d{3})(?=\\D|$|[01]\\d[0-3]\\d$)");

  /**
   * A two-digit year, as in "15-Dec-95" or "'53". Guessing the wrong century can miss the right
   * film, but does not load a wrong one.
   */
  private static final Pattern SHORT_DATE =
      Pattern.compile("(?:\\d{1,2}(?:[./]\\d{1,2}[./]|-\\p{L}{3}-)|['’‘])(\\d\\d)");

  private static final Pattern EXCLUDED =
      Pattern.compile(
          "(?iu)(?<!\\p{L})%1$s[ -]?(?:the |in |from )?%2$s|(?<!\\d)%2$s ?%3$s"
              .formatted(
                  Words.anyOf("year.not_after"),
                  "(?:\\d{4}|'\\d\\d|\\d0(?='?s))(?:'?s|er)?(?!\\d)",
                  Words.anyOf("year.not_before")));

  private static final Pattern DAY_NUMBER = Pattern.compile("[1-4]\\d{4}|[3-9]\\d{3}");
  private static final Pattern NONE =
      Pattern.compile(
          "(?i)[-?.0 ]*|\\\\N|#?n/?a|#[a-z/0]+[!?]|null|none|nan|tb[adc]|unknown|unbekannt");

  private Years() {}

  public static boolean isPlausible(int year) {
    return year >= EARLIEST && year <= LATEST;
  }

  /** The year in a cell such as "1995", "1995.0", "2008-2013" or "15 Dec 1995". */
  public static Optional<Integer> inCell(String cell) {
    if (cell.length() <= 4 && NumberUtils.isDigits(cell)) {
      return Optional.of(Integer.valueOf(cell)).filter(Years::isPlausible);
    }
    Matcher date = SHORT_DATE.matcher(cell);
    if (date.matches()) {
      int year = Integer.parseInt(date.group(1));
      return Optional.of(year + (year < 30 ? 2000 : 1900));
    }
    return IN_CELL
        .matcher(cell)
        .results()
        .map(found -> Integer.valueOf(found.group(1) + found.group(2)))
        .filter(Years::isPlausible)
        .findFirst();
  }

  /** Whether the last word of a title may be its year, as in "Heat 1995". */
  public static boolean endsTitle(String title) {
    return inCell(StringUtils.substringAfterLast(title, ' ')).isPresent();
  }

  /** The text without the years and decades that it rules out, as in "before 2014". */
  public static String withoutExcluded(String text) {
    return text.length() < 5 ? text : EXCLUDED.matcher(text).replaceAll("");
  }

  /** The year of a spreadsheet's serial date, which is a count of days such as 35048. */
  public static Optional<Integer> ofDayNumber(String cell) {
    return DAY_NUMBER.matcher(cell).matches()
        ? Optional.of(dayOf(cell).getYear())
        : Optional.empty();
  }

  public static LocalDate dayOf(String dayNumber) {
    return LocalDate.of(1899, 12, 30).plusDays(Integer.parseInt(dayNumber));
  }

  /** Whether a cell is one of the usual ways to say that there is no value. */
  public static boolean isBlank(String cell) {
    return NONE.matcher(cell).matches();
  }
}
