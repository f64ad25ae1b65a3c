package cineload.time;

import java.time.Instant;
import java.time.InstantSource;

/** A monotonic clock for measuring intervals. Its instants are not real dates. */
public final class SteadyClock implements InstantSource {
  private final long start = System.nanoTime();

  @Override
  public Instant instant() {
    return Instant.EPOCH.plusNanos(System.nanoTime() - start);
  }
}
