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
 * A circuit breaker for OMDb. At first it allows only one probe at a time. Once a probe is
 * answered, it allows all requests, until a spent quota, a bad key or a run of failures trips it.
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

  /** Increases each time the breaker trips. An attempt from an earlier epoch may not send. */
  private long epoch;

  private boolean allowsRequests;
  private boolean wasPaused;
  private @Nullable Pause pause;
  private Duration wait = FIRST_PROBES;
  private Instant nextProbe = Instant.MIN;
  private int failuresInARow;
  private int failedProbes;
  private boolean providerErrors;

  /** The wall clock is used only for the time of the next probe that users are shown. */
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

  synchronized boolean allowsRequests() {
    return allowsRequests;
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

  /** The failing lookups that have to wait before their next try. */
  List<OutcomeKey> resting() {
    return failingLookups.resting();
  }

  /**
   * Whether to send a control request in place of this lookup's request. A run of titles that
   * always fail looks like an outage, so in an outage every third probe is a control request. Every
   * probe is one if the errors came from OMDb itself.
   */
  synchronized boolean wantsControl(OutcomeKey lookup) {
    return failingLookups.needsControl(lookup)
        || (isPausedBy(Pause.Cause.OUTAGE) && (providerErrors || failedProbes % 3 == 2));
  }

  /** Schedules the next probe as this one starts, so that a probe that hangs delays no other. */
  synchronized void probing() {
    nextProbe = steady.instant().plus(wait);
  }

  /** Forgets the pause, so that the next request probes at once. */
  synchronized void probeNow() {
    if (!allowsRequests) {
      pause = null;
      wait = FIRST_PROBES;
      nextProbe = Instant.MIN;
    }
  }

  /**
   * Records a reply. Returns true if the lookup itself causes failures and should be given up.
   *
   * @param lookup empty for a control request
   * @param since the epoch in which the request was let through
   */
  synchronized boolean recordReply(Optional<OutcomeKey> lookup, long since, Reply reply) {
    boolean outage = isPausedBy(Pause.Cause.OUTAGE);
    if (reply instanceof Reply.Answered) {
      failingLookups.succeeded(lookup);
      failuresInARow = 0;
      // A request sent before the breaker tripped does not show that the quota or key is good
      // again.
      if (since == epoch || outage) {
        resume();
      }
    } else if (since == epoch) {
      if (reply instanceof Reply.QuotaSpent) {
        trip(Pause.Cause.QUOTA, "", Duration.ofMinutes(1), longestWait);
      } else if (!(reply instanceof Reply.Fault fault)) {
        trip(Pause.Cause.BAD_KEY, "", Duration.ofSeconds(10), longestWait);
      } else if (++failuresInARow >= FAILURES_THAT_MEAN_OUTAGE || outage) {
        providerErrors = fault.fromProvider();
        failedProbes = outage ? failedProbes + 1 : 0;
        trip(Pause.Cause.OUTAGE, fault.detail(), FIRST_PROBES, LONGEST_IN_OUTAGE);
      } else if (pause == null) {
        nextProbe = Instant.MIN;
      }
    }
    return reply instanceof Reply.Fault fault
        && failingLookups.failed(lookup, fault.fromProvider());
  }

  private boolean isPausedBy(Pause.Cause cause) {
    return pause != null && pause.cause() == cause;
  }

  private void resume() {
    if (!allowsRequests && wasPaused) {
      LOG.info("OMDb answers again; lookups resume.");
    }
    allowsRequests = true;
    pause = null;
  }

  private void trip(Pause.Cause cause, String detail, Duration first, Duration longest) {
    boolean again = isPausedBy(cause);
    Duration grown = again ? wait.multipliedBy(5).dividedBy(4) : first;
    wait = Collections.min(List.of(grown, longest, longestWait));
    nextProbe = steady.instant().plus(wait);
    pause = new Pause(cause, detail, wall.instant().plus(wait));
    if (allowsRequests) {
      epoch++;
    }
    allowsRequests = false;
    wasPaused = true;
    if (!again) {
      LOG.info("Lookups are paused. {}", pause.describe());
    }
  }
}
