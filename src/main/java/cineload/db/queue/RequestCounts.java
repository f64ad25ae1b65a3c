package cineload.db.queue;

import static java.time.ZoneOffset.UTC;

import cineload.db.Database;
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

  /** Counts requests, unless they would pass the day's limit. */
  public boolean add(LocalDate day, int requests, int limit) {
    return database.write(
        () -> {
          long total = (long) on(day) + requests;
          return total <= limit
              && database.update(
                      "REPLACE INTO request_count (utc_day, requests) VALUES (?, ?)",
                      day.toString(),
                      total)
                  > 0;
        });
  }
}
