package cineload.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cineload.config.Secrets;
import cineload.config.Setting;
import cineload.config.Settings;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.omdb.Answer;
import cineload.omdb.Replies;
import cineload.omdb.Reply;
import cineload.omdb.Request;
import cineload.problem.Problem;
import java.net.URLEncoder;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiConsumer;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.Message;

/** The steps around the HTTP call, known to routes as "omdb". */
public final class OmdbSteps {
  private final String keyParameter;
  private final Secrets secrets;
  private final Gate gate;
  private final Allowance allowance;
  private final Flights flights;
  private final Tries tries;
  private final Clock clock;
  private volatile BiConsumer<Reply, Duration> observer = (reply, latency) -> {};

  public OmdbSteps(
      Settings settings,
      Gate gate,
      Allowance allowance,
      Flights flights,
      Tries tries,
      Clock clock) {
    keyParameter = "&apikey=" + URLEncoder.encode(settings.text(Setting.OMDB_API_KEY), UTF_8);
    secrets = settings.secrets();
    this.gate = gate;
    this.allowance = allowance;
    this.flights = flights;
    this.tries = tries;
    this.clock = clock;
  }

  /** Has each reply reported, with the time that it took. */
  public void observe(BiConsumer<Reply, Duration> replies) {
    observer = replies;
  }

  /** Before the throttle: counts the request, or sends the trip back if it may not go. */
  public void admit(Exchange exchange) {
    Trip trip = Trip.of(exchange);
    Optional<LocalDate> day = gate.lets(trip.epoch()) ? allowance.take() : Optional.empty();
    day.ifPresentOrElse(trip::counted, () -> turnBack(exchange, trip));
  }

  /** After the throttle: sets the query, unless the gate shut while the trip waited. */
  public void address(Exchange exchange) {
    Trip trip = Trip.of(exchange);
    if (!gate.lets(trip.epoch())) {
      allowance.giveBack(trip.countedOn());
      turnBack(exchange, trip);
      return;
    }
    // OMDb's cache keeps errors too, so no address is used twice.
    String unique = "&n=" + Integer.toHexString(ThreadLocalRandom.current().nextInt());
    Message message = exchange.getMessage();
    message.setHeader(
        Exchange.HTTP_RAW_QUERY, requireNonNull(trip.request()).query() + unique + keyParameter);
    message.setBody(null);
    trip.sent();
  }

  /** Judges the reply, or the exception in its place. With no answer, the lookup stays pending. */
  public void judge(Exchange exchange) {
    Trip trip = Trip.of(exchange);
    Reply reply = reply(exchange, requireNonNull(trip.request()));
    exchange.getMessage().getHeaders().clear();
    exchange.getMessage().setBody(trip);
    observer.accept(reply, trip.latency());
    gate.heard(trip.epoch(), reply);
    int lookup = trip.lookup().id();
    if (trip.isControl()) {
      if (reply instanceof Answer) {
        tries.controlSucceeded();
      }
      turnBack(exchange, trip);
    } else if (reply instanceof Answer answer) {
      tries.succeeded(lookup);
      trip.answered(answer);
    } else if (reply instanceof Reply.Fault fault && tries.failed(lookup)) {
      trip.overrule(
          new Verdict.Miss(
              Status.FAILED, "every try got " + fault.detail() + ", while other requests worked"));
    } else {
      turnBack(exchange, trip);
    }
  }

  private Reply reply(Exchange exchange, Request request) {
    if (exchange.removeProperty(ExchangePropertyKey.EXCEPTION_CAUGHT)
        instanceof Throwable failure) {
      return new Reply.Fault("no answer (" + secrets.hide(Problem.describe(failure)) + ")");
    }
    Message response = exchange.getMessage();
    byte[] body = requireNonNullElse(response.getBody(byte[].class), new byte[0]);
    int status = requireNonNull(response.getHeader(Exchange.HTTP_RESPONSE_CODE, Integer.class));
    Reply reply = Replies.read(request, status, new String(body, UTF_8), clock.instant());
    return reply instanceof Reply.Fault fault
        ? new Reply.Fault(secrets.hide(fault.detail()), fault.omdbsOwn())
        : reply;
  }

  private void turnBack(Exchange exchange, Trip trip) {
    trip.end();
    flights.turnBack(trip);
    exchange.setRouteStop(true);
  }
}
