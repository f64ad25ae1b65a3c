package cineload.cli;

import static java.util.stream.Collectors.joining;

import cineload.app.Factory;
import cineload.config.Setting;
import cineload.config.Settings;
import cineload.migration.Schema;
import cineload.problem.Problem;
import cineload.provider.index.Dataset;
import cineload.provider.index.DatasetSource;
import cineload.provider.index.IndexFile;
import cineload.provider.index.IndexFolder;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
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
      description = "A folder that has IMDb's files, in place of the download.")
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
    try (Factory factory = new Factory(settings, host.clock())) {
      Exit exit = build(cineload, from, factory.index());
      updateLibrary(host, factory);
      return exit;
    }
  }

  private Exit build(Cineload cineload, URI from, IndexFolder index) {
    Host host = cineload.host();
    Optional<Instant> before = index.builtAt();
    try (Progress progress = new Progress(host)) {
      DatasetSource source = new DatasetSource(from, progress::showShare);
      if (folder == null) {
        host.say("Downloading %s. The index needs up to 1.5 GB of disk.", source.describeSize());
      }
      List<Dataset> absent =
          index.build(
              source,
              host.clock(),
              () -> progress.note("The titles are in use now. Reading the other datasets."));
      if (!absent.isEmpty()) {
        progress.note(
            "Built without "
                + absent.stream().map(Dataset::fileName).collect(joining(", "))
                + ", which the source lacks.");
      }
    } catch (Problem | IOException e) {
      cineload.report("", e);
      if (!index.builtAt().equals(before)) {
        host.warn("The new titles are in use, but their episodes and people were not built.");
      } else {
        host.warn(before.isPresent() ? "The earlier index stays in use." : "No index was built.");
      }
      return Exit.FAILED;
    }
    host.say("%s", describe(index.current().orElseThrow()));
    host.say("New lists use it at once. \"retry --loaded\" judges earlier rows again with it.");
    return Exit.DONE;
  }

  /** Updates the stored films from the new index. If that fails, the next load does it. */
  private static void updateLibrary(Host host, Factory factory) {
    try {
      int changed = factory.version() == Schema.VERSION ? factory.indexUpdates().runIfDue() : 0;
      if (changed > 0) {
        host.say("Films in your library that the new index has updated: %,d.", changed);
      }
    } catch (Problem problem) {
      host.warn(
          "The stored films are brought up to date by the next load. " + problem.getMessage());
    }
  }

  static String describe(IndexFile index) {
    String lacking =
        Stream.of(index.hasEpisodes() ? "" : "episodes", index.hasPeople() ? "" : "people")
            .filter(part -> !part.isEmpty())
            .collect(joining(" or "));
    return String.format(
            Locale.ROOT,
            "Title index: %,d titles, built on %s.",
            index.titles(),
            LocalDate.ofInstant(index.builtAt(), ZoneId.systemDefault()))
        + (lacking.isEmpty()
            ? ""
            : " It has no " + lacking + ". \"cineload index\" downloads them.");
  }
}
