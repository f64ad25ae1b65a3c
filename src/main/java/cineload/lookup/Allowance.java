package cineload.lookup;

import static java.time.ZoneOffset.UTC;

import cineload.store.Pause;
import cineload.store.RequestCounts;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Counts each day's requests. Under a daily limit a request is counted before it is sent, so that
 * no crash can let more through; otherwise the count is saved a few times a second.
 */
public final class Allowance {
  private final RequestCounts counts;
  private final Optional<Integer> limit;
  private final Clock clock;
  private final Map<LocalDate, Integer> unsaved = new ConcurrentHashMap<>();
  private volatile @Nullable LocalDate spentOn;

  public Allowance(RequestCounts counts, Optional<Integer> limit, Clock clock) {
    this.counts = counts;
    this.limit = limit;
    this.clock = clock;
  }

  /** Counts a request, unless the limit forbids it. Returns the day that it was counted on. */
  Optional<LocalDate> take() {
    LocalDate today = today();
    if (limit.isEmpty()) {
      unsaved.merge(today, 1, Integer::sum);
    } else if (isSpent() || !counts.take(today, limit.get())) {
      spentOn = today;
      return Optional.empty();
    }
    return Optional.of(today);
  }

  /** Takes back a request that was counted and then not sent. */
  void giveBack(LocalDate day) {
    unsaved.merge(day, -1, Integer::sum);
  }

  synchronized void save() {
    for (LocalDate day : List.copyOf(unsaved.keySet())) {
      int requests = unsaved.getOrDefault(day, 0);
      if (requests != 0) {
        counts.add(day, requests);
        unsaved.merge(day, -requests, Integer::sum);
        recheck();
      }
    }
  }

  void recheck() {
    spentOn = null;
  }

  boolean isSpent() {
    return today().equals(spentOn);
  }

  Optional<Pause> pause() {
    Instant midnight = today().plusDays(1).atStartOfDay(UTC).toInstant();
    return limit
        .filter(any -> isSpent())
        .map(most -> new Pause(Pause.Cause.DAILY_LIMIT, most.toString(), midnight));
  }

  private LocalDate today() {
    return LocalDate.ofInstant(clock.instant(), UTC);
  }
}
