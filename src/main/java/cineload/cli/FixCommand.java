package cineload.cli;

import static java.util.stream.Collectors.joining;

import cineload.db.imports.Affected;
import cineload.db.imports.Counts;
import cineload.db.imports.Entry;
import cineload.db.queue.Corrections;
import cineload.read.ColumnChoice;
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
    try (Run run =
        new Run(host, cineload.settings(false).requireKey(), ColumnChoice.NONE, wait.on)) {
      Affected affected = run.parts.corrector.fix(importId, line, film);
      Exit exit = run.finish(affected.imports());
      String note =
          run.tables.corrections.standings(importId, line, line).stream()
              .filter(any -> affected.rows() > 0 || any.state() == Corrections.State.WAITING)
              .map(Corrections.Standing::describe)
              .collect(joining());
      host.say("%s", note.isEmpty() ? "Changed " + Counts.rows(affected.rows()) + "." : note);
      Entry now = run.tables.entries.get(importId, line);
      host.say("Line %d is %s: %s", line, now.status().label(), now.outcome());
      return exit;
    }
  }
}
