package cineload.cli;

import cineload.app.Application;
import picocli.CommandLine.Command;

@Command(
    name = "check",
    description = "Check the settings, the routes and your source files, and start nothing.")
final class CheckCommand extends Subcommand {
  @Override
  Exit run(Cineload cineload) {
    Application.check(cineload.settings(false), cineload.host().clock());
    cineload.host().say("The settings and the routes are in order.");
    return Exit.DONE;
  }
}
