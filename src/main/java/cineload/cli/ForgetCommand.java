package cineload.cli;

import cineload.app.Factory;
import cineload.intake.Forgetting;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "forget", description = "Stop an import and remove it. Paid answers stay.")
final class ForgetCommand extends Subcommand {
  @Parameters(
      paramLabel = "IMPORT",
      description = "The import's id. For a zip or a workbook, that of any of its lists.")
  private int importId;

  @Option(names = "--yes", description = "Do not ask first.")
  private boolean yes;

  @Option(names = "--only-this-list", description = "Keep the other lists of its zip or workbook.")
  private boolean alone;

  @Override
  Exit run(Cineload cineload) throws IOException {
    Host host = cineload.host();
    try (Factory factory = new Factory(cineload.settings(false), host.clock())) {
      Forgetting.Loss loss = factory.forgetting().loss(importId, !alone);
      host.say("Forgetting import %d, %s, removes:", loss.id(), loss.name());
      loss.describe().forEach(part -> host.say("  %s", part));
      host.say("Paid answers stay, so loading the list again costs no request for what is known.");
      if (!yes && !host.confirms("Forget it?")) {
        host.warn("Nothing was removed. Answer yes, or add --yes.");
        return Exit.USAGE;
      }
      factory.forgetting().forget(importId, !alone);
      host.say("Import %d is forgotten.", importId);
    }
    return Exit.DONE;
  }
}
