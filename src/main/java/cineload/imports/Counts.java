package cineload.imports;

import static java.util.stream.Collectors.joining;

import cineload.match.Status;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;

/** How many rows stand where. */
public record Counts(Map<Status, Long> byStatus) {
  /** The rows that the worker has yet to count are pending too. */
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

  public long of(Status status) {
    return byStatus.getOrDefault(status, 0L);
  }

  public long reported(Status status) {
    return of(status) + (status == Status.SKIPPED ? of(Status.NO_FILM) : 0);
  }

  public long total() {
    return byStatus.values().stream().mapToLong(Long::longValue).sum();
  }

  public long pending() {
    return of(Status.PENDING);
  }

  /** Rows that have ended without a film, and that the user has not skipped. */
  public long misses() {
    return total() - pending() - of(Status.LOADED) - of(Status.NO_FILM);
  }

  /** Such as "1 row" or "6 rows". */
  public static String rows(long count) {
    return count + (count == 1 ? " row" : " rows");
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
