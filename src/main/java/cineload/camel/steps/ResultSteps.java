package cineload.camel.steps;

import cineload.imports.Import;
import cineload.imports.ImportView;
import cineload.library.Formulas;
import cineload.library.LibraryUpdates;
import cineload.output.DeliveryRelay;
import cineload.output.Results;
import cineload.output.Retention;
import java.time.Clock;
import java.util.List;
import org.apache.camel.Exchange;

/** The steps of results.camel.yaml. */
public record ResultSteps(
    Results results,
    LibraryUpdates library,
    Retention retention,
    DeliveryRelay relay,
    ProblemSteps problems,
    UnknownColumns unknownColumns,
    Clock clock) {
  public void addTo(StepRegistry steps) {
    steps.source("deliveries.next", relay::next);
    steps.step(
        "spreadsheet.escape", List.class, cells -> List.of(Formulas.disarm((List<?>) cells)));
    steps.policy("settled.offer", DeliveryRelay.Delivery.class, this::offerRow);
    steps.collect("deliveries.collect", DeliveryRelay.Delivery.class, DeliveryRelay.Round::new);
    steps.step("deliveries.confirm", DeliveryRelay.Round.class, relay::confirm);
    steps.task("library.updateIfDue", library::updateIfDue);
    steps.task("library.update", library::update);
    steps.source("results.due", results::due);
    steps.policy("results.take", Import.class, this::take);
    steps.step("results.write", Import.class, results::write);
    steps.test("import.mayFinish", Import.class, of -> !of.isFinished() && results.isCurrent(of));
    steps.policy("finished.offer", Import.class, this::offerImport);
    steps.step("versions.prune", Import.class, retention::prune);
    steps.step("results.finish", Import.class, results::finish);
  }

  private BodySwapPolicy.Exit offerRow(DeliveryRelay.Delivery delivery, Exchange exchange) {
    UserRouteCall.show(delivery.row(), exchange);
    return failure -> {
      unknownColumns.check("row-settled", delivery.row().cells(), false);
      return failure == null ? delivery : relay.failed(delivery, failure, Outages.caused(failure));
    };
  }

  private BodySwapPolicy.Exit take(Import of, Exchange exchange) {
    return failure -> {
      results.release(of, failure);
      return of;
    };
  }

  private BodySwapPolicy.Exit offerImport(Import of, Exchange exchange) {
    UserRouteCall.show(ImportView.finished(of, clock.instant()), exchange);
    exchange.setProperty(ProblemSteps.ABOUT_IMPORT, "import " + of.id() + " (" + of.name() + ")");
    return failure -> {
      problems.endNotification("import-finished", failure, exchange);
      return of;
    };
  }
}
