package cineload.db.imports;

import static java.util.stream.Collectors.joining;

import cineload.match.Status;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/** How many rows stand where. */
public record Counts(Map<Status, Long> byStatus) {
  static Counts read(ResultSet row) throws SQLException {
    Map<Status, Long> counts = new EnumMap<>(Status.class);
    for (Status status : Status.values()) {
      counts.put(status, row.getLong(status.word()));
    }
    return new Counts(counts);
  }

  public long of(Status status) {
    return byStatus.getOrDefault(status, 0L);
  }

  public long total() {
    return byStatus.values().stream().mapToLong(Long::longValue).sum();
  }

  public long pending() {
    return of(Status.PENDING);
  }

  /** Rows that have ended without a film. */
  public long misses() {
    return total() - pending() - of(Status.LOADED);
  }

  /** Such as "1 row" or "6 rows". */
  public static String rows(long count) {
    return count + (count == 1 ? " row" : " rows");
  }

  /** Such as "6 rows: 5 loaded, 1 not found". */
  public String describe() {
    return rows(total())
        + ": "
        + Stream.of(Status.values())
            .filter(status -> status == Status.LOADED || of(status) > 0)
            .map(status -> of(status) + " " + status.label())
            .collect(joining(", "));
  }
}
