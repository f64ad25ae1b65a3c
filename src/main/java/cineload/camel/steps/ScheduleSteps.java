package cineload.camel.steps;

import cineload.config.KeyWatch;
import cineload.imports.CurrentSettings;
import cineload.imports.DeletedFilms;
import cineload.library.IndexUpdates;
import cineload.lookup.InFlight;
import cineload.lookup.ProcessCoordinator;
import cineload.lookup.Refreshes;
import cineload.lookup.StepFailures;
import cineload.lookup.Workload;
import cineload.output.ImportRemoval;
import cineload.problem.OpenProblems;
import cineload.problem.Problem;
import cineload.problem.ProblemSubject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * The steps of schedule.camel.yaml.
 *
 * @param longestStep how long a step may take before its attempt counts as stuck
 */
public record ScheduleSteps(
    ProcessCoordinator coordinator,
    Optional<KeyWatch> keyWatch,
    InFlight inFlight,
    Workload workload,
    CurrentSettings current,
    IndexUpdates indexUpdates,
    OpenProblems problems,
    DeletedFilms deletedFilms,
    ImportRemoval removal,
    Refreshes refreshes,
    Duration longestStep) {
  public void addTo(StepRegistry steps) {
    steps.task("housekeeping.tick", this::tick);
    steps.task(
        "library.restore",
        () -> {
          removal.sweep();
          deletedFilms.requeue();
        });
    steps.step("library.refresh", Integer.class, budget -> refreshes.start(budget, List.of()));
    steps.task("index.updateLibrary", indexUpdates::runIfDue);
  }

  private void tick() {
    problems.review();
    coordinator.tick();
    if (coordinator.isWorking()) {
      workload
          .index()
          .builtAt()
          .ifPresent(
              date ->
                  workload.screenAgain(
                      date, keyWatch.isPresent() && current.usesIndexForLackOfKey()));
    }
    if (inFlight.isStuckFor(longestStep)) {
      problems.report(
          StepFailures.LOOKUP,
          Problem.usage(
              "its attempts do not get to direct:store. A step hangs, or drops them;"
                  + " films.camel.yaml is the place for a filter."));
    }
    keyWatch.ifPresent(this::noticeKey);
  }

  private void noticeKey(KeyWatch watch) {
    try {
      if (watch.reloadIfChanged()) {
        coordinator.tryNewKey();
      }
    } catch (Problem problem) {
      problems.report(
          new ProblemSubject(ProblemSubject.Kind.ROUTES, "settings", "the settings file", false),
          problem);
    }
  }
}
