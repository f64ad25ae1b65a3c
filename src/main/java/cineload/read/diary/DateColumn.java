package cineload.read.diary;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** What a column that may hold dates has held. */
final class DateColumn {
  /** No country writes the month first in this way. */
  private static final Pattern DOTTED =
      Pattern.compile("\\d\\d\\.\\d\\d\\.\\d{4}.*|\\d\\d\\.\\d\\d\\.\\d\\d");

  final String name;
  final Heading heading;
  final Set<DayOrder> proved = EnumSet.noneOf(DayOrder.class);
  int days;

  /** Cells that look like dates, but give no day. */
  int unreadable;

  /** Dates that depend on the order. */
  int open;

  private int dotted;

  DateColumn(String name, Heading heading) {
    this.name = name;
    this.heading = heading;
  }

  void see(String cell) {
    Optional<WrittenDay> day = WrittenDay.parse(cell);
    if (day.isEmpty()) {
      unreadable += cell.matches(".*\\d\\d.*") && !cell.startsWith("1970-01-01") ? 1 : 0;
      return;
    }
    days++;
    day.get().proves().ifPresent(proved::add);
    if (day.get().read(null).isEmpty()) {
      open++;
      dotted += DOTTED.matcher(cell).matches() ? 1 : 0;
    }
  }

  /** The order that the column's name or its punctuation gives. */
  Optional<DayOrder> stated() {
    return Heading.orderIn(name)
        .or(() -> Optional.of(DayOrder.DMY).filter(any -> open > 0 && dotted == open));
  }
}
