package cineload.provider.omdb;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Limits the requests in any one second at the moment they are sent. The route's throttle spaces
 * requests evenly, but opening connections and JVM warm-up can bunch them together again.
 */
public final class RateWindow {
  /** A second, and room for the network's jitter. */
  private static final Duration WINDOW = Duration.ofMillis(1035);

  private final Deque<Instant> sent = new ArrayDeque<>();
  private final int rate;
  private final InstantSource steady;
  private boolean warm;

  public RateWindow(int rate, InstantSource steady) {
    this.rate = rate;
    this.steady = steady;
  }

  /** Counts a request and returns zero, or returns the time to wait before calling again. */
  synchronized Duration enter() {
    Instant now = steady.instant();
    Instant horizon = now.minus(WINDOW);
    while (!sent.isEmpty() && !sent.getFirst().isAfter(horizon)) {
      sent.removeFirst();
    }
    if (sent.size() >= rate) {
      return Duration.between(horizon, sent.getFirst());
    }
    sent.add(now);
    return Duration.ZERO;
  }

  /** A process's first request is slow to be sent, so it is counted from the time of its reply. */
  synchronized void replied() {
    if (!warm) {
      warm = true;
      sent.pollFirst();
      sent.add(steady.instant());
    }
  }
}
