package cineload.cli;

import cineload.match.Status;
import cineload.read.ColumnChoice;
import cineload.store.Counts;
import cineload.store.Import;
import cineload.store.Requeue;
import cineload.store.Store;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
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
    Set<Status> statuses = EnumSet.of(Status.FAILED, Status.SKIPPED);
    if (!failedOnly) {
      statuses.addAll(Set.of(Status.UNSURE, Status.NOT_FOUND));
    }
    try (Run run = new Run(host, cineload.settings(false), ColumnChoice.NONE, wait.on)) {
      Store store = run.application().store();
      List<Import> imports =
          ids.isEmpty()
              ? store.imports().newest(Integer.MAX_VALUE, 0)
              : ids.stream().map(store.imports()::get).toList();
      Instant now = host.clock().instant();
      Requeue.Effect effect = Requeue.Effect.NONE;
      for (Import each : imports) {
        // One that is still loading is carried on as it stands, so that a retry that had to wait
        // for quota does not start over.
        effect =
            effect.and(
                each.state() == Import.State.LOADING && each.counts().pending() > 0
                    ? new Requeue.Effect(0, Set.of(each.id()))
                    : store.requeue().retry(each, statuses, now));
      }
      host.say("Put %s back in the queue.", Counts.rows(effect.rows()));
      return run.finish(
          effect.imports().stream()
              .filter(id -> store.imports().get(id).state() != Import.State.READING)
              .toList());
    }
  }
}
