package cineload.cli;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.problem.Problem;
import cineload.provider.index.DatasetSource;
import cineload.provider.index.IndexFile;
import cineload.provider.index.IndexFolder;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "index",
    description = "Download IMDb's datasets and build the title index from them.")
final class IndexCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "FOLDER",
      description = "A folder that has the three files, in place of the download.")
  private @Nullable Path folder;

  @Override
  Exit run(Cineload cineload) throws IOException {
    Host host = cineload.host();
    Settings settings = cineload.settings(false);
    host.say("IMDb's datasets are for personal, non-commercial use, and may not be republished.");
    host.say("The terms are at https://developer.imdb.com/non-commercial-datasets/");
    host.say("%s", IndexFolder.NOTICE);
    URI from =
        folder == null
            ? URI.create(settings.text(Setting.CINELOAD_INDEX_URL))
            : host.folder().resolve(folder).toUri();
    try (IndexFolder index = new IndexFolder(settings.indexFolder())) {
      try (Progress progress = new Progress(host)) {
        index.build(new DatasetSource(from, progress::showShare), host.clock());
      } catch (Problem | IOException e) {
        cineload.report("", e);
        host.warn(
            index.builtAt().isPresent()
                ? "The earlier index stays in use."
                : "No index was built.");
        return Exit.FAILED;
      }
      host.say("%s", describe(index.current().orElseThrow()));
      host.say("New lists use it at once. \"retry --loaded\" judges earlier rows again with it.");
    }
    return Exit.DONE;
  }

  static String describe(IndexFile index) {
    return String.format(
        Locale.ROOT,
        "Title index: %,d titles, built on %s.",
        index.titles(),
        LocalDate.ofInstant(index.builtAt(), ZoneId.systemDefault()));
  }
}
