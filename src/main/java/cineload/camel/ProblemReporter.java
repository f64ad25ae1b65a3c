package cineload.camel;

import cineload.problem.OpenProblems;
import cineload.problem.Problem;
import java.time.Duration;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.NamedNode;
import org.apache.camel.Route;
import org.apache.camel.model.RouteDefinition;
import org.apache.camel.spi.RoutePolicy;
import org.apache.camel.spi.RoutePolicyFactory;
import org.apache.camel.support.DefaultConsumer;
import org.apache.camel.support.LoggingExceptionHandler;
import org.apache.camel.support.RoutePolicySupport;
import org.jspecify.annotations.Nullable;

/** Tells of the failures that no other route hears of: those of a route that starts a flow. */
final class ProblemReporter extends RoutePolicySupport implements RoutePolicyFactory {
  private static final Duration UNTIL_RETRY = Duration.ofSeconds(30);

  private final OpenProblems problems;

  ProblemReporter(OpenProblems problems) {
    this.problems = problems;
  }

  @Override
  public @Nullable RoutePolicy createRoutePolicy(CamelContext camel, String id, NamedNode route) {
    return ((RouteDefinition) route).getEndpointUrl().startsWith("direct:")
        ? null
        : new ProblemReporter(problems);
  }

  /** A consumer fails by itself when it cannot reach its source. */
  @Override
  public void onStart(Route route) {
    if (route.getConsumer() instanceof DefaultConsumer consumer
        && consumer.getExceptionHandler() instanceof LoggingExceptionHandler) {
      consumer.setExceptionHandler(
          new LoggingExceptionHandler(route.getCamelContext(), ProblemReporter.class) {
            @Override
            public void handleException(
                @Nullable String message, @Nullable Exchange exchange, Throwable failure) {
              report(route, exchange, failure);
            }
          });
    }
  }

  @Override
  public void onExchangeDone(Route route, Exchange exchange) {
    report(route, exchange, exchange.getException());
  }

  private void report(Route route, @Nullable Exchange exchange, @Nullable Throwable failure) {
    if (failure != null && !route.getCamelContext().isStopping()) {
      Object file = exchange == null ? null : exchange.getMessage().getHeader(Exchange.FILE_NAME);
      problems.report(
          "the route \""
              + route.getRouteId()
              + "\", which failed"
              + (file == null ? "" : " on " + file),
          failure,
          Problem.is(failure, Problem.Cause.DATABASE) ? Duration.ZERO : UNTIL_RETRY);
    }
  }
}
