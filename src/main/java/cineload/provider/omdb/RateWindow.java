package cineload.provider.omdb;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Caps the requests in any second as they leave. The throttle spreads them evenly, but new
 * connections and cold code bunch them up again on their way from there.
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

  /** Counts a request and gives zero, or gives the time to wait before asking again. */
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

  /** The first request of a process is slow to leave, so it counts from its reply. */
  synchronized void replied() {
    if (!warm) {
      warm = true;
      sent.pollFirst();
      sent.add(steady.instant());
    }
  }
}
