package cineload.camel;

import cineload.problem.OpenProblems;
import cineload.problem.Problem;
import cineload.problem.ProblemSubject;
import java.time.Duration;
import java.util.Objects;
import org.apache.camel.Exchange;
import org.apache.camel.Route;
import org.apache.camel.model.RouteDefinition;
import org.apache.camel.spi.RoutePolicyFactory;
import org.apache.camel.support.DefaultConsumer;
import org.apache.camel.support.LoggingExceptionHandler;
import org.apache.camel.support.RoutePolicySupport;
import org.jspecify.annotations.Nullable;

/** Reports the failures of routes that have no caller to pass them to. */
final class ProblemReporter extends RoutePolicySupport {

  private static final Duration UNTIL_RETRY = Duration.ofSeconds(30);

  private final OpenProblems problems;
  private final ProblemSubject subject;

  /** A user's source may run only once a night, so its problem lasts until it works again. */
  private final boolean isUsersSource;

  private ProblemReporter(OpenProblems problems, RouteDefinition route) {
    this.problems = problems;
    String from = route.getEndpointUrl();
    boolean isCore = RouteFiles.CORE.contains(Objects.toString(route.getLocation()));
    isUsersSource = !isCore && !from.startsWith("seda:");
    boolean isSource = isUsersSource || from.startsWith("file:") || from.startsWith("kafka:");
    subject =
        new ProblemSubject(
            isSource ? ProblemSubject.Kind.SOURCE : ProblemSubject.Kind.ROUTES,
            route.getId(),
            (isCore ? "the core route \"" : "the route \"") + route.getId() + "\"",
            isCore);
  }

  static RoutePolicyFactory factory(OpenProblems problems) {
    return (camel, id, node) ->
        node instanceof RouteDefinition route && !route.getEndpointUrl().startsWith("direct:")
            ? new ProblemReporter(problems, route)
            : null;
  }

  /** Also reports failures outside any exchange, as when a consumer cannot reach its source. */
  @Override
  public void onStart(Route route) {
    if (route.getConsumer() instanceof DefaultConsumer consumer
        && consumer.getExceptionHandler() instanceof LoggingExceptionHandler) {
      consumer.setExceptionHandler(
          new LoggingExceptionHandler(route.getCamelContext(), ProblemReporter.class) {
            @Override
            public void handleException(
                @Nullable String message, @Nullable Exchange exchange, Throwable failure) {
              // A failed exchange has been reported already.
              if (exchange == null || exchange.getException() == null) {
                report(route, failure, UNTIL_RETRY);
              }
            }
          });
    }
  }

  @Override
  public void onExchangeDone(Route route, Exchange exchange) {
    Exception failure = exchange.getException();
    Object file = failure == null ? null : exchange.getMessage().getHeader(Exchange.FILE_NAME);
    if (failure == null) {
      resolve();
    } else if (!isUsersSource || Problem.refusal(failure).isEmpty()) {
      // A refusal has been reported by the route intake.
      report(
          route,
          file == null ? failure : Problem.explained("The route failed on " + file + ". ", failure),
          isUsersSource ? OpenProblems.UNTIL_RESOLVED : UNTIL_RETRY);
    }
  }

  /** Clears the route's problem, because the edit that stops the route may have fixed it. */
  @Override
  public void onStop(Route route) {
    resolve();
  }

  private void resolve() {
    if (isUsersSource) {
      problems.resolve(subject);
    }
  }

  private void report(Route route, Throwable failure, Duration untilRetry) {
    if (!route.getCamelContext().isStopping()) {
      problems.report(
          subject,
          failure,
          Problem.is(failure, Problem.Cause.DATABASE) ? Duration.ZERO : untilRetry);
    }
  }
}
