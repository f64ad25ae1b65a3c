package cineload.lookup;

import static java.time.ZoneOffset.UTC;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Counts each day's requests, and enforces the user's daily limit. With a limit, requests are
 * reserved in blocks before they are sent, so that a crash cannot lead to too many. Without a
 * limit, the count is saved periodically.
 */
public final class Quota {
  private static final int SMALLEST_BLOCK = 10;

  /** A crash loses what is left of a block, so a block is a small part of the limit. */
  private static final int BLOCKS_A_DAY = 100;

  /** The rest of a block is given back after this idle time, so that the day's count is exact. */
  private static final Duration IDLE = Duration.ofSeconds(3);

  /** Where the counts are kept. */
  @FunctionalInterface
  public interface Counter {
    /** Adds as many of the requests as fit under the limit, and returns the number added. */
    int add(LocalDate day, int requests, int limit);
  }

  private final Counter counter;
  private final Optional<Integer> limit;
  private final BooleanSupplier mayRequest;
  private final InstantSource wall;

  /** For each day, the requests sent minus the stored count. Negative while a block is in use. */
  private final Map<LocalDate, Integer> unsaved = new ConcurrentHashMap<>();

  private final AtomicLong taken = new AtomicLong();
  private volatile Instant lastTaken = Instant.MIN;
  private volatile @Nullable LocalDate spentOn;

  public Quota(
      Counter counter, Optional<Integer> limit, BooleanSupplier mayRequest, InstantSource wall) {
    this.counter = counter;
    this.limit = limit;
    this.mayRequest = mayRequest;
    this.wall = wall;
  }

  /** Counts a request, unless the limit forbids it. */
  boolean take() {
    taken.incrementAndGet();
    if (limit.isPresent()) {
      return takeFromBlock(today(), limit.get());
    }
    add(today(), 1);
    return true;
  }

  private synchronized boolean takeFromBlock(LocalDate day, int most) {
    lastTaken = wall.instant();
    if (!unsaved.containsKey(day)) {
      int booked = counter.add(day, Math.max(SMALLEST_BLOCK, most / BLOCKS_A_DAY), most);
      if (booked == 0) {
        spentOn = day;
        return false;
      }
      add(day, -booked);
    }
    add(day, 1);
    return true;
  }

  private void add(LocalDate day, int requests) {
    unsaved.merge(day, requests, (before, more) -> before + more == 0 ? null : before + more);
  }

  /** How many requests this process has wanted to send. */
  long taken() {
    return taken.get();
  }

  /** Saves the count, unless a block is in use. */
  void saveIfDue() {
    if (limit.isEmpty() || lastTaken.plus(IDLE).isBefore(wall.instant())) {
      save();
    }
  }

  /** Sets the stored count to the number of requests that were really sent. */
  synchronized void save() {
    for (Map.Entry<LocalDate, Integer> day : Map.copyOf(unsaved).entrySet()) {
      counter.add(day.getKey(), day.getValue(), Integer.MAX_VALUE);
      add(day.getKey(), -day.getValue());
    }
  }

  /** Makes the next request check the stored count again, even if the limit was reached. */
  void recheck() {
    spentOn = null;
  }

  boolean forbidsRequests() {
    return !mayRequest.getAsBoolean() || today().equals(spentOn);
  }

  Optional<Pause> pause() {
    Instant midnight = today().plusDays(1).atStartOfDay(UTC).toInstant();
    return limit
        .filter(most -> today().equals(spentOn))
        .map(most -> new Pause(Pause.Cause.DAILY_LIMIT, most.toString(), midnight));
  }

  private LocalDate today() {
    return LocalDate.ofInstant(wall.instant(), UTC);
  }
}
