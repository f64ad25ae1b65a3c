package cineload.camel.steps;

import cineload.problem.Problem;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.camel.http.base.HttpOperationFailedException;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.stream.Streams;

/** Tells a step that could not reach something, and may later, from a step that is wrong. */
final class Outages {
  /** Every library has its own classes for these, and those of lib/ are known only by name. */
  private static final Pattern PASSING =
      Pattern.compile(
          ".*(Timeout|TimedOut|Retriable|Recoverable|(?<!Non)Transient|Connect(ion)?(Closed)?Exception"
              + "|ResourceFailure|Socket(Exception|Closed)|UnknownHost|NoHttpResponse|TruncatedChunk"
              + "|ClosedChannel|SSLException).*");

  /** Java has no classes for these. Any other I/O error, such as a wrong path, is a mistake. */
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
            .anyMatch(type -> PASSING.matcher(type.getSimpleName()).matches());
  }
}
