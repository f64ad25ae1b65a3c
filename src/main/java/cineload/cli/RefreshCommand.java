package cineload.cli;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.lookup.Refreshes;
import cineload.problem.Problem;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "refresh", description = "Ask again for the stalest films, incomplete ones first.")
final class RefreshCommand extends Subcommand {
  @Parameters(
      paramLabel = "IMPORT",
      description = "The ids of imports, or the names of lists. Without any, all films.")
  private List<String> imports = new ArrayList<>();

  @Option(
      names = "--budget",
      paramLabel = "N",
      description = "Most films to ask for, at one request each.")
  private @Nullable String budget;

  @Mixin private WaitOption wait = new WaitOption();

  @Override
  Exit run(Cineload cineload) throws IOException, InterruptedException {
    Host host = cineload.host();
    Settings settings = cineload.settings(false).requireKey();
    if (!settings.wantsDetails()) {
      throw Problem.usage("A refresh asks OMDb, but CINELOAD_DETAILS is false.");
    }
    String most =
        StringUtils.defaultIfBlank(budget, settings.text(Setting.CINELOAD_REFRESH_BUDGET));
    Setting.CINELOAD_REFRESH_BUDGET.check("--budget", most);
    Instant start = host.clock().instant();
    try (RouteSession run = new RouteSession(host, settings, wait.on)) {
      Refreshes refreshes = run.factory.refreshes();
      int queued =
          refreshes.start(
              Integer.parseInt(most),
              imports.stream().map(each -> run.factory.imports().get(each).id()).toList());
      int total = queued > 0 ? queued : refreshes.pending();
      if (queued == 0 && total > 0) {
        host.say("An earlier refresh is not finished; carrying on with it.");
      }
      Exit exit =
          run.follow(
              pause -> {
                int pending = refreshes.pending();
                return new CompletionCheck.WorkProgress(
                    total, pending, 0, pending == 0, false, Optional::empty);
              });
      int refreshed = refreshes.updatedSince(start);
      host.say("Refreshed %d of %d films.", refreshed, total);
      if (exit == Exit.DONE && refreshed < total) {
        host.say(
            "The others stay as they were: OMDb had nothing for them, or your route \"film\""
                + " dropped them.");
      }
      return exit;
    }
  }
}
