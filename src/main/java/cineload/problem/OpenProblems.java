package cineload.problem;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tracks the current problems. A problem is logged and passed to the route "problem" when it
 * begins, but not each time it recurs. It counts as ended once retries stop reporting it.
 */
public final class OpenProblems {
  /** The retry delay to report for a problem that stays open until {@link #resolve} is called. */
  public static final Duration UNTIL_RESOLVED = Duration.ofDays(100_000);

  private static final Logger LOG = LoggerFactory.getLogger(OpenProblems.class);

  /** A problem that recurs within this time counts as the same one and is not logged again. */
  private static final Duration QUIET = Duration.ofSeconds(5);

  /**
   * @param sort the class of the root cause. The problem is logged again if this class changes.
   */
  private record OpenProblem(String cause, Class<?> sort, Instant seenAt, Duration untilRetry) {}

  private final Map<ProblemSubject, OpenProblem> open = new ConcurrentHashMap<>();
  private final ProblemNotices notices;
  private final UnaryOperator<String> hideSecrets;
  private final InstantSource steady;

  public OpenProblems(
      ProblemNotices notices, UnaryOperator<String> hideSecrets, InstantSource steady) {
    this.notices = notices;
    this.hideSecrets = hideSecrets;
    this.steady = steady;
  }

  /** Reports a failure. All database failures count as one problem, whatever the subject. */
  public void report(ProblemSubject subject, Throwable failure) {
    report(subject, failure, Duration.ZERO);
  }

  /** Reports a failure of work that will be retried within {@code untilRetry}. */
  public void report(ProblemSubject subject, Throwable failure, Duration untilRetry) {
    if (Problem.isInterruption(failure)) {
      return;
    }
    ProblemSubject key =
        Problem.is(failure, Problem.Cause.DATABASE) ? ProblemSubject.DATABASE : subject;
    OpenProblem now =
        new OpenProblem(
            printable(Problem.describe(failure)),
            Problem.behind(failure).isPresent()
                ? Problem.class
                : ExceptionUtils.getRootCause(failure).getClass(),
            steady.instant(),
            untilRetry);
    if (put(key, now).filter(before -> before.sort.equals(now.sort)).isEmpty()) {
      LOG.warn("{}", describe(key, now));
    }
  }

  /** Reports that lookups are paused. The caller logs the pause. */
  public void reportPause(String name, String cause) {
    put(
        ProblemSubject.of(ProblemSubject.Kind.PAUSED, name),
        new OpenProblem(printable(cause), Problem.class, steady.instant(), Duration.ZERO));
  }

  /** Reports a refused file. This is a single event, so no problem stays open. */
  public void reportRefusal(String file, String cause) {
    notices.add(ProblemSubject.of(ProblemSubject.Kind.REFUSED, file), printable(cause));
  }

  /** Reports a new problem even if the subject already has one. It stays open until resolved. */
  public void reportAnew(ProblemSubject subject, Throwable failure) {
    open.remove(subject);
    report(subject, failure, UNTIL_RESOLVED);
  }

  private Optional<OpenProblem> put(ProblemSubject subject, OpenProblem problem) {
    OpenProblem before = open.put(subject, problem);
    if (before == null) {
      notices.add(subject, problem.cause);
    }
    return Optional.ofNullable(before);
  }

  /** Shortens a cause and hides its secrets, so that it can be shown and stored. */
  public String printable(String cause) {
    return StringUtils.abbreviate(hideSecrets.apply(cause), 1000);
  }

  /** Notes that the subject works again, so that {@link #review} can close its problem. */
  public void resolve(ProblemSubject subject) {
    open.computeIfPresent(
        subject, (key, was) -> new OpenProblem(was.cause, was.sort, was.seenAt, Duration.ZERO));
  }

  /** Forgets the problems that have ended. */
  public void review() {
    open.forEach(
        (subject, problem) -> {
          if (problem.seenAt.plus(QUIET).plus(problem.untilRetry).isBefore(steady.instant())
              && open.remove(subject, problem)
              && subject.kind() != ProblemSubject.Kind.PAUSED) {
            LOG.info(
                subject.holdsUpWork()
                    ? "No longer waiting for {}"
                    : "The problem with {} has ended",
                subject.words());
          }
        });
  }

  public Optional<String> with(ProblemSubject subject) {
    return Optional.ofNullable(open.get(subject)).map(OpenProblem::cause);
  }

  public long count(ProblemSubject.Kind kind) {
    return open.keySet().stream().filter(subject -> subject.kind() == kind).count();
  }

  /** Describes each open problem, except for paused lookups. */
  public List<String> current() {
    return describe(subject -> subject.kind() != ProblemSubject.Kind.PAUSED);
  }

  /** Describes each open problem that holds up work. */
  public List<String> holdingUpWork() {
    return describe(ProblemSubject::holdsUpWork);
  }

  private List<String> describe(Predicate<ProblemSubject> wanted) {
    return open.entrySet().stream()
        .filter(each -> wanted.test(each.getKey()))
        .map(each -> describe(each.getKey(), each.getValue()))
        .toList();
  }

  private static String describe(ProblemSubject subject, OpenProblem problem) {
    return (subject.holdsUpWork() ? "Waiting for " : "Problem with ")
        + subject.words()
        + ": "
        + problem.cause;
  }

  public ProblemNotices notices() {
    return notices;
  }
}
