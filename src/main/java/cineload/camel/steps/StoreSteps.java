package cineload.camel.steps;

import static java.util.Objects.requireNonNullElse;

import cineload.db.Database;
import cineload.db.queue.Ledger;
import cineload.dispatch.Attempt;
import cineload.dispatch.Batch;
import cineload.dispatch.Dispatcher;
import cineload.dispatch.Harvest;
import cineload.dispatch.InFlight;
import cineload.dispatch.Setbacks;
import cineload.problem.Problem;
import org.apache.camel.Exchange;
import org.apache.camel.Predicate;
import org.apache.camel.Processor;

/** The steps of store.camel.yaml, and of its policy in errors.camel.yaml. */
public record StoreSteps(
    Database database,
    Ledger ledger,
    Harvest harvest,
    Dispatcher dispatcher,
    InFlight inFlight,
    Setbacks setbacks) {
  public void addTo(StepTable steps) {
    steps.gather("attempts.gather", Attempt.class, Batch::new);
    steps.test("attempt.isLast", Attempt.class, inFlight::isLastToGather);
    steps.bean("dataSource", database.dataSource());
    steps.bean("transaction", new Transaction(database));
    steps.bean("byName", new NamedParameters());
    steps.step("ledger.enter", Batch.class, batch -> ledger.enter(batch.outcomes()));
    steps.test("batch.hasOutcomes", Batch.class, Batch::hasOutcomes);
    steps.part("writes.films", Ledger.Writes.class, Ledger.Writes::films);
    steps.part("writes.answers", Ledger.Writes.class, Ledger.Writes::answers);
    steps.part("writes.outcomes", Ledger.Writes.class, Ledger.Writes::outcomes);
    steps.step("ledger.close", Ledger.Writes.class, ledger::close);
    steps.step(
        "harvest.review",
        Batch.class,
        batch -> {
          harvest.review(batch.attempts());
          return batch;
        });
    steps.step("dispatcher.release", Batch.class, dispatcher::release);
    steps.bean("batch.stall", (Processor) exchange -> setbacks.cannotStore(failure(exchange)));
    steps.bean(
        "batch.isRejected",
        (Predicate)
            exchange ->
                Problem.is(failure(exchange), Problem.Cause.REJECTED)
                    && batch(exchange).canNarrow());
    steps.value(
        "batch.narrow", exchange -> batch(exchange).narrow(Problem.describe(failure(exchange))));
  }

  private static Batch batch(Exchange exchange) {
    return StepTable.body("batch.narrow", Batch.class, exchange);
  }

  private static Throwable failure(Exchange exchange) {
    return requireNonNullElse(
        exchange.getException(), exchange.getProperty(Exchange.EXCEPTION_CAUGHT, Throwable.class));
  }
}
