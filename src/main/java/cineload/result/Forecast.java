package cineload.result;

import static java.time.ZoneOffset.UTC;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.db.imports.Import;
import cineload.db.queue.Pause;
import cineload.db.queue.RequestCounts;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Estimates how long waiting rows will take. */
public final class Forecast {
  private static final int FREE_KEY_PER_DAY = 1000;
  private static final Duration WINDOW = Duration.ofSeconds(30);

  private record Sample(Instant at, long pending) {}

  private final Map<Integer, Deque<Sample>> samples = new HashMap<>();
  private final Settings settings;
  private final RequestCounts requests;
  private final Clock clock;

  public Forecast(Settings settings, RequestCounts requests, Clock clock) {
    this.settings = settings;
    this.requests = requests;
    this.clock = clock;
  }

  /** When an import should finish, going by its pace between recent calls. Unknown in an outage. */
  public Optional<Instant> finish(Import of, Optional<Pause> pause) {
    long pending = of.isFinished() ? 0 : of.counts().pending();
    Optional<Duration> left = timeLeft(of.id(), pending);
    if (pending > 0 && pause.isPresent()) {
      left = pause.filter(Pause::isDaily).map(daily -> Duration.ofDays(days(pending, perDay())));
    }
    return left.map(clock.instant()::plus);
  }

  private synchronized Optional<Duration> timeLeft(int importId, long pending) {
    if (pending == 0) {
      samples.remove(importId);
      return Optional.empty();
    }
    Instant now = clock.instant();
    Deque<Sample> recent = samples.computeIfAbsent(importId, id -> new ArrayDeque<>());
    recent.removeIf(sample -> sample.at.isBefore(now.minus(WINDOW)));
    if (recent.isEmpty() || recent.getLast().at.isBefore(now.minusSeconds(1))) {
      recent.add(new Sample(now, pending));
    }
    long settled = recent.getFirst().pending - pending;
    long millis = Duration.between(recent.getFirst().at, now).toMillis();
    double perSecond =
        settled > 0 && millis > 2000
            ? 1000.0 * settled / millis
            : settings.number(Setting.OMDB_RATE);
    return Optional.of(Duration.ofSeconds((long) Math.ceil(pending / perSecond)));
  }

  /** The user's own limit; else a free key's, or more if the past week shows that more is had. */
  public int perDay() {
    LocalDate weekAgo = LocalDate.ofInstant(clock.instant(), UTC).minusDays(7);
    return settings
        .dailyLimit()
        .orElseGet(() -> Math.max(FREE_KEY_PER_DAY, requests.mostSince(weekAgo) / 1000 * 1000));
  }

  /** What {@link #perDay} is before there is a database. */
  public int perDayAtFirst() {
    return settings.dailyLimit().orElse(FREE_KEY_PER_DAY);
  }

  /** Such as "about 2 days at 1000 requests a day". */
  public static String describeDays(long requests, int perDay) {
    long days = days(requests, perDay);
    return "about " + days + (days == 1 ? " day" : " days") + " at " + perDay + " requests a day";
  }

  private static long days(long requests, int perDay) {
    return (requests + perDay - 1) / perDay;
  }

  /** When a pause is next tested. A time long past means that no process is there to do it. */
  public String nextProbe(Pause pause) {
    return pause.nextProbe().plus(WINDOW).isBefore(clock.instant())
        ? "The next probe is when cineload next runs."
        : "The next probe is " + in(pause.nextProbe()) + ".";
  }

  /** A time to come, such as "in 5 min". */
  public String in(Instant time) {
    long seconds = Math.max(1, Duration.between(clock.instant(), time).toSeconds() + 1);
    if (seconds < 90) {
      return "in " + seconds + " s";
    }
    if (seconds < 90 * 60) {
      return "in " + (seconds + 30) / 60 + " min";
    }
    long hours = (seconds + 1800) / 3600;
    return hours < 36 ? "in " + hours + " h" : "in " + (hours + 12) / 24 + " days";
  }
}
