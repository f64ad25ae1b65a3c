package cineload.camel.steps;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cineload.lookup.Attempt;
import cineload.lookup.Batch;
import cineload.lookup.Dispatcher;
import cineload.lookup.LowMatchRateWarning;
import cineload.lookup.Round;
import cineload.lookup.StepFailures;
import cineload.match.Request;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.movie.Answers;
import cineload.provider.Reply;
import cineload.provider.index.IndexFolder;
import cineload.provider.omdb.CallLimits;
import cineload.provider.omdb.Omdb;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.Processor;
import org.apache.camel.component.http.HttpClientConfigurer;
import org.jspecify.annotations.Nullable;

/**
 * The steps of lookup.camel.yaml, omdb.camel.yaml and misses.camel.yaml.
 *
 * @param observer is called with each reply and the time that it took
 */
public record LookupSteps(
    Dispatcher dispatcher,
    IndexFolder index,
    BooleanSupplier filmRouteHasSteps,
    Answers answers,
    LowMatchRateWarning lowMatchRate,
    StepFailures failures,
    Omdb omdb,
    CallLimits limits,
    BiConsumer<Reply, Duration> observer) {
  private static final Verdict.Miss DROPPED =
      new Verdict.Miss(Status.SKIPPED, "the route \"film\" dropped it");

  public void addTo(StepRegistry steps) {
    steps.bean(
        "dispatcher.next",
        (Processor) exchange -> exchange.getMessage().setBody(dispatcher.next()));
    steps.step("index.identify", Round.class, this::identify);
    steps.step(
        "index.storeIdentified",
        Round.class,
        round -> round.withoutDetails(!filmRouteHasSteps.getAsBoolean()));
    steps.test("round.mayGoFurther", Round.class, Round::mayGoFurther);
    steps.step("answers.recall", Round.class, round -> round.withStoredAnswers(answers::recall));
    steps.step("judge.round", Round.class, Round::judged);
    steps.observer(
        "lowMatchRate.reviewRound", Round.class, round -> lowMatchRate.review(round.attempts()));
    steps.observer(
        "lowMatchRate.reviewBatch", Batch.class, batch -> lowMatchRate.review(batch.attempts()));
    steps.part("dispatcher.start", Round.class, dispatcher::start);
    steps.test("dispatcher.mayAsk", Attempt.class, dispatcher::mayAsk);
    steps.test("dispatcher.pays", Attempt.class, dispatcher::tryReserveRequest);
    steps.policy("omdb.ask", Attempt.class, this::ask);
    steps.bean("omdb.limits", (HttpClientConfigurer) limits::applyTo);
    steps.step("judge.again", Attempt.class, Attempt::judged);
    steps.test(
        "filmRoute.applies",
        Attempt.class,
        attempt -> filmRouteHasSteps.getAsBoolean() && attempt.hasNewFilm());
    steps.test("attempt.isMiss", Attempt.class, Attempt::isMiss);
    steps.policy("film.offer", Attempt.class, this::offerFilm);
    steps.bean(
        "deadLetter.explain",
        (Processor) exchange -> exchange.getMessage().setBody(explain(exchange)));
  }

  private Round identify(Round round) {
    return round.attempts().isEmpty()
        ? round
        : index.current().map(round::identified).orElse(round);
  }

  private BodySwapPolicy.Exit ask(Attempt attempt, Exchange exchange) {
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
      response.getHeaders().clear(); // The query header holds the API key.
      observer.accept(reply, Duration.ofNanos(System.nanoTime() - sent));
      return dispatcher.recordReply(attempt, reply);
    };
  }

  /**
   * Passes the film to the route "film". If it reaches direct:store or the dead-letter channel, the
   * lookup route stops here. Otherwise the attempt goes on as skipped.
   */
  private BodySwapPolicy.Exit offerFilm(Attempt attempt, Exchange exchange) {
    UserRouteCall offer =
        UserRouteCall.of(attempt, ((Verdict.Match) attempt.verdict()).film(), exchange);
    return failure -> {
      if (failure != null) {
        throw failure;
      } else if (exchange.getProperty(Exchange.EXCEPTION_CAUGHT) == null) {
        failures.passed(attempt);
      }
      exchange.setRouteStop(offer.isAccepted());
      return attempt.with(DROPPED);
    };
  }

  /**
   * Returns the attempt to store, with the reason if a step failed on it. A miss keeps its own
   * reason. Returns null if the film reached direct:store before the failure.
   */
  private @Nullable Attempt explain(Exchange exchange) {
    Optional<Attempt> attempt = UserRouteCall.attempt(exchange);
    Exception cause = exchange.getProperty(Exchange.EXCEPTION_CAUGHT, Exception.class);
    if (cause == null) {
      return attempt.orElse(null);
    } else if (attempt.isEmpty()) {
      failures.warn(StepFailures.FILM, cause);
    }
    return attempt
        .map(each -> each.isMiss() ? each : failures.explain(each, cause, Outages.caused(cause)))
        .orElse(null);
  }
}
