package cineload.lookup;

import static java.time.ZoneOffset.UTC;
import static java.util.stream.Collectors.joining;

import cineload.config.Settings;
import cineload.imports.Import;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;

/**
 * Estimates when waiting work will be done. The estimate is based on the database, so that every
 * process gives the same one.
 */
public final class Forecast {
  /** Counting a long queue is slow, so a count is cached for this many times the time it took. */
  private static final int KEPT_TIMES = 50;

  private static final Duration OVERDUE = Duration.ofSeconds(30);

  /** When work will be done, as a time and in words. The time is empty if it is unknown. */
  public record Finish(Optional<Instant> at, String words) {
    private static final Finish UNKNOWN =
        new Finish(Optional.empty(), "at a time that cannot be told while lookups are paused");
  }

  private final Settings settings;
  private final RequestCounts requests;
  private final Workload workload;
  private final Clock clock;
  private final InstantSource steady;
  private Workload.Waiting waiting = new Workload.Waiting(Map.of(), 0, 0, 0);
  private Instant keptUntil = Instant.MIN;

  public Forecast(
      Settings settings,
      RequestCounts requests,
      Workload workload,
      Clock clock,
      InstantSource steady) {
    this.settings = settings;
    this.requests = requests;
    this.workload = workload;
    this.clock = clock;
    this.steady = steady;
  }

  /** When an import's last request is made, given the others that take turns with it. */
  public synchronized Optional<Instant> finish(Import of, Optional<Pause> pause) {
    if (!of.isRecorded() || of.counts().waiting() == 0) {
      return Optional.empty();
    }
    Instant start = steady.instant();
    if (start.isAfter(keptUntil)) {
      waiting = workload.waiting();
      keptUntil = start.plus(Duration.between(start, steady.instant()).multipliedBy(KEPT_TIMES));
    }
    Long own = waiting.requests().get(of.id());
    return own == null ? Optional.empty() : after(waiting.requestsWhile(own), pause).at;
  }

  /** When all waiting work will be done. */
  public Finish ofAll(Optional<Pause> pause) {
    return after(workload.waiting().allRequests(), pause);
  }

  /** When a new list that costs this many requests would be done. */
  public Finish ofNewList(long cost, Optional<Pause> pause) {
    return after(workload.waiting().requestsWhile(cost) + cost, pause);
  }

  private Finish after(long count, Optional<Pause> pause) {
    if (pause.filter(p -> !p.isDaily()).isPresent()) {
      return Finish.UNKNOWN;
    }
    LocalDate weekAgo = LocalDate.ofInstant(clock.instant(), UTC).minusDays(7);
    return after(
        count,
        RequestAllowance.of(settings, requests.today(clock), requests.mostSince(weekAgo), pause));
  }

  /** When this many requests would be done, for use before there is a database. */
  public Finish atFirst(long count) {
    return after(count, RequestAllowance.of(settings, 0, 0, Optional.empty()));
  }

  private Finish after(long count, RequestAllowance allowance) {
    Instant at = allowance.after(count, clock.instant());
    return new Finish(
        Optional.of(at),
        in(at)
            + allowance.perDay().stream()
                .mapToObj(
                    most -> ", at " + most + (most == 1 ? " request a day" : " requests a day"))
                .collect(joining()));
  }

  /** Describes a pause and its next probe. An overdue probe means that no cineload is running. */
  public String describe(Pause pause) {
    String probe =
        pause.nextProbe().plus(OVERDUE).isBefore(clock.instant())
            ? "when cineload next runs"
            : in(pause.nextProbe());
    return "Paused. "
        + pause.describe()
        + (pause.equals(Pause.NO_KEY) || pause.equals(Pause.NO_DETAILS)
            ? ""
            : " The next try is " + probe + ".");
  }

  /** Describes a future time, such as "in about 5 min". */
  public String in(Instant time) {
    long seconds = Math.max(1, Duration.between(clock.instant(), time).toSeconds() + 1);
    if (seconds < 90) {
      return "in about " + seconds + " s";
    }
    if (seconds < 90 * 60) {
      return "in about " + (seconds + 30) / 60 + " min";
    }
    long hours = (seconds + 1800) / 3600;
    if (hours < 36) {
      return "in about " + hours + " h";
    }
    return "in about " + (hours + 12) / 24 + " days (" + LocalDate.ofInstant(time, UTC) + ")";
  }
}
