package cineload.read.diary;

import static java.util.stream.Collectors.toSet;

import cineload.read.choice.DayOrder;
import cineload.read.choice.ReadOption;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the order of day, month and year in a list's dates. */
final class DateSurvey {
  private DateSurvey() {}

  /**
   * @param used the columns whose dates are read
   * @param all every column of dates, since any may prove the order
   * @param given the order that the user or the source gave, if any
   */
  static DayFormat days(
      List<DateColumn> used,
      Collection<DateColumn> all,
      @Nullable DayOrder given,
      DayFormat zones,
      Doubts doubts) {
    Optional<DateColumn> yearInDoubt =
        used.stream().filter(DateColumn::mayStartWithYear).findFirst();
    DayOrder order = yearInDoubt.isEmpty() ? order(used, all, given, doubts).orElse(null) : given;
    if (yearInDoubt.isPresent() && order == null) {
      doubts.add(
          "The dates in \"%s\" are left out, since the year may stand first or last. %s",
          yearInDoubt.get().name, Doubts.advice(ReadOption.DATE_ORDER, "ymd, dmy or mdy"));
    }
    return new DayFormat(
        order, yearInDoubt.isPresent() && order == null, zones.writtenIn(), zones.localZone());
  }

  /** Finds the order. A list with dates of both orders has none, even if the user gave one. */
  private static Optional<DayOrder> order(
      List<DateColumn> used, Collection<DateColumn> all, @Nullable DayOrder given, Doubts doubts) {
    Set<DayOrder> proved = all.stream().flatMap(column -> column.proved.stream()).collect(toSet());
    Optional<DayOrder> order =
        proved.size() > 1
            ? Optional.empty()
            : proved.stream()
                .findAny()
                .filter(any -> given != DayOrder.YMD)
                .or(() -> Optional.ofNullable(given))
                .or(() -> used.stream().flatMap(column -> column.stated().stream()).findFirst());
    used.stream()
        .filter(column -> order.isEmpty() && column.open > 0)
        .findFirst()
        .ifPresent(
            column ->
                doubts.add(
                    "Dates in \"%s\" such as 03/04/2023 are left out, since either number may be"
                        + " the month. %s",
                    column.name,
                    proved.isEmpty()
                        ? Doubts.advice(ReadOption.DATE_ORDER, "dmy or mdy")
                        : "The file has dates of both orders: write them as 2023-04-03."));
    return order;
  }
}
