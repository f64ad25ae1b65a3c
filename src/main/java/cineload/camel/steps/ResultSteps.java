package cineload.camel.steps;

import cineload.imports.Import;
import cineload.imports.ImportView;
import cineload.library.LibraryUpdates;
import cineload.lookup.StepFailures;
import cineload.output.DeliveryRelay;
import cineload.output.Results;
import cineload.output.Retention;
import cineload.problem.Problem;
import java.time.Clock;
import org.apache.camel.Exchange;

/** The steps of results.camel.yaml. */
public record ResultSteps(
    Results results,
    LibraryUpdates library,
    Retention retention,
    DeliveryRelay relay,
    StepFailures failures,
    Clock clock) {
  public void addTo(StepTable steps) {
    steps.source("deliveries.next", relay::next);
    steps.detour("settled.offer", DeliveryRelay.Delivery.class, this::offerRow);
    steps.collect("deliveries.collect", DeliveryRelay.Delivery.class, DeliveryRelay.Round::new);
    steps.step("deliveries.confirm", DeliveryRelay.Round.class, relay::confirm);
    steps.task("library.updateIfDue", library::updateIfDue);
    steps.task("library.update", library::update);
    steps.source("results.due", results::due);
    steps.detour("results.take", Import.class, this::take);
    steps.step("results.write", Import.class, results::write);
    steps.test("import.mayFinish", Import.class, of -> !of.isFinished() && results.isCurrent(of));
    steps.detour("finished.offer", Import.class, this::offerImport);
    steps.step("versions.prune", Import.class, retention::prune);
    steps.step("results.finish", Import.class, results::finish);
  }

  private Detour.Exit offerRow(DeliveryRelay.Delivery delivery, Exchange exchange) {
    Offer.show(delivery.row(), exchange);
    return failure ->
        failure == null ? delivery : relay.failed(delivery, failure, Outages.caused(failure));
  }

  private Detour.Exit take(Import of, Exchange exchange) {
    return failure -> {
      results.release(of, failure);
      return of;
    };
  }

  /**
   * A notification that fails does not keep the import open, or it would be sent for ever. One that
   * is cut short because the routes stop does, and is sent after the next start.
   */
  private Detour.Exit offerImport(Import of, Exchange exchange) {
    Offer.show(ImportView.finished(of, clock.instant()), exchange);
    return failure -> {
      if (!exchange.getContext().isStarted() && !exchange.getContext().isStarting()) {
        throw new InterruptedException("The routes are stopping.");
      } else if (failure != null && Problem.isInterruption(failure)) {
        throw failure;
      } else if (failure != null) {
        failures.warn(failure);
      }
      return of;
    };
  }
}
