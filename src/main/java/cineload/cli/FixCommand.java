package cineload.cli;

import cineload.config.Settings;
import cineload.correction.Correction;
import cineload.correction.Corrector;
import cineload.correction.TypedChoice;
import cineload.imports.Affected;
import cineload.imports.Counts;
import cineload.imports.Entry;
import cineload.problem.Problem;
import java.io.IOException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "fix", description = "Correct a row, and every row that asks the same question.")
final class FixCommand extends Subcommand {
  @Mixin private RowParameters at = new RowParameters();

  @Parameters(
      index = "2",
      arity = "0..1",
      paramLabel = "FILM",
      description = "An IMDb id or link, a better title, or a candidate's number.")
  private @Nullable String film;

  @Option(names = "--skip", description = "Mark the row as not a film, in place of FILM.")
  private boolean skip;

  @Option(names = "--only-this-row", description = "Leave the other rows that ask the same.")
  private boolean onlyThisRow;

  @Mixin private WaitOption wait = new WaitOption();

  @Override
  Exit run(Cineload cineload) throws IOException, InterruptedException {
    if (skip == (film != null)) {
      throw Problem.usage("Give either a FILM or --skip.");
    }
    skip = film == null || TypedChoice.isSkip(film);
    Host host = cineload.host();
    Settings settings = cineload.settings(false);
    try (RouteSession run =
        skip
            ? RouteSession.withoutRequests(host, settings, wait.on)
            : new RouteSession(host, settings, wait.on)) {
      Affected affected =
          run.factory
              .corrector()
              .fix(
                  new Corrector.Fix(at.importId, at.line, film, onlyThisRow),
                  UUID.randomUUID().toString());
      Exit exit = skip ? run.rewrite(affected.imports()) : run.finish(affected.imports());
      String note =
          run.factory
              .corrections()
              .ofRow(at.importId, at.line)
              .filter(newest -> affected.rows() > 0 || newest.state() == Correction.State.WAITING)
              .map(Correction::note)
              .orElse("");
      host.say("%s", note.isEmpty() ? "Changed " + Counts.rows(affected.rows()) + "." : note);
      Entry now = run.factory.entries().get(at.importId, at.line);
      host.say(
          "Line %d is %s%s",
          at.line,
          now.status().reported().label(),
          now.outcome().isEmpty() ? "." : ": " + now.outcome());
      return exit;
    }
  }
}
