package cineload.camel.steps;

import cineload.problem.Problem;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.camel.http.base.HttpOperationFailedException;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.stream.Streams;

/** Distinguishes a temporary outage, which is worth a retry, from a mistake in a step. */
final class Outages {
  /** Matches exceptions by class name, because each library, also in lib/, has its own classes. */
  private static final Pattern TEMPORARY =
      Pattern.compile(
          ".*(Timeout|TimedOut|Retriable|Recoverable|(?<!Non)Transient|Connect(ion)?(Closed)?Exception"
              + "|ResourceFailure|Socket(Exception|Closed)|UnknownHost|NoHttpResponse|TruncatedChunk"
              + "|ClosedChannel|SSLException).*");

  /** Temporary I/O errors, which only their message identifies. Any other counts as a mistake. */
  private static final Pattern PASSING_IO =
      Pattern.compile(
          "(?i)no space left|not enough space|quota exceeded|broken pipe|connection (reset|refused)"
              + "|stale file handle|used by another process");

  private Outages() {}

  static boolean caused(Throwable failure) {
    return Problem.isInterruption(failure)
        || Problem.is(failure, Problem.Cause.DATABASE)
        || ExceptionUtils.stream(failure).anyMatch(Outages::isOutage);
  }

  private static boolean isOutage(Throwable cause) {
    if (cause instanceof HttpOperationFailedException http) {
      return http.getStatusCode() >= 500
          || http.getStatusCode() == 408
          || http.getStatusCode() == 429;
    }
    return (cause instanceof IOException && PASSING_IO.matcher(cause.toString()).find())
        || Streams.of(ClassUtils.hierarchy(cause.getClass()))
            .anyMatch(type -> TEMPORARY.matcher(type.getSimpleName()).matches());
  }
}
