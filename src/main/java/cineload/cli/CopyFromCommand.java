package cineload.cli;

import cineload.app.Factory;
import cineload.config.Settings;
import cineload.migration.Transfer;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "copy-from",
    description = "Copy a SQLite library into the configured, empty database.")
final class CopyFromCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "A cineload.db. It is not changed.")
  private Path file = Path.of("");

  @Override
  Exit run(Cineload cineload) throws IOException {
    Host host = cineload.host();
    Settings settings = cineload.settings(false);
    Path source = InputFile.existing(host, file);
    settings.folders().prepare();
    try (Factory factory = new Factory(settings, host.clock())) {
      Transfer.Report report = factory.copyFrom(source);
      host.say("Copied %s into %s. The counts agree:", file, factory.databaseName());
      report.rows().forEach((table, rows) -> host.say("  %-14s %9d", table, rows));
      if (!report.leftOut().isEmpty()) {
        host.say("Your own additions are not copied: %s", String.join(", ", report.leftOut()));
      }
    }
    return Exit.DONE;
  }
}
