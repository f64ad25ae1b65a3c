package cineload.lookup;

import cineload.omdb.Answer;
import cineload.omdb.Reply;
import cineload.store.Pause;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides whether requests may go out. It starts shut, and a single probe at a time tests OMDb
 * until one is answered; a refusal or a run of failures shuts it again.
 */
public final class Gate {
  private static final Logger LOG = LoggerFactory.getLogger(Gate.class);
  private static final int FAILURES_THAT_MEAN_OUTAGE = 5;
  private static final Duration FIRST_PROBES = Duration.ofSeconds(1);
  private static final Duration LONGEST_IN_OUTAGE = Duration.ofSeconds(30);

  /** Reasons of this process's own to start nothing, whatever OMDb would say. */
  public enum Hold {
    NOT_THE_WORKER,
    CANNOT_STORE,
    DRAINING
  }

  private final Clock clock;
  private final Duration longestWait;
  private final Set<Hold> holds = EnumSet.of(Hold.NOT_THE_WORKER);

  /** Rises each time the gate shuts, which turns back whatever was let through before. */
  private long epoch;

  private boolean open;
  private boolean wasPaused;
  private @Nullable Pause pause;
  private Duration wait = FIRST_PROBES;
  private Instant nextProbe = Instant.MIN;
  private Instant heldUntil = Instant.MIN;
  private int failuresInARow;
  private int failedProbes;
  private boolean omdbsOwnError;

  public Gate(Duration longestWait, Clock clock) {
    this.longestWait = longestWait;
    this.clock = clock;
  }

  public synchronized void hold(Hold hold, boolean on) {
    if (on) {
      holds.add(hold);
    } else {
      holds.remove(hold);
    }
  }

  public synchronized boolean isHeldBy(Hold hold) {
    return holds.contains(hold);
  }

  synchronized void holdFor(Duration time) {
    heldUntil = clock.instant().plus(time);
  }

  synchronized boolean isHeld() {
    return !holds.isEmpty() || clock.instant().isBefore(heldUntil);
  }

  synchronized boolean isOpen() {
    return open;
  }

  synchronized long epoch() {
    return epoch;
  }

  /** Whether a request that was let through in the given epoch may still go. */
  synchronized boolean lets(long since) {
    return since == epoch && !isHeld();
  }

  synchronized boolean isProbeDue() {
    return !open && !clock.instant().isBefore(nextProbe);
  }

  /**
   * A run of titles that always fail looks like an outage. So every third probe is a control
   * request, and every one if the errors come from OMDb itself, which mostly means the request.
   */
  synchronized boolean wantsControl() {
    return isPausedBy(Pause.Cause.OUTAGE) && (omdbsOwnError || failedProbes % 3 == 2);
  }

  /** Notes that a probe is on its way. One that hangs does not hold up the next. */
  synchronized void probing() {
    nextProbe = clock.instant().plus(wait);
  }

  /** Forgets the pause, so that the next request probes at once. */
  synchronized void probeNow() {
    if (!open) {
      pause = null;
      wait = FIRST_PROBES;
      nextProbe = Instant.MIN;
    }
  }

  synchronized Optional<Pause> pause() {
    return Optional.ofNullable(pause);
  }

  /** Takes note of the reply to a request that was let through in the given epoch. */
  synchronized void heard(long since, Reply reply) {
    boolean outage = isPausedBy(Pause.Cause.OUTAGE);
    if (reply instanceof Answer) {
      failuresInARow = 0;
      // An answer that was already under way says nothing about the quota.
      if (since == epoch || outage) {
        resume();
      }
    } else if (since == epoch) {
      if (reply instanceof Reply.QuotaSpent) {
        shut(Pause.Cause.QUOTA, "", Duration.ofMinutes(1), longestWait);
      } else if (reply instanceof Reply.BadKey) {
        shut(Pause.Cause.BAD_KEY, "", Duration.ofSeconds(10), longestWait);
      } else if (++failuresInARow >= FAILURES_THAT_MEAN_OUTAGE || outage) {
        Reply.Fault fault = (Reply.Fault) reply;
        omdbsOwnError = fault.omdbsOwn();
        failedProbes = outage ? failedProbes + 1 : 0;
        shut(Pause.Cause.OUTAGE, fault.detail(), FIRST_PROBES, LONGEST_IN_OUTAGE);
      } else if (pause == null) {
        nextProbe = Instant.MIN;
      }
    }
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
    nextProbe = clock.instant().plus(wait);
    pause = new Pause(cause, detail, nextProbe);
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
