package cineload.problem;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Faults that work waits out. Each is logged when it begins and when it ends, however often it is
 * met in between: it has ended once the retries stop reporting it.
 */
public final class OpenProblems {
  private static final Logger LOG = LoggerFactory.getLogger(OpenProblems.class);
  private static final Duration QUIET = Duration.ofSeconds(5);
  private static final String DATABASE = "the database";
  public static final String KAFKA = "Kafka";

  private record OpenProblem(String message, Class<?> sort, Instant endsAt) {}

  private final Map<String, OpenProblem> bySubject = new ConcurrentHashMap<>();
  private final UnaryOperator<String> hideSecrets;
  private final InstantSource steady;

  public OpenProblems(UnaryOperator<String> hideSecrets, InstantSource steady) {
    this.hideSecrets = hideSecrets;
    this.steady = steady;
  }

  /** Reports a failure of the named work; all failures of the database count as one problem. */
  public void report(String subject, Throwable failure) {
    report(subject, failure, Duration.ZERO);
  }

  /** Reports a failure of work whose next try may be this far off. */
  public void report(String subject, Throwable failure, Duration untilRetry) {
    if (Problem.isInterruption(failure)) {
      return;
    }
    String key = Problem.is(failure, Problem.Cause.DATABASE) ? DATABASE : subject;
    String message = StringUtils.abbreviate(hideSecrets.apply(Problem.describe(failure)), 1000);
    Throwable root = ExceptionUtils.getRootCause(failure);
    // These fail in many words, but it is one outage.
    Class<?> sort = key.equals(DATABASE) || key.equals(KAFKA) ? Problem.class : root.getClass();
    Instant endsAt = steady.instant().plus(QUIET).plus(untilRetry);
    OpenProblem before = bySubject.put(key, new OpenProblem(message, sort, endsAt));
    if (before == null || !before.sort().equals(sort)) {
      LOG.warn("Waiting for {}: {}", key, message);
    }
  }

  /** Forgets the problems that have ended. */
  public void review() {
    bySubject.forEach(
        (subject, problem) -> {
          if (problem.endsAt().isBefore(steady.instant()) && bySubject.remove(subject, problem)) {
            LOG.info("No longer waiting for {}", subject);
          }
        });
  }

  public Optional<String> withDatabase() {
    return with(DATABASE);
  }

  public Optional<String> with(String subject) {
    return Optional.ofNullable(bySubject.get(subject)).map(OpenProblem::message);
  }

  public List<String> current() {
    return bySubject.entrySet().stream()
        .map(each -> "Waiting for " + each.getKey() + ": " + each.getValue().message())
        .toList();
  }
}
