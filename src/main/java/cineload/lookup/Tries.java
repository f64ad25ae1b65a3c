package cineload.lookup;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Tells a request that always fails from an OMDb that is failing. A failure counts against a lookup
 * only if some other request has succeeded since its last one. A restart forgets the failures,
 * which only grants more tries.
 */
public final class Tries {
  private static final int STRIKES = 4;

  /** When failed requests often succeed on a later try, a few failures in a row prove little. */
  private static final int STRIKES_WHEN_FLAKY = 12;

  private static final Duration FLAKY_FOR = Duration.ofMinutes(1);
  private static final Duration FIRST_REST = Duration.ofMillis(500);

  private record Failing(int tries, int strikes, long successesThen, Instant restsUntil) {}

  private final Clock clock;
  private final Map<Integer, Failing> failing = new HashMap<>();
  private long successes;
  private Instant flakyUntil = Instant.MIN;

  public Tries(Clock clock) {
    this.clock = clock;
  }

  synchronized void succeeded(int lookup) {
    successes++;
    if (failing.remove(lookup) != null) {
      flakyUntil = clock.instant().plus(FLAKY_FOR);
    }
  }

  synchronized void controlSucceeded() {
    successes++;
  }

  /** Notes a failure, and says whether the lookup should be given up. */
  synchronized boolean failed(int lookup) {
    Failing before = failing.getOrDefault(lookup, new Failing(0, 0, -1, Instant.MIN));
    int strikes = before.strikes + (successes > before.successesThen ? 1 : 0);
    if (strikes >= (clock.instant().isBefore(flakyUntil) ? STRIKES_WHEN_FLAKY : STRIKES)
        && strikes > before.strikes) {
      failing.remove(lookup);
      return true;
    }
    Duration rest = FIRST_REST.multipliedBy(1L << Math.min(before.tries, 3));
    failing.put(
        lookup, new Failing(before.tries + 1, strikes, successes, clock.instant().plus(rest)));
    return false;
  }

  /** Whether, with no other traffic to go by, a control request must show that OMDb is up. */
  synchronized boolean needsControl(int lookup) {
    Failing known = failing.get(lookup);
    return known != null && known.tries >= 2 && known.successesThen == successes;
  }

  /** Lookups that are backing off. */
  synchronized List<Integer> resting() {
    Instant now = clock.instant();
    return failing.entrySet().stream()
        .filter(each -> each.getValue().restsUntil.isAfter(now))
        .map(Map.Entry::getKey)
        .toList();
  }

  synchronized List<Integer> troubled() {
    return List.copyOf(failing.keySet());
  }
}
