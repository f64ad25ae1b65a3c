package cineload.lookup;

import cineload.imports.OutcomeKey;
import cineload.match.Request;
import cineload.provider.Reply;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.RandomStringUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides from OMDb's replies whether requests may go out. It starts shut, and a single probe at a
 * time tests OMDb until one is answered; a refusal or a run of failures shuts it again.
 */
public final class Breaker {
  private static final Logger LOG = LoggerFactory.getLogger(Breaker.class);
  private static final int FAILURES_THAT_MEAN_OUTAGE = 5;
  private static final Duration FIRST_PROBES = Duration.ofSeconds(1);
  private static final Duration LONGEST_IN_OUTAGE = Duration.ofSeconds(30);

  private final Duration longestWait;
  private final InstantSource steady;
  private final InstantSource wall;
  private final FailingLookups failingLookups;

  /** Rises each time it shuts, which turns back whatever was let through before. */
  private long epoch;

  private boolean open;
  private boolean wasPaused;
  private @Nullable Pause pause;
  private Duration wait = FIRST_PROBES;
  private Instant nextProbe = Instant.MIN;
  private int failuresInARow;
  private int failedProbes;
  private boolean pointedErrors;

  /** The wall clock only dates the next probe for people. */
  public Breaker(Duration longestWait, InstantSource steady, InstantSource wall) {
    this.longestWait = longestWait;
    this.steady = steady;
    this.wall = wall;
    failingLookups = new FailingLookups(steady);
  }

  /** A request that any working OMDb answers, and that no cache has seen. */
  static Request control() {
    return Request.title(
        "cineload control " + RandomStringUtils.insecure().nextAlphabetic(10), null, null);
  }

  synchronized boolean isOpen() {
    return open;
  }

  synchronized long epoch() {
    return epoch;
  }

  synchronized Instant nextProbe() {
    return nextProbe;
  }

  synchronized Optional<Pause> pause() {
    return Optional.ofNullable(pause);
  }

  /** The lookups whose last request failed. */
  List<OutcomeKey> failing() {
    return failingLookups.all();
  }

  /** Those of them that are backing off. */
  List<OutcomeKey> resting() {
    return failingLookups.resting();
  }

  /**
   * Whether to send a control request in this lookup's place. A run of titles that always fail
   * looks like an outage, so every third probe is one, and every one if the errors are pointed.
   */
  synchronized boolean wantsControl(OutcomeKey lookup) {
    return failingLookups.needsControl(lookup)
        || (isPausedBy(Pause.Cause.OUTAGE) && (pointedErrors || failedProbes % 3 == 2));
  }

  /** Notes that a probe is on its way. One that hangs does not hold up the next. */
  synchronized void probing() {
    nextProbe = steady.instant().plus(wait);
  }

  /** Forgets the pause, so that the next request probes at once. */
  synchronized void probeNow() {
    if (!open) {
      pause = null;
      wait = FIRST_PROBES;
      nextProbe = Instant.MIN;
    }
  }

  /**
   * Takes note of a reply, and says whether its lookup is to blame and should be given up.
   *
   * @param lookup empty for a control request
   * @param since the epoch in which the request was let through
   */
  synchronized boolean heard(Optional<OutcomeKey> lookup, long since, Reply reply) {
    boolean outage = isPausedBy(Pause.Cause.OUTAGE);
    if (reply instanceof Reply.Answered) {
      failingLookups.succeeded(lookup);
      failuresInARow = 0;
      // An answer that was already under way says nothing about the quota.
      if (since == epoch || outage) {
        resume();
      }
    } else if (since == epoch) {
      if (reply instanceof Reply.QuotaSpent) {
        shut(Pause.Cause.QUOTA, "", Duration.ofMinutes(1), longestWait);
      } else if (!(reply instanceof Reply.Fault fault)) {
        shut(Pause.Cause.BAD_KEY, "", Duration.ofSeconds(10), longestWait);
      } else if (++failuresInARow >= FAILURES_THAT_MEAN_OUTAGE || outage) {
        pointedErrors = fault.pointed();
        failedProbes = outage ? failedProbes + 1 : 0;
        shut(Pause.Cause.OUTAGE, fault.detail(), FIRST_PROBES, LONGEST_IN_OUTAGE);
      } else if (pause == null) {
        nextProbe = Instant.MIN;
      }
    }
    return reply instanceof Reply.Fault fault && failingLookups.failed(lookup, fault.pointed());
  }

  private boolean isPausedBy(Pause.Cause cause) {
    return pause != null && pause.cause() == cause;
  }

  private void resume() {
    if (!open && wasPaused) {
      LOG.info("OMDb answers again; lookups resume.");
    }
    open = true;
    pause = null;
  }

  private void shut(Pause.Cause cause, String detail, Duration first, Duration longest) {
    boolean again = isPausedBy(cause);
    Duration grown = again ? wait.multipliedBy(5).dividedBy(4) : first;
    wait = Collections.min(List.of(grown, longest, longestWait));
    nextProbe = steady.instant().plus(wait);
    pause = new Pause(cause, detail, wall.instant().plus(wait));
    if (open) {
      epoch++;
    }
    open = false;
    wasPaused = true;
    if (!again) {
      LOG.info("Lookups are paused. {}", pause.describe());
    }
  }
}
