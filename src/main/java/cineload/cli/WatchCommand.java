package cineload.cli;

import cineload.app.Application;
import cineload.config.Settings;
import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;

@Command(
    name = "watch",
    description = "Run the service: the inbox, the page and the API. The default.")
final class WatchCommand extends Subcommand {
  private static final Logger LOG = LoggerFactory.getLogger(WatchCommand.class);

  @Override
  Exit run(Cineload cineload) throws IOException, InterruptedException {
    Settings settings = cineload.settings(true);
    try (Application application =
        Application.start(settings, Application.Mode.WATCH, true, cineload.host().clock())) {

      LOG.info(
          "Watching {}, storing in {}. The page is at {}",
          settings.folders().inbox(),
          application.parts().factory.databaseName(),
          application.address().orElseThrow());
      if (application.parts().factory.current().usesIndexForLackOfKey()) {
        LOG.info(Settings.WHAT_A_KEY_ADDS);
      }
      try {
        application.awaitStop();
      } catch (InterruptedException stop) {
        LOG.info("Stopping.");
      }
    }
    return Exit.DONE;
  }
}
