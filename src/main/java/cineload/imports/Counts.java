package cineload.imports;

import static java.util.stream.Collectors.joining;

import cineload.match.Status;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The number of rows with each status. */
public record Counts(Map<Status, Long> byStatus) {
  /** Rows that the worker has not counted yet are reported as pending. */
  static Counts read(ResultSet row) throws SQLException {
    Map<Status, Long> counts = new EnumMap<>(Status.class);
    long pending = row.getLong("total");
    for (Status status : EnumSet.complementOf(EnumSet.of(Status.PENDING))) {
      counts.put(status, row.getLong(status.word()));
      pending -= row.getLong(status.word());
    }
    counts.put(Status.PENDING, pending);
    return new Counts(counts);
  }

  public static Counts sum(List<Import> imports) {
    Map<Status, Long> sum = new EnumMap<>(Status.class);
    imports.forEach(
        each ->
            each.counts().byStatus.forEach((status, rows) -> sum.merge(status, rows, Long::sum)));
    return new Counts(sum);
  }

  public long of(Status status) {
    return byStatus.getOrDefault(status, 0L);
  }

  public long reported(Status status) {
    return Stream.of(Status.values())
        .filter(each -> each.reported() == status)
        .mapToLong(this::of)
        .sum();
  }

  public long total() {
    return byStatus.values().stream().mapToLong(Long::longValue).sum();
  }

  /** Rows that are not settled: those that are pending, and those that wait for details. */
  public long waiting() {
    return of(Status.PENDING) + of(Status.IDENTIFIED);
  }

  /** Rows that have ended without a film, and that the user has not skipped. */
  public long misses() {
    return total() - waiting() - of(Status.LOADED) - of(Status.NO_FILM);
  }

  /** Such as "1 row" or "6 rows". */
  public static String rows(long count) {
    return number(count, "row");
  }

  /** Such as "1 film" or "6 films". */
  public static String number(long count, String thing) {
    return count + " " + thing + (count == 1 ? "" : "s");
  }

  /** Such as "6 rows: 5 loaded, 1 not found". */
  public String describe() {
    return rows(total())
        + ": "
        + Status.REPORTED.stream()
            .filter(status -> status == Status.LOADED || reported(status) > 0)
            .map(status -> reported(status) + " " + status.label())
            .collect(joining(", "));
  }
}
