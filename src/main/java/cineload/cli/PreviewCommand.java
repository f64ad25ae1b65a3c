package cineload.cli;

import cineload.app.Factory;
import cineload.config.Settings;
import cineload.lookup.Preview;
import cineload.migration.Schema;
import cineload.problem.Problem;
import cineload.read.choice.ReadOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "preview",
    description = "Show how files are read and what they would cost. Changes nothing.")
final class PreviewCommand extends Subcommand {
  @Parameters(arity = "1..*", paramLabel = "FILE")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--rows",
      paramLabel = "N",
      description = "How many rows to show (default: ${DEFAULT-VALUE}).")
  private int shown = 10;

  @Mixin private ReadFlags flags = new ReadFlags();

  @Override
  Exit run(Cineload cineload) throws IOException {
    Host host = cineload.host();
    Settings settings = cineload.settings(false);
    ReadOptions options = flags.options();
    Exit exit = Exit.DONE;
    try (Factory factory = new Factory(settings, host.clock())) {
      int version = factory.version();
      if (version > 0 && version < Schema.VERSION) {
        host.say("What the database knows is not counted until another command has upgraded it.");
      }
      Preview preview = factory.preview(version == Schema.VERSION);
      for (Path file : files) {
        try (InputFile input = InputFile.open(host, file, "", PathUtils.getTempDirectory())) {
          Preview.Content content =
              preview.add(input.path(), input.name(), input.converted(), options, shown);
          boolean folder = input.origin() == InputFile.Origin.FOLDER;
          content
              .lists()
              .forEach(list -> show(host, list, folder ? "a folder of videos" : list.format()));
          content.leftOut().forEach(part -> host.say("Left out: %s", part));
        } catch (Problem problem) {
          exit = exit.and(cineload.report(file + " would not be loaded. ", problem));
        }
      }
      preview.cost().words().forEach(sentence -> host.say("%s", sentence));
    }
    return exit;
  }

  private static void show(Host host, Preview.Part list, String format) {
    host.say("%s", list.name());
    host.say("  Format:  %s", format);
    if (!list.columns().isEmpty()) {
      host.say("  Columns: %s", list.columns());
    }
    list.firstRows().forEach(row -> host.say("  %7d  %s", row.line(), row.asks()));
    host.say("  %s", list.outlook());
    list.doubts().forEach(doubt -> host.say("  %s", doubt));
  }
}
