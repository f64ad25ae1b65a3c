package cineload.cli;

import static java.util.Objects.requireNonNull;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.config.Shipped;
import cineload.engine.RouteFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

@Command(
    name = "init",
    description = "Write editable routes and settings here. Overwrites nothing.")
final class InitCommand extends Subcommand {
  @Override
  Exit run(Cineload cineload) throws IOException {
    Host host = cineload.host();
    Path routes = cineload.settings(false).path(Setting.CINELOAD_ROUTES);
    for (String name : List.of(Settings.FILE, "schema.sql")) {
      write(host, name, host.folder().resolve(name));
    }
    for (String name :
        Stream.concat(RouteFiles.SHIPPED.stream(), RouteFiles.OPTIONAL.stream()).toList()) {
      write(host, "routes/" + name, routes.resolve(name));
    }
    return Exit.DONE;
  }

  private static void write(Host host, String shipped, Path target) throws IOException {
    if (Files.exists(target)) {
      host.say("Kept  %s", target);
    } else {
      Files.createDirectories(requireNonNull(target.toAbsolutePath().getParent()));
      Files.writeString(target, Shipped.text(shipped), StandardOpenOption.CREATE_NEW);
      host.say("Wrote %s", target);
    }
  }
}
