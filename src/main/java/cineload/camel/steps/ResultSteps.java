package cineload.camel.steps;

import cineload.db.imports.Import;
import cineload.dispatch.Setbacks;
import cineload.problem.Problem;
import cineload.result.Courier;
import cineload.result.ImportView;
import cineload.result.Results;
import cineload.result.Retention;
import java.time.Clock;
import org.apache.camel.Exchange;

/** The steps of results.camel.yaml. */
public record ResultSteps(
    Results results, Retention retention, Courier courier, Setbacks setbacks, Clock clock) {
  public void addTo(StepTable steps) {
    steps.source("courier.next", courier::next);
    steps.detour("settled.offer", Courier.Delivery.class, this::offerRow);
    steps.gather("deliveries.gather", Courier.Delivery.class, Courier.Round::new);
    steps.step("courier.confirm", Courier.Round.class, courier::confirm);
    steps.source("results.due", results::due);
    steps.detour("results.take", Import.class, this::take);
    steps.step("results.draft", Import.class, results::draft);
    steps.test("results.isCurrent", Import.class, results::isCurrent);
    steps.step("results.publish", Import.class, results::publish);
    steps.detour("finished.offer", Import.class, this::offerImport);
    steps.step("versions.prune", Import.class, retention::prune);
    steps.step("results.finish", Import.class, results::finish);
  }

  private Detour.Exit offerRow(Courier.Delivery delivery, Exchange exchange) {
    Offer.of(delivery.row(), exchange);
    return failure ->
        failure == null ? delivery : courier.failed(delivery, failure, Outages.caused(failure));
  }

  private Detour.Exit take(Import of, Exchange exchange) {
    return failure -> {
      results.release(of, failure);
      return of;
    };
  }

  /** A notification that fails does not keep the import open, or it would be sent for ever. */
  private Detour.Exit offerImport(Import of, Exchange exchange) {
    Offer.of(ImportView.finished(of, clock.instant()), exchange);
    return failure -> {
      if (failure != null && Problem.isInterruption(failure)) {
        throw failure;
      } else if (failure != null) {
        setbacks.warn(failure);
      }
      return of;
    };
  }
}
