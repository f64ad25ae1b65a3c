package cineload.cli;

import static java.util.Objects.requireNonNullElse;

import cineload.app.Application;
import cineload.config.Setting;
import cineload.config.Settings;
import cineload.intake.Receipt;
import cineload.problem.Problem;
import cineload.read.ColumnChoice;
import cineload.report.Forecast;
import cineload.store.Import;
import cineload.store.Imports;
import cineload.store.Pause;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A command that starts the routes, queues work, and stays until it is done or has to wait. */
final class Run implements AutoCloseable {
  private static final long POLL_MILLIS = 50;

  /** Time for the answers that were under way when the quota ran out to be stored. */
  private static final Duration SETTLING = Duration.ofMillis(800);

  /** Where the work stands. It is finishing while only files are left to write. */
  record Standing(
      long total, long pending, boolean done, boolean finishing, Optional<Instant> estimate) {}

  private final Host host;
  private final Application application;
  private final boolean wait;
  private final Duration patience;
  private final Instant startedAt;

  Run(Host host, Settings settings, ColumnChoice columns, boolean wait) throws IOException {
    this.host = host;
    this.wait = wait;
    patience = settings.seconds(Setting.CINELOAD_PATIENCE_SECONDS);
    startedAt = host.clock().instant();
    application =
        Application.start(settings, columns, Application.Mode.COMMAND, wait, host.clock());
  }

  Application application() {
    return application;
  }

  /** Hands in a file, sitting out a database that goes away meanwhile. */
  Receipt handIn(Path file) throws InterruptedException {
    Instant giveUp = Instant.MAX;
    while (true) {
      try {
        return application.handIn(file);
      } catch (RuntimeException e) {
        Instant now = host.clock().instant();
        giveUp = wait ? giveUp : Collections.min(List.of(giveUp, now.plus(patience)));
        if (now.isAfter(giveUp) || !Problem.is(e, Problem.Cause.DATABASE)) {
          throw e;
        }
        application.troubles().report("the file", e);
        Thread.sleep(1000);
      }
    }
  }

  /** Follows imports to their end, and prints a summary of each. */
  Exit finish(Collection<Integer> ids) throws InterruptedException {
    Imports imports = application.store().imports();
    Exit exit = follow(pause -> standing(imports.withIds(ids), pause));
    try {
      imports.withIds(ids).forEach(this::summarise);
    } catch (Problem databaseIsAway) {
      return exit;
    }
    return exit;
  }

  private Standing standing(List<Import> imports, Optional<Pause> pause) {
    List<Import> open =
        imports.stream()
            .filter(each -> !application.results().isDelivered(each, startedAt))
            .toList();
    return new Standing(
        imports.stream().mapToLong(each -> each.counts().total()).sum(),
        open.stream().mapToLong(each -> each.counts().pending()).sum(),
        open.isEmpty(),
        open.stream().anyMatch(each -> each.counts().pending() == 0),
        open.stream()
            .flatMap(each -> application.forecast().finish(each, pause).stream())
            .max(Instant::compareTo));
  }

  private void summarise(Import of) {
    host.say("Import %d, %s. %s.", of.id(), of.name(), of.counts().describe());
    if (of.isFinished()) {
      host.say("  Result: %s", application.files().result(of));
      if (of.counts().misses() > 0) {
        host.say("  Misses: %s", application.files().misses(of));
      }
    }
  }

  /** Follows any work until it is done or has to wait, and then stops the routes. */
  Exit follow(Function<Optional<Pause>, Standing> work) throws InterruptedException {
    Watch watch = new Watch();
    try (Progress progress = new Progress(host)) {
      while (!application.isStopping() && watch.exit == null) {
        watch.look(work, progress);
        Thread.sleep(watch.exit == null ? POLL_MILLIS : 0);
      }
    }
    application.stop();
    Exit exit = requireNonNullElse(watch.exit, Exit.WAITING);
    if (exit != Exit.DONE) {
      host.warn(watch.exit == null ? "Stopped." : watch.why);
    }
    if (exit == Exit.WAITING) {
      host.warn(
          "What is done is stored. The same command carries on later; with --wait it stays until"
              + " the end.");
    }
    return exit;
  }

  /** Decides, from one look after another, when a run is over. */
  private final class Watch {
    @Nullable Exit exit;
    String why = "";
    long pending = -1;
    Instant progressedAt = host.clock().instant();
    Optional<Pause> pause = Optional.empty();

    void look(Function<Optional<Pause>, Standing> work, Progress progress) {
      Instant now = host.clock().instant();
      try {
        Optional<Pause> current = application.store().pauses().current();
        Standing standing = work.apply(current);
        boolean newPause = !current.map(Pause::cause).equals(pause.map(Pause::cause));
        if (standing.pending != pending
            || (newPause && current.filter(p -> !p.isDaily()).isEmpty())) {
          progressedAt = now;
        }
        if (newPause
            && current.isPresent()
            && (wait || current.get().cause() == Pause.Cause.OUTAGE)) {
          progress.note("Paused. " + current.get().describe());
        }
        pause = current;
        pending = standing.pending;
        progress.show(
            standing.total - pending,
            standing.total,
            standing.estimate.map(application.forecast()::in));
        judge(standing, now);
      } catch (Problem problem) {
        application.troubles().report("the database", problem);
      }
      List<String> troubles = application.troubles().current();
      if (exit == null
          && !wait
          && now.isAfter(progressedAt.plus(patience))
          && (pause.isPresent() || !troubles.isEmpty())) {
        why = troubles.isEmpty() ? pause.orElseThrow().describe() : String.join(" ", troubles);
        exit = pending == 0 ? Exit.FAILED : Exit.WAITING;
      }
    }

    private void judge(Standing standing, Instant now) {
      if (standing.done) {
        exit = Exit.DONE;
      } else if (pause.isPresent() && !standing.finishing) {
        why = pause.get().describe();
        if (pause.get().cause() == Pause.Cause.BAD_KEY) {
          exit = Exit.USAGE;
        } else if (pause.get().isDaily() && !wait && now.isAfter(progressedAt.plus(SETTLING))) {
          why +=
              " The rest takes "
                  + Forecast.describeDays(pending, application.forecast().perDay())
                  + ".";
          exit = Exit.WAITING;
        }
      }
    }
  }

  @Override
  public void close() {
    application.close();
  }
}
