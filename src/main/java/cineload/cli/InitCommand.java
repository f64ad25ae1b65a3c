package cineload.cli;

import static java.util.Objects.requireNonNull;

import cineload.camel.RouteFiles;
import cineload.config.Setting;
import cineload.config.Settings;
import cineload.config.Shipped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "init",
    description =
        "Write the settings and the routes that are meant for editing. Overwrites nothing.")
final class InitCommand extends Subcommand {
  @Option(names = "--all", description = "Also the core routes, their statements and schema.sql.")
  private boolean all;

  @Override
  Exit run(Cineload cineload) throws IOException {
    Host host = cineload.host();
    Path routes = cineload.settings(false).path(Setting.CINELOAD_ROUTES);
    write(host, Setting.defaultFile(), host.folder().resolve(Settings.FILE));
    if (all) {
      write(host, Shipped.text("schema.sql"), host.folder().resolve("schema.sql"));
    }
    for (String name :
        Stream.of(
                RouteFiles.EDITABLE, RouteFiles.OPTIONAL, all ? RouteFiles.CORE : List.<String>of())
            .flatMap(List::stream)
            .toList()) {
      write(host, Shipped.text("routes/" + name), routes.resolve(name));
    }
    return Exit.DONE;
  }

  private static void write(Host host, String text, Path target) throws IOException {
    if (Files.exists(target)) {
      host.say("Kept  %s", target);
    } else {
      Files.createDirectories(requireNonNull(target.toAbsolutePath().getParent()));
      Files.writeString(target, text, StandardOpenOption.CREATE_NEW);
      host.say("Wrote %s", target);
    }
  }
}
