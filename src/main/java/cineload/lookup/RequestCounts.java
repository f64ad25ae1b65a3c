package cineload.lookup;

import static java.time.ZoneOffset.UTC;

import cineload.db.Database;
import cineload.db.Lock;
import java.time.Clock;
import java.time.LocalDate;

/** How many requests were sent on each UTC day. */
public record RequestCounts(Database database) {

  public int today(Clock clock) {
    return on(LocalDate.ofInstant(clock.instant(), UTC));
  }

  private int on(LocalDate day) {
    return database.number("SELECT requests FROM request_count WHERE utc_day = ?", day.toString());
  }

  /** The most that were sent on one day since the given one. */
  public int mostSince(LocalDate day) {
    return database.number(
        "SELECT MAX(requests) FROM request_count WHERE utc_day >= ?", day.toString());
  }

  /** Adds as many of the requests as fit under the day's limit, and returns the number added. */
  public int add(LocalDate day, int requests, int limit) {
    return database.write(
        Lock.SHARED,
        () -> {
          int before = on(day);
          int added = Math.min(requests, Math.max(0, limit - before));
          database.update(
              "REPLACE INTO request_count (utc_day, requests) VALUES (?, ?)",
              day.toString(),
              before + added);
          return added;
        });
  }
}
