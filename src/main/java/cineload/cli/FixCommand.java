package cineload.cli;

import cineload.match.Status;
import cineload.read.ColumnChoice;
import cineload.store.Counts;
import cineload.store.Entry;
import cineload.store.Requeue;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "fix", description = "Correct a row, and every row that asks the same question.")
final class FixCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "IMPORT", description = "The import's id.")
  private int importId;

  @Parameters(
      index = "1",
      paramLabel = "LINE",
      description = "The row's omdb_line in the result file.")
  private int line;

  @Parameters(
      index = "2",
      paramLabel = "FILM",
      description = "An IMDb id or link, or a better title.")
  private String film = "";

  @Mixin private WaitOption wait = new WaitOption();

  @Override
  Exit run(Cineload cineload) throws IOException, InterruptedException {
    Host host = cineload.host();
    try (Run run = new Run(host, cineload.settings(false), ColumnChoice.NONE, wait.on)) {
      Requeue.Effect effect = run.application().corrections().fix(importId, line, film);
      host.say("Changed %s.", Counts.rows(effect.rows()));
      Exit exit = run.finish(run.application().store().imports().recorded(effect.imports()));
      Entry now = run.application().store().entries().get(importId, line);
      host.say(
          "Line %d is %s: %s",
          line,
          now.status().label(),
          now.status() == Status.LOADED ? now.movie().label() : now.reason());
      return exit;
    }
  }
}
