package cineload.lookup;

import cineload.config.Setting;
import cineload.config.Settings;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * How many requests may be sent per day and per second. A day begins at midnight UTC.
 *
 * @param perDay empty if there is no daily limit
 */
public record RequestAllowance(OptionalInt perDay, int usedToday, double perSecond) {
  private static final int FREE_KEY_PER_DAY = 1000;

  /** Probes are counted too, so a day's count may exceed a free key's quota by this many. */
  private static final int MOST_PROBES = 200;

  /** Requests per second on one connection, at OMDb's usual latency. */
  private static final int PER_CONNECTION = 7;

  /**
   * Uses the user's daily limit if there is one. Otherwise assumes a free key's quota, unless more
   * requests were sent on a day of the past week.
   *
   * @param most the number of requests on the busiest day of the past week
   */
  static RequestAllowance of(Settings settings, int today, int most, Optional<Pause> pause) {
    OptionalInt perDay = OptionalInt.empty();
    if (pause.filter(p -> p.cause() == Pause.Cause.QUOTA).isPresent()) {
      int byKey = Math.max(FREE_KEY_PER_DAY, most / FREE_KEY_PER_DAY * FREE_KEY_PER_DAY);
      perDay = OptionalInt.of(Math.min(byKey, settings.dailyLimit().orElse(byKey)));
    } else if (settings.dailyLimit().isPresent()) {
      perDay = OptionalInt.of(settings.dailyLimit().get());
    } else if (most <= FREE_KEY_PER_DAY + MOST_PROBES) {
      perDay = OptionalInt.of(FREE_KEY_PER_DAY);
    }
    return new RequestAllowance(
        perDay,
        pause.filter(Pause::isDaily).isPresent() ? Integer.MAX_VALUE : today,
        Math.min(
            settings.number(Setting.OMDB_RATE),
            settings.number(Setting.OMDB_CONNECTIONS) * PER_CONNECTION));
  }

  /** When the last of this many requests would be sent. */
  Instant after(long requests, Instant now) {
    Instant from = now;
    long left = requests;
    for (long used = usedToday; ; used = 0) {
      Instant midnight = from.truncatedTo(ChronoUnit.DAYS).plus(1, ChronoUnit.DAYS);
      long today =
          Math.min(
              Math.max(0, perDay.orElse(Integer.MAX_VALUE) - used),
              (long) (Duration.between(from, midnight).toSeconds() * perSecond));
      if (left <= today) {
        return from.plusMillis((long) (1000 * left / perSecond));
      }
      left -= today;
      from = midnight;
    }
  }
}
