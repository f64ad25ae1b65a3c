package cineload.cli;

import cineload.app.Wiring;
import cineload.imports.Counts;
import cineload.lookup.Pause;
import cineload.problem.Problem;
import cineload.problem.ProblemSubject;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Decides when a command should stop waiting, from repeated checks of its progress. */
final class CompletionCheck {
  /** Time for the answers that were under way when the quota ran out to be stored. */
  private static final Duration SETTLING = Duration.ofMillis(800);

  /**
   * Where the work stands.
   *
   * @param undelivered the rows that "row-settled" has yet to take
   * @param finishing whether result files are being written, which goes on during a pause
   */
  record WorkProgress(
      long total,
      long pending,
      long undelivered,
      boolean done,
      boolean finishing,
      Supplier<Optional<Instant>> estimate) {}

  record Ending(Exit exit, String why) {}

  private final Wiring parts;
  private final Progress progress;
  private final Optional<Duration> patience;
  private WorkProgress last = new WorkProgress(0, -1, 0, false, false, Optional::empty);
  private Optional<Pause> pause = Optional.empty();
  private Instant progressedAt;

  /** If {@code patience} is empty, the command waits without limit, even for a spent quota. */
  CompletionCheck(Wiring parts, Progress progress, Optional<Duration> patience) {
    this.parts = parts;
    this.progress = progress;
    this.patience = patience;
    progressedAt = parts.steady.instant();
  }

  Optional<Ending> look(Function<Optional<Pause>, WorkProgress> work) {
    try {
      Optional<Pause> current = parts.factory.worker().pause();
      note(work.apply(current), current);
      return ending().or(this::outOfPatience);
    } catch (Problem problem) {
      parts.problems.report(ProblemSubject.DATABASE, problem);
      return outOfPatience();
    }
  }

  private void note(WorkProgress standing, Optional<Pause> current) {
    boolean newPause = !current.map(Pause::cause).equals(pause.map(Pause::cause));
    if (standing.pending != last.pending
        || standing.undelivered != last.undelivered
        || (newPause && current.filter(p -> !p.isDaily()).isEmpty())) {
      progressedAt = parts.steady.instant();
    }
    if (newPause
        && current.isPresent()
        && (patience.isEmpty() || current.get().cause() == Pause.Cause.OUTAGE)) {
      progress.note("Paused. " + current.get().describe());
    }
    pause = current;
    last = standing;
    progress.show(
        Math.max(0, standing.total - standing.pending),
        standing.total,
        () -> standing.estimate.get().map(parts.factory.forecast()::in));
  }

  private Optional<Ending> ending() {
    if (last.done) {
      return Optional.of(new Ending(Exit.DONE, ""));
    }
    if (pause.isEmpty()
        || last.finishing
        || last.pending == 0
        || parts.factory.workload().isScreening()) {
      return Optional.empty();
    }
    if (pause.get().needsKey()) {
      return Optional.of(new Ending(Exit.USAGE, pause.get().describe()));
    }
    if (pause.get().isDaily()
        && patience.isPresent()
        && last.undelivered == 0
        && isIdleFor(SETTLING)) {
      String rest = parts.factory.forecast().ofAll(pause).words();
      return Optional.of(
          new Ending(
              Exit.WAITING,
              pause.get().describe() + " The waiting rows will be done " + rest + "."));
    }
    return Optional.empty();
  }

  private Optional<Ending> outOfPatience() {
    List<String> causes = new ArrayList<>(parts.problems.holdingUpWork());
    pause.ifPresent(p -> causes.add(p.describe()));
    if (last.undelivered > 0) {
      causes.add(
          parts.factory.deliveries().describeDestination()
              + " has yet to take "
              + Counts.rows(last.undelivered)
              + ".");
    }
    return patience
        .filter(time -> !causes.isEmpty() && isIdleFor(time))
        .map(
            any ->
                new Ending(
                    last.pending == 0 && last.undelivered == 0 ? Exit.FAILED : Exit.WAITING,
                    String.join(" ", causes)));
  }

  private boolean isIdleFor(Duration time) {
    return parts.steady.instant().isAfter(progressedAt.plus(time));
  }
}
