package cineload.cli;

import cineload.imports.Counts;
import cineload.imports.Import;
import cineload.lookup.Retries;
import cineload.problem.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "retry",
    description = "Put failed, missed and skipped rows back in the queue, and load them.")
final class RetryCommand extends Subcommand {
  @Parameters(paramLabel = "IMPORT", description = "The ids of imports. Without any, all of them.")
  private List<Integer> ids = new ArrayList<>();

  @Option(
      names = "--failed",
      description = "Only failed and skipped rows. Unsure and not found rows are left alone.")
  private boolean failedOnly;

  @Option(
      names = "--loaded",
      description = "Judge loaded and missed rows again, from stored answers where they suffice.")
  private boolean loaded;

  @Mixin private WaitOption wait = new WaitOption();

  @Override
  Exit run(Cineload cineload) throws IOException, InterruptedException {
    if (failedOnly && loaded) {
      throw Problem.usage(
          "Give --failed or --loaded, not both. --loaded includes the failed rows.");
    }
    Host host = cineload.host();
    try (RouteSession run = new RouteSession(host, cineload.settings(false), wait.on)) {
      List<Import> imports =
          run.factory.imports().named(ids).stream()
              .filter(each -> each.isRecorded() && (each.replacedBy() == null || !ids.isEmpty()))
              .toList();
      Set<Integer> unfinished = run.factory.imports().loading();
      Retries.Scope scope =
          loaded
              ? Retries.Scope.MISSES_AND_LOADED
              : failedOnly ? Retries.Scope.NO_OTHERS : Retries.Scope.MISSES;
      int rows = run.factory.deletedFilms().requeue() + run.factory.retries().retry(imports, scope);
      host.say("Put %s back in the queue.", Counts.rows(rows));
      // Requeuing a deleted film may have reopened other imports, so those are followed too.
      Set<Integer> open = new TreeSet<>(run.factory.imports().loading());
      open.removeAll(unfinished);
      for (Import each : imports) {
        run.offerAgain(each);
        Import now = run.factory.imports().get(each.id());
        if (!now.isFinished() || now.revision() != each.revision()) {
          open.add(each.id());
        }
      }
      return run.finish(open);
    }
  }
}
