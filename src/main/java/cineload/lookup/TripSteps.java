package cineload.lookup;

import cineload.config.Secrets;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.problem.Problem;
import cineload.problem.Troubles;
import com.fasterxml.jackson.core.JacksonException;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.apache.camel.Exchange;
import org.apache.camel.http.base.HttpOperationFailedException;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessResourceFailureException;

/** What the lookup routes ask about a trip and do to it, known to them as "trips". */
public final class TripSteps {
  private static final Logger LOG = LoggerFactory.getLogger(TripSteps.class);
  private static final Duration DESTINATION_REST = Duration.ofSeconds(2);

  /** Sends a miss down the dead-letter channel. It is no surprise, so it has no stack trace. */
  public static final class Missed extends Exception {
    private static final long serialVersionUID = 1;

    public Missed() {
      super("No film was matched.", null, false, false);
    }
  }

  private final Gate gate;
  private final Troubles troubles;
  private final Secrets secrets;

  /** Tells a film that a destination always refuses from a destination that is down. */
  private final Tries deliveries;

  private final Clock clock;
  private Instant quietUntil = Instant.MIN;

  public TripSteps(Gate gate, Troubles troubles, Secrets secrets, Clock clock) {
    this.clock = clock;
    deliveries = new Tries(clock);
    this.gate = gate;
    this.troubles = troubles;
    this.secrets = secrets;
  }

  public boolean needsRequest(Exchange exchange) {
    return Trip.of(exchange).request() != null;
  }

  public boolean isMiss(Exchange exchange) {
    return Trip.of(exchange).verdict() instanceof Verdict.Miss;
  }

  public boolean isMatch(Exchange exchange) {
    return Trip.of(exchange).verdict() instanceof Verdict.Match;
  }

  /** Makes the matched film the body. */
  public void film(Exchange exchange) {
    exchange.getMessage().setBody(((Verdict.Match) Trip.of(exchange).verdict()).film());
  }

  /** Says whether a step kept the trip from the store. Unless it has missed, it is skipped. */
  public boolean skipIfDropped(Exchange exchange) {
    Trip trip = Trip.of(exchange);
    boolean film = trip.verdict() instanceof Verdict.Match;
    if (trip.hasEnded()) {
      if (film) {
        deliveries.succeeded(trip.lookup().id());
      }
      return false;
    }
    if (!exchange.getContext().isStarted()) {
      return false; // The routes were stopped under it, so it is still pending.
    }
    if (film || trip.verdict() instanceof Verdict.Ask) {
      trip.overrule(new Verdict.Miss(Status.SKIPPED, "a step in the routes dropped it"));
    }
    return true;
  }

  /**
   * The verdict on a trip in the dead-letter channel. A step that could not reach its destination
   * makes the trip wait, like any outage; a step that failed in another way fails it.
   */
  public Verdict explain(Exchange exchange) {
    Trip trip = Trip.of(exchange);
    Throwable cause = exchange.getProperty(Exchange.EXCEPTION_CAUGHT, Throwable.class);
    if (cause == null || cause instanceof Missed) {
      return trip.verdict();
    }
    if (trip.hasEnded()) {
      warn(cause);
      return trip.verdict();
    }
    // A refresh keeps no answer, so waiting would pay for it again and again.
    if (ExceptionUtils.stream(cause).anyMatch(TripSteps::isOutage)
        && !trip.lookup().isRefresh()
        && !deliveries.failed(trip.lookup().id())) {
      troubles.report("a destination", cause);
      gate.holdFor(DESTINATION_REST);
      trip.overrule(new Verdict.Wait());
    } else {
      warn(cause);
      String why = secrets.hide(Problem.describe(cause));
      trip.overrule(new Verdict.Miss(Status.FAILED, "a step in the routes failed: " + why));
    }
    return trip.verdict();
  }

  /** A step that fails for one film mostly fails for all, so it is told of once a minute. */
  private synchronized void warn(Throwable cause) {
    if (clock.instant().isAfter(quietUntil)) {
      quietUntil = clock.instant().plusSeconds(60);
      LOG.warn(
          "A step in the routes failed. Once it is mended, \"retry --failed\" loads the rows that"
              + " it cost. {}",
          StringUtils.abbreviate(Problem.describe(cause), 300));
    }
  }

  private static boolean isOutage(Throwable cause) {
    return (cause instanceof IOException && !(cause instanceof JacksonException))
        || Problem.isInterruption(cause)
        || cause instanceof DataAccessResourceFailureException
        || (cause instanceof HttpOperationFailedException http && http.getStatusCode() >= 500)
        || Problem.is(cause, Problem.Cause.DATABASE);
  }
}
