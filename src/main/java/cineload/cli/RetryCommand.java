package cineload.cli;

import cineload.read.ColumnChoice;
import cineload.store.Counts;
import cineload.store.Import;
import cineload.store.Requeue;
import cineload.store.Store;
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
      description = "Only failed and skipped rows. Misses cost requests again.")
  private boolean failedOnly;

  @Mixin private WaitOption wait = new WaitOption();

  @Override
  Exit run(Cineload cineload) throws IOException, InterruptedException {
    Host host = cineload.host();
    try (Run run = new Run(host, cineload.settings(false), ColumnChoice.NONE, wait.on)) {
      Store store = run.application().store();
      List<Import> imports =
          ids.isEmpty()
              ? store.imports().newest(Integer.MAX_VALUE, 0)
              : ids.stream().map(store.imports()::get).toList();
      Requeue.Effect effect = store.requeue().retry(imports, !failedOnly);
      host.say("Put %s back in the queue.", Counts.rows(effect.rows()));
      Set<Integer> open = new TreeSet<>(effect.imports());
      imports.stream().filter(each -> !each.isFinished()).forEach(each -> open.add(each.id()));
      return run.finish(store.imports().recorded(open));
    }
  }
}
