package cineload.store;

import static java.time.ZoneOffset.UTC;

import java.time.Clock;
import java.time.LocalDate;

/** How many requests were sent on each UTC day. */
public final class RequestCounts {
  private final Database database;

  public RequestCounts(Database database) {
    this.database = database;
  }

  public int today(Clock clock) {
    return on(LocalDate.ofInstant(clock.instant(), UTC));
  }

  private int on(LocalDate day) {
    return database.read(
        jdbc ->
            Sql.number(
                jdbc, "SELECT MAX(requests) FROM request_count WHERE utc_day = ?", day.toString()));
  }

  /** The most that were sent on one day since the given one. */
  public int mostSince(LocalDate day) {
    return database.read(
        jdbc ->
            Sql.number(
                jdbc,
                "SELECT MAX(requests) FROM request_count WHERE utc_day >= ?",
                day.toString()));
  }

  public void add(LocalDate day, int requests) {
    database.update(
        jdbc -> {
          String update = "UPDATE request_count SET requests = requests + ? WHERE utc_day = ?";
          if (jdbc.update(update, requests, day.toString()) == 0) {
            jdbc.update("INSERT INTO request_count VALUES (?, ?)", day.toString(), requests);
          }
        });
  }

  /** Counts one request, unless the day's limit has been reached. */
  public boolean take(LocalDate day, int limit) {
    return database.write(
        jdbc -> {
          boolean left = on(day) < limit;
          if (left) {
            add(day, 1);
          }
          return left;
        });
  }
}
