package cineload.camel.steps;

import static java.util.Objects.requireNonNull;

import cineload.problem.OpenProblems;
import cineload.problem.Problem;
import cineload.problem.ProblemNotice;
import cineload.problem.ProblemSubject;
import java.time.Duration;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.support.ExchangeHelper;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The steps that call problems.camel.yaml, and the step that abandons a failed notification. */
public record ProblemSteps(OpenProblems problems) {
  private static final Logger LOG = LoggerFactory.getLogger(ProblemSteps.class);
  private static final String ABOUT_A_PROBLEM = "CineloadAboutAProblem";

  /** The property that names the import which a notification is for. */
  static final String ABOUT_IMPORT = "CineloadAboutImport";

  /** The notifications that are abandoned within this time of each other are one problem. */
  private static final Duration ONE_PROBLEM = Duration.ofMinutes(1);

  public void addTo(StepRegistry steps) {
    steps.source("problems.next", problems.notices()::waiting);
    steps.policy("problem.offer", ProblemNotice.class, this::offer);
    steps.bean(
        "notification.abandon",
        (Processor)
            exchange ->
                abandon(
                    ExchangeHelper.getAtRouteId(exchange),
                    requireNonNull(
                        exchange.getProperty(Exchange.EXCEPTION_CAUGHT, Exception.class)),
                    exchange));
  }

  private BodySwapPolicy.Exit offer(ProblemNotice notice, Exchange exchange) {
    UserRouteCall.show(notice, exchange);
    exchange.setProperty(ABOUT_A_PROBLEM, true);
    return failure -> {
      endNotification("problem", failure, exchange);
      problems.notices().remove(notice);
      return notice;
    };
  }

  /**
   * A notification that fails is given up, or it would be sent for ever. One that is cut short
   * because the routes stop is thrown back, so that it is sent again.
   */
  void endNotification(String route, @Nullable Exception failure, Exchange exchange)
      throws Exception {
    if (!exchange.getContext().isStarted() && !exchange.getContext().isStarting()) {
      throw new InterruptedException("The routes are stopping.");
    } else if (failure != null && Problem.isInterruption(failure)) {
      throw failure;
    } else if (failure != null) {
      abandon(route, failure, exchange);
    }
  }

  /**
   * Reports an abandoned notification. If the route "problem" itself failed, that is only logged,
   * because a report would go to the same route.
   */
  private void abandon(String route, Exception failure, Exchange exchange) {
    if (exchange.getProperty(ABOUT_A_PROBLEM) != null) {
      LOG.warn("The route \"problem\" failed. {}", Problem.describe(failure));
      return;
    }
    ProblemSubject subject = ProblemSubject.route(ProblemSubject.Kind.DESTINATION, route);
    Problem abandoned =
        Problem.explained(
            "Gave up on the notification for "
                + exchange.getProperty(ABOUT_IMPORT, "a route", String.class)
                + ". ",
            failure);
    if (problems.with(subject).isPresent()) {
      LOG.warn("{}", abandoned.getMessage());
    }
    problems.report(subject, abandoned, ONE_PROBLEM);
  }
}
