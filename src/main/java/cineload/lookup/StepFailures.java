package cineload.lookup;

import cineload.config.Secrets;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.problem.OpenProblems;
import cineload.problem.Problem;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Says what becomes of an attempt when a step of the routes fails on it. */
public final class StepFailures {
  private static final Logger LOG = LoggerFactory.getLogger(StepFailures.class);
  private static final Duration REST = Duration.ofSeconds(2);

  private final Dispatcher dispatcher;
  private final OpenProblems problems;
  private final Secrets secrets;
  private final InstantSource steady;

  /** Tells a film that a destination always refuses from a destination that is down. */
  private final FailingLookups refused;

  private Instant quietUntil = Instant.MIN;

  public StepFailures(
      Dispatcher dispatcher, OpenProblems problems, Secrets secrets, InstantSource steady) {
    this.dispatcher = dispatcher;
    this.problems = problems;
    this.secrets = secrets;
    this.steady = steady;
    refused = new FailingLookups(steady);
  }

  /** Notes that the steps for an attempt's film have worked. */
  public void passed(Attempt attempt) {
    refused.succeeded(Optional.of(attempt.key()));
  }

  /** A film whose step could not reach its destination waits; any other failure of it fails it. */
  public Attempt explain(Attempt attempt, Throwable cause, boolean outage) {
    boolean stopping =
        dispatcher.isHeldBy(Dispatcher.Hold.DRAINING) && Problem.isInterruption(cause);
    // A refresh keeps no answer, so waiting would pay for it again and again.
    if (!attempt.isMatch()
        || stopping
        || (outage
            && !attempt.lookup().isRefresh()
            && !refused.failed(Optional.of(attempt.key()), true))) {
      problems.report(attempt.isMatch() ? "a destination" : "the route \"lookup\"", cause, REST);
      dispatcher.restFor(REST);
      return attempt.isMatch() ? attempt.with(new Verdict.Wait()) : attempt;
    }
    warn(cause);
    return attempt.with(failure(cause));
  }

  /** The outcome of a row that a step failed on. */
  public Verdict.Miss failure(Throwable cause) {
    return new Verdict.Miss(
        Status.FAILED, "a step in the routes failed: " + secrets.hide(Problem.describe(cause)));
  }

  /** A step that fails for one row mostly fails for all, so it is told of once a minute. */
  public synchronized void warn(Throwable cause) {
    if (steady.instant().isAfter(quietUntil)) {
      quietUntil = steady.instant().plusSeconds(60);
      LOG.warn(
          "A step in the routes failed. Once it is mended, \"retry --failed\" loads the rows that"
              + " it cost. {}",
          StringUtils.abbreviate(Problem.describe(cause), 300));
    }
  }

  /** A batch could not be committed, and will be tried again. Until then, no request is made. */
  public void cannotStore(Throwable cause) {
    dispatcher.hold(Dispatcher.Hold.CANNOT_STORE, true);
    problems.report("the route \"commit\"", cause);
  }
}
