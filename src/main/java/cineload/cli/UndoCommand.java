package cineload.cli;

import cineload.correction.Undo;
import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine.Command;

@Command(
    name = "undo",
    description = "Take the newest correction back. A misses file counts as one.")
final class UndoCommand extends Subcommand {
  @Override
  Exit run(Cineload cineload) throws IOException, InterruptedException {
    Host host = cineload.host();
    try (Run run = Run.withoutRequests(host, cineload.settings(false), false)) {
      Optional<Undo.Undone> undone = run.tables.undo.undo(null);
      host.say(
          "%s", undone.map(Undo.Undone::describe).orElse("There is no correction to take back."));
      return undone.isEmpty() ? Exit.DONE : run.rewrite(undone.get().affected().imports());
    }
  }
}
