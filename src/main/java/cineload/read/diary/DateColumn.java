package cineload.read.diary;

import cineload.read.choice.DayOrder;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Statistics on the cells of a column that may hold dates. */
final class DateColumn {
  /** Dates such as 03.04.2023. No country writes the month first in this form. */
  private static final Pattern DOTTED =
      Pattern.compile("\\d\\d\\.\\d\\d\\.\\d{4}.*|\\d\\d\\.\\d\\d\\.\\d\\d");

  final String name;
  final ColumnMeaning heading;
  final Set<DayOrder> proved = EnumSet.noneOf(DayOrder.class);
  int days;

  /** Cells that look like dates, but give no day. */
  int unreadable;

  /** The number of dates that cannot be read without knowing the order of day and month. */
  int open;

  private int dotted;
  private int early;

  /** The years of dates such as 03/04/05, when read with the year last and with it first. */
  private final IntSummaryStatistics yearsIfLast = new IntSummaryStatistics();

  private final IntSummaryStatistics yearsIfFirst = new IntSummaryStatistics();
  private int spaced;
  private int yearFirstInFull;

  DateColumn(String name, ColumnMeaning heading) {
    this.name = name;
    this.heading = heading;
  }

  void see(String cell) {
    List<WrittenDay> found = WrittenDay.in(cell);
    unreadable +=
        found.isEmpty() && cell.matches("(?s).*\\d\\d.*") && !cell.startsWith("1970-01-01") ? 1 : 0;
    for (WrittenDay day : found) {
      days++;
      early +=
          day.dayFirst().or(day::monthFirst).filter(date -> date.getYear() < 2000).isPresent()
              ? 1
              : 0;
      day.proves().ifPresent(proved::add);
      if (day.read(null).isEmpty()) {
        open++;
        dotted += DOTTED.matcher(cell).matches() ? 1 : 0;
      }
      yearFirstInFull += StringUtils.isNumeric(StringUtils.left(cell, 4)) ? 1 : 0;
      day.shortYearFirst()
          .ifPresent(
              other -> {
                yearsIfFirst.accept(other.getYear());
                yearsIfLast.accept(
                    day.dayFirst().or(day::monthFirst).map(LocalDate::getYear).orElse(0));
                spaced += cell.contains(". ") ? 1 : 0;
              });
    }
  }

  /** Whether many dates are before 2000. Few people have a record of viewings that old. */
  boolean isEarly() {
    return 3 * early > days;
  }

  /** Whether all dates start with a full year, which is rare in a Netflix history. */
  boolean isAllIso() {
    return days > 0 && yearFirstInFull == days;
  }

  /** Whether the dates lie closer together with the year first, or are spaced as in Korea. */
  boolean mayStartWithYear() {
    return days > 0
        && yearsIfFirst.getCount() == days
        && (spaced > 0 || span(yearsIfFirst) < span(yearsIfLast));
  }

  private static int span(IntSummaryStatistics years) {
    return years.getMax() - years.getMin();
  }

  /** The order that the column's name or its punctuation gives. */
  Optional<DayOrder> stated() {
    return ColumnMeaning.orderIn(name)
        .or(() -> Optional.of(DayOrder.DMY).filter(any -> open > 0 && dotted == open));
  }
}
