package cineload.time;

import java.time.Instant;
import java.time.InstantSource;

/** Time for measuring intervals. Unlike the wall clock it never steps, and it tells no date. */
public final class SteadyClock implements InstantSource {
  private final long start = System.nanoTime();

  @Override
  public Instant instant() {
    return Instant.EPOCH.plusNanos(System.nanoTime() - start);
  }
}
