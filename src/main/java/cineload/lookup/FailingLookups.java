package cineload.lookup;

import static java.util.Objects.requireNonNullElse;

import cineload.imports.OutcomeKey;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Distinguishes a lookup that always fails from a server that is failing. A failure is a strike
 * against the lookup only if another request has succeeded since the lookup last failed. After
 * enough strikes the lookup is given up, provided that valid requests rarely failed meanwhile. A
 * restart forgets the strikes, which only allows more tries.
 */
final class FailingLookups {
  private static final int STRIKES = 7;
  private static final int STRIKES_IF_POINTED = 4;
  private static final int SUCCESSES_PER_FAILURE = 20;
  private static final Duration FIRST_REST = Duration.ofMillis(500);

  /** Counts for requests known to be valid: control requests, and lookups that later succeeded. */
  private record ReplyCounts(long successes, long failures) {
    boolean isHealthySince(ReplyCounts then) {
      return (failures - then.failures) * SUCCESSES_PER_FAILURE <= successes - then.successes;
    }
  }

  private record Failing(
      int tries, int strikes, ReplyCounts atFirst, long successesAtLast, Instant restsUntil) {}

  private final InstantSource steady;
  private final Map<OutcomeKey, Failing> failing = new HashMap<>();
  private ReplyCounts replies = new ReplyCounts(0, 0);

  FailingLookups(InstantSource steady) {
    this.steady = steady;
  }

  /** Notes the success of a lookup or, if the argument is empty, of a control request. */
  synchronized void succeeded(Optional<OutcomeKey> lookup) {
    Failing cleared = lookup.isPresent() ? failing.remove(lookup.get()) : null;
    replies =
        new ReplyCounts(
            replies.successes + 1, replies.failures + (cleared == null ? 0 : cleared.tries));
  }

  /** Notes a failure, and says whether the lookup should be given up. */
  synchronized boolean failed(Optional<OutcomeKey> lookup, boolean fromProvider) {
    if (lookup.isEmpty()) {
      replies = new ReplyCounts(replies.successes, replies.failures + 1);
      return false;
    }
    Failing before =
        requireNonNullElse(
            failing.remove(lookup.get()), new Failing(0, 0, replies, -1, Instant.MIN));
    int strikes = before.strikes + (replies.successes > before.successesAtLast ? 1 : 0);
    boolean out = strikes >= (fromProvider ? STRIKES_IF_POINTED : STRIKES);
    if (out && replies.isHealthySince(before.atFirst)) {
      return true;
    }
    Instant restsUntil =
        steady.instant().plus(FIRST_REST.multipliedBy(1L << Math.min(before.tries, 3)));
    // Strikes prove nothing if valid requests were failing too, so the count starts again.
    failing.put(
        lookup.get(),
        new Failing(
            before.tries + 1,
            out ? 0 : strikes,
            out ? replies : before.atFirst,
            replies.successes,
            restsUntil));
    return false;
  }

  /**
   * Whether a control request has to show that the server is up, because this lookup keeps failing
   * and no other request has succeeded since.
   */
  synchronized boolean needsControl(OutcomeKey lookup) {
    Failing known = failing.get(lookup);
    return known != null && known.tries >= 2 && known.successesAtLast == replies.successes;
  }

  synchronized List<OutcomeKey> resting() {
    Instant now = steady.instant();
    return failing.entrySet().stream()
        .filter(each -> each.getValue().restsUntil.isAfter(now))
        .map(Map.Entry::getKey)
        .toList();
  }

  synchronized List<OutcomeKey> all() {
    return List.copyOf(failing.keySet());
  }
}
