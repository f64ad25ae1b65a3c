package cineload.dispatch;

import static java.time.ZoneOffset.UTC;

import cineload.db.queue.Pause;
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
 * Counts each day's requests, and keeps to the user's cap. Under a cap a request is counted before
 * it is sent, so that no crash can let more through; otherwise the count is saved now and then.
 */
public final class Quota {
  /** Where the counts are kept. */
  @FunctionalInterface
  public interface Book {
    /** Counts requests, unless they would pass the limit. */
    boolean add(LocalDate day, int requests, int limit);
  }

  private final Book book;
  private final Optional<Integer> limit;
  private final InstantSource wall;
  private final Map<LocalDate, Integer> unsaved = new ConcurrentHashMap<>();
  private final AtomicLong taken = new AtomicLong();
  private volatile @Nullable LocalDate spentOn;

  private final BooleanSupplier mayRequest;

  public Quota(Book book, Optional<Integer> limit, BooleanSupplier mayRequest, InstantSource wall) {
    this.mayRequest = mayRequest;
    this.book = book;
    this.limit = limit;
    this.wall = wall;
  }

  /** Counts a request, unless the cap forbids it. */
  boolean take() {
    taken.incrementAndGet();
    LocalDate today = today();
    if (limit.isEmpty()) {
      unsaved.merge(today, 1, Integer::sum);
    } else if (!book.add(today, 1, limit.get())) {
      spentOn = today;
    }
    return !today.equals(spentOn);
  }

  /** How many requests this process has wanted to send. */
  long taken() {
    return taken.get();
  }

  synchronized void save() {
    for (Map.Entry<LocalDate, Integer> day : Map.copyOf(unsaved).entrySet()) {
      book.add(day.getKey(), day.getValue(), Integer.MAX_VALUE);
      unsaved.merge(
          day.getKey(),
          -day.getValue(),
          (count, saved) -> count + saved == 0 ? null : count + saved);
    }
  }

  /** Has the next request look at the count again. */
  void recheck() {
    spentOn = null;
  }

  boolean isSpent() {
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
