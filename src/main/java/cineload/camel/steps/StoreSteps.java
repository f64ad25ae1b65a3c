package cineload.camel.steps;

import static java.util.Objects.requireNonNullElse;

import cineload.db.Database;
import cineload.db.Lock;
import cineload.lookup.Attempt;
import cineload.lookup.Batch;
import cineload.lookup.Dispatcher;
import cineload.lookup.InFlight;
import cineload.lookup.OutcomeWriter;
import cineload.lookup.StepFailures;
import cineload.problem.Problem;
import java.util.Optional;
import org.apache.camel.Exchange;
import org.apache.camel.Predicate;
import org.apache.camel.Processor;

/** The steps of store.camel.yaml, and of its policy in errors.camel.yaml. */
public record StoreSteps(
    Database database,
    OutcomeWriter writer,
    Dispatcher dispatcher,
    InFlight inFlight,
    StepFailures failures) {
  public void addTo(StepRegistry steps) {
    steps.bean("attempt.take", new BodySwapPolicy(StoreSteps::take));
    steps.collect("attempts.collect", Attempt.class, Batch::new);
    steps.test("attempt.endsBatch", Attempt.class, inFlight::endsBatch);
    steps.bean("dataSource", database.dataSource());
    steps.bean("worker.transaction", new TransactionPolicy(database, Lock.SHARED));
    steps.bean("byName", new NamedParameters());
    steps.test("batch.hasAnythingToStore", Batch.class, Batch::hasAnythingToStore);
    steps.step("outcomes.prepare", Batch.class, writer::prepare);
    steps.part("writes.films", OutcomeWriter.Writes.class, OutcomeWriter.Writes::films);
    steps.part("writes.answers", OutcomeWriter.Writes.class, OutcomeWriter.Writes::answers);
    steps.part("writes.outcomes", OutcomeWriter.Writes.class, OutcomeWriter.Writes::outcomes);
    steps.step("outcomes.finish", OutcomeWriter.Writes.class, writer::finish);
    steps.step("dispatcher.release", Batch.class, dispatcher::release);
    steps.bean("batch.stall", (Processor) exchange -> failures.cannotStore(failure(exchange)));
    steps.bean(
        "batch.isRejected",
        (Predicate)
            exchange ->
                Problem.is(failure(exchange), Problem.Cause.REJECTED)
                    && batch(exchange).canNarrow());
    steps.value(
        "batch.narrow", exchange -> batch(exchange).narrow(Problem.describe(failure(exchange))));
  }

  /**
   * Gives the aggregator the attempt, and afterwards restores the caller's body, which the route
   * "film" may still need. A second call for the same film stores nothing.
   */
  private static BodySwapPolicy.Exit take(Exchange exchange) {
    Object body = exchange.getMessage().getBody();
    Optional<Attempt> attempt = UserRouteCall.attempt(exchange);
    exchange.getMessage().setBody(attempt.orElse(null));
    exchange.setRouteStop(attempt.isEmpty());
    return failure -> {
      if (failure != null) {
        throw failure;
      }
      return body;
    };
  }

  private static Batch batch(Exchange exchange) {
    return StepRegistry.body("batch.narrow", Batch.class, exchange);
  }

  private static Throwable failure(Exchange exchange) {
    return requireNonNullElse(
        exchange.getException(), exchange.getProperty(Exchange.EXCEPTION_CAUGHT, Throwable.class));
  }
}
