package cineload.lookup;

import cineload.config.Secrets;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.problem.OpenProblems;
import cineload.problem.Problem;
import cineload.problem.ProblemSubject;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;

/** Decides what happens to an attempt when a step of the routes fails on it. */
public final class StepFailures {
  public static final ProblemSubject FILM =
      ProblemSubject.route(ProblemSubject.Kind.DESTINATION, "film");
  public static final ProblemSubject LOOKUP =
      ProblemSubject.route(ProblemSubject.Kind.ROUTES, "lookup").holdingUpWork(true);

  private static final Duration REST = Duration.ofSeconds(2);

  private final Dispatcher dispatcher;
  private final OpenProblems problems;
  private final Secrets secrets;

  /** Distinguishes a film that a destination always refuses from a destination that is down. */
  private final FailingLookups refused;

  public StepFailures(
      Dispatcher dispatcher, OpenProblems problems, Secrets secrets, InstantSource steady) {
    this.dispatcher = dispatcher;
    this.problems = problems;
    this.secrets = secrets;

    refused = new FailingLookups(steady);
  }

  /** Notes that the steps for an attempt's film have worked. */
  public void passed(Attempt attempt) {
    refused.succeeded(Optional.of(attempt.key()));
  }

  /**
   * Returns the attempt after a step has failed. The attempt is tried again if it has no film yet,
   * if cineload is stopping, or if a destination is down. Otherwise its rows fail.
   */
  public Attempt explain(Attempt attempt, Throwable cause, boolean outage) {
    boolean stopping =
        dispatcher.isHeldBy(Dispatcher.Hold.DRAINING) && Problem.isInterruption(cause);
    // A refresh stores no answer, so each further try would cost another request.
    if (!attempt.isMatch()
        || stopping
        || (outage
            && !attempt.lookup().isRefresh()
            && !refused.failed(Optional.of(attempt.key()), true))) {
      problems.report(
          attempt.isMatch() ? ProblemSubject.destination("film", "a destination") : LOOKUP,
          cause,
          REST);
      dispatcher.restFor(REST);
      return attempt.isMatch() ? attempt.with(new Verdict.Wait()) : attempt;
    }
    warn(FILM, cause);
    return attempt.with(failure(cause));
  }

  /** The outcome of a row that a step failed on. */
  public Verdict.Miss failure(Throwable cause) {
    return new Verdict.Miss(
        Status.FAILED, "a step in the routes failed: " + secrets.hide(Problem.describe(cause)));
  }

  /**
   * A step that fails for one row usually fails for all, so a minute's failures are one problem.
   */
  public void warn(ProblemSubject route, Throwable cause) {
    problems.report(
        route,
        Problem.usage(
            "A step failed. Once it is mended, \"retry --failed\" loads the rows that failed. "
                + Problem.describe(cause)),
        Duration.ofMinutes(1));
  }

  /** A batch could not be committed, and will be tried again. Until then, no request is made. */
  public void cannotStore(Throwable cause) {
    dispatcher.hold(Dispatcher.Hold.CANNOT_STORE, true);
    problems.report(
        ProblemSubject.route(ProblemSubject.Kind.ROUTES, "commit").holdingUpWork(true), cause);
  }
}
