package cineload.camel.steps;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cineload.dispatch.Attempt;
import cineload.dispatch.Dispatcher;
import cineload.dispatch.Setbacks;
import cineload.film.Candidate;
import cineload.match.Request;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.provider.Reply;
import cineload.provider.omdb.CallLimits;
import cineload.provider.omdb.Omdb;
import cineload.title.Question;
import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.component.http.HttpClientConfigurer;

/**
 * The steps of lookup.camel.yaml, omdb.camel.yaml and misses.camel.yaml.
 *
 * @param observer hears of each reply, with the time that it took
 */
public record LookupSteps(
    Dispatcher dispatcher,
    Setbacks setbacks,
    Omdb omdb,
    CallLimits limits,
    BiConsumer<Reply, Duration> observer) {
  private static final Verdict.Miss DROPPED =
      new Verdict.Miss(Status.SKIPPED, "the route \"film\" dropped it");

  /** A question with no film, as the route "misses" sees it. */
  public record DeadLetter(
      Question question, Status status, String reason, List<Candidate> candidates) {}

  public void addTo(StepTable steps) {
    steps.source("dispatcher.next", dispatcher::next);
    steps.test("dispatcher.mayAsk", Attempt.class, dispatcher::mayAsk);
    steps.test("dispatcher.pays", Attempt.class, dispatcher::pays);
    steps.detour("omdb.ask", Attempt.class, this::ask);
    steps.bean("omdb.limits", (HttpClientConfigurer) limits::applyTo);
    steps.test("attempt.hasNewFilm", Attempt.class, Attempt::hasNewFilm);
    steps.test("attempt.isMiss", Attempt.class, Attempt::isMiss);
    steps.detour("films.offer", Attempt.class, this::offerFilm);
    steps.detour("misses.offer", Attempt.class, this::offerMiss);
    steps.step("attempt.explain", Object.class, this::explain);
  }

  private Detour.Exit ask(Attempt attempt, Exchange exchange) {
    Request request = requireNonNull(attempt.request());
    exchange.getMessage().setHeader(Exchange.HTTP_RAW_QUERY, omdb.query(request));
    exchange.getMessage().setBody(null);
    long sent = System.nanoTime();
    return failure -> {
      Message response = exchange.getMessage();
      Reply reply =
          failure != null
              ? omdb.noReply(failure)
              : omdb.reply(
                  request,
                  requireNonNullElse(
                      response.getHeader(Exchange.HTTP_RESPONSE_CODE, Integer.class), 0),
                  requireNonNullElse(response.getBody(byte[].class), new byte[0]));
      response.getHeaders().clear(); // The query has the key in it.
      observer.accept(reply, Duration.ofNanos(System.nanoTime() - sent));
      return dispatcher.heard(attempt, reply);
    };
  }

  private Detour.Exit offerFilm(Attempt attempt, Exchange exchange) {
    Offer offer = Offer.of(((Verdict.Match) attempt.verdict()).film(), exchange);
    return failure -> {
      if (failure == null) {
        setbacks.passed(attempt);
      } else if (offer.isAccepted()) {
        setbacks.warn(failure);
      } else {
        exchange.setException(failure); // It goes to the dead-letter channel, with its answer.
        return attempt;
      }
      return offer.isAccepted() ? attempt : attempt.overruled(DROPPED);
    };
  }

  private Detour.Exit offerMiss(Attempt attempt, Exchange exchange) {
    Verdict.Miss miss = (Verdict.Miss) attempt.verdict();
    Offer.of(
        new DeadLetter(attempt.question(), miss.status(), miss.reason(), miss.candidates()),
        exchange);
    return failure -> {
      if (failure != null) {
        setbacks.warn(failure);
      }
      return attempt;
    };
  }

  /** If an edit has lost the attempt, the failure is all there is to tell. */
  private Attempt explain(Object body, Exchange exchange) throws Exception {
    Exception cause =
        requireNonNull(exchange.getProperty(Exchange.EXCEPTION_CAUGHT, Exception.class));
    if (!(body instanceof Attempt attempt)) {
      setbacks.warn(cause);
      throw cause;
    }
    return setbacks.explain(attempt, cause, Outages.caused(cause));
  }
}
