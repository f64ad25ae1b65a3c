package cineload.cli;

import cineload.correction.Undo;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;

@Command(
    name = "undo",
    description =
        "Take back the newest correction, or that of one row. A misses file counts as one.")
final class UndoCommand extends Subcommand {
  @ArgGroup(exclusive = false)
  private @Nullable RowParameters at;

  @Override
  Exit run(Cineload cineload) throws IOException, InterruptedException {
    Host host = cineload.host();
    try (RouteSession run = RouteSession.withoutRequests(host, cineload.settings(false), false)) {
      Undo undo = run.factory.undo();
      Optional<Undo.Undone> undone =
          (at == null ? undo.newest() : undo.ofRow(at.importId, at.line)).map(undo::undo);
      host.say(
          "%s", undone.map(Undo.Undone::describe).orElse("There is no correction to take back."));
      return undone.isEmpty() ? Exit.DONE : run.rewrite(undone.get().affected().imports());
    }
  }
}
