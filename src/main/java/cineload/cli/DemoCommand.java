package cineload.cli;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.demo.SampleOmdb;
import cineload.imports.Entry;
import cineload.provider.index.DatasetSource;
import cineload.provider.index.IndexFolder;
import cineload.read.choice.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
    name = "demo",
    description = "Run the real routes on sample data. Needs no key and no network.")
final class DemoCommand extends Subcommand {
  @Override
  Exit run(Cineload cineload) throws IOException, InterruptedException {
    Host host = cineload.host();
    // A temporary folder keeps the demo apart from the user's settings, routes and database.
    Path folder = Files.createTempDirectory("cineload-demo");
    host.say("This is sample data: a built-in catalogue stands in for OMDb and for IMDb's titles.");
    host.say("Your own data and database are not touched. The demo's are in %s", folder);
    host.say("");
    try (SampleOmdb omdb = new SampleOmdb()) {
      Map<String, String> environment =
          Map.of(
              Setting.OMDB_URL.name(),
              omdb.address(),
              Setting.OMDB_API_KEY.name(),
              "sample-key",
              Setting.OMDB_DAILY_LIMIT.name(),
              "1000");
      SampleOmdb.writePlainHooks(folder.resolve("routes"));
      Settings settings = cineload.use(Settings.load(folder, environment), false);
      omdb.writeDatasets(folder);
      try (IndexFolder index = new IndexFolder(settings)) {
        index.build(
            new DatasetSource(folder.toUri(), (stage, done, size) -> {}), host.clock(), () -> {});
      }
      try (RouteSession run = new RouteSession(host, settings, false)) {
        Path list = Files.writeString(folder.resolve("sample.csv"), SampleOmdb.list());
        List<Integer> imports =
            run.handIn(new InputFile(list, "sample.csv", InputFile.Origin.FILE), ReadOptions.NONE)
                .imports();
        Exit exit = run.finish(imports);
        host.say("");
        run.factory.entries().from(imports.get(0), 1, 100).forEach(row -> show(host, row));
        host.say("");
        host.say("To browse these:");
        host.say(
            "  CINELOAD_DATA=%s CINELOAD_DETAILS=false %s watch",
            settings.folders().data(), launcher(host));
        host.say("For your own films, with no key:");
        host.say("  %1$s index && %1$s load --no-details films.csv", launcher(host));
        host.say(
            "For plots and posters, get a free key at https://www.omdbapi.com/apikey.aspx"
                + " and run:");
        host.say("  OMDB_API_KEY=yourkey %s refresh", launcher(host));
        return exit;
      }
    }
  }

  private static void show(Host host, Entry row) {
    host.say(
        "  %-10s %-34s %s",
        row.status().label(),
        (row.row().cell("Title") + " " + row.row().cell("Year")).strip(),
        row.outcome());
  }

  private static String launcher(Host host) {
    return Files.isRegularFile(host.folder().resolve("cineload"))
        ? "./cineload"
        : "java -jar cineload.jar";
  }
}
