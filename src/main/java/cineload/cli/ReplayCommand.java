package cineload.cli;

import cineload.imports.Counts;
import cineload.imports.Deliveries;
import cineload.imports.Import;
import cineload.problem.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "replay", description = "Send settled rows through the route row-settled again.")
final class ReplayCommand extends Subcommand {
  @Parameters(paramLabel = "IMPORT", description = "The ids of imports. Without any, all of them.")
  private List<Integer> ids = new ArrayList<>();

  @Option(names = "--set-aside", description = "Only the rows that a destination has refused.")
  private boolean onlySetAside;

  @Mixin private WaitOption wait = new WaitOption();

  @Override
  Exit run(Cineload cineload) throws IOException, InterruptedException {
    Host host = cineload.host();
    try (RouteSession run = RouteSession.withoutRequests(host, cineload.settings(false), wait.on)) {
      Deliveries deliveries = run.factory.deliveries();
      if (!deliveries.areWanted()) {
        throw Problem.usage(
            "The route row-settled has no steps. Put a destination in settled.camel.yaml first.");
      }
      List<Import> imports = run.factory.imports().named(ids);
      List<Integer> chosen = imports.stream().map(Import::id).toList();
      long total =
          onlySetAside
              ? deliveries.addSetAside(chosen)
              : imports.stream().mapToLong(deliveries::addSettled).sum();
      Exit exit =
          run.follow(
              pause -> {
                int waiting = deliveries.waiting(chosen);
                return new CompletionCheck.WorkProgress(
                    total, waiting, waiting, waiting == 0, true, Optional::empty);
              });
      int left = deliveries.waiting(chosen) + deliveries.countSetAside(chosen);
      host.say("Delivered %d of %s.", Math.max(0, total - left), Counts.rows(total));
      return exit.and(run.sayWhatIsSetAside(chosen));
    }
  }
}
