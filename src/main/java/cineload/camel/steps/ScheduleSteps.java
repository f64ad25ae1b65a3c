package cineload.camel.steps;

import cineload.config.KeyWatch;
import cineload.db.changes.Removal;
import cineload.db.queue.Refreshes;
import cineload.db.queue.Requeue;
import cineload.dispatch.Backlog;
import cineload.dispatch.Housekeeping;
import cineload.dispatch.InFlight;
import cineload.problem.Problem;
import cineload.problem.Troubles;
import java.time.Duration;
import java.util.Optional;

/**
 * The steps of schedule.camel.yaml.
 *
 * @param longestStep how long a step may take before its attempt counts as stuck
 */
public record ScheduleSteps(
    Housekeeping housekeeping,
    Optional<KeyWatch> keyWatch,
    InFlight inFlight,
    Backlog backlog,
    Troubles troubles,
    Requeue requeue,
    Removal removal,
    Refreshes refreshes,
    Duration longestStep) {
  public void addTo(StepTable steps) {
    steps.task("housekeeping.tick", this::tick);
    steps.task(
        "library.restore",
        () -> {
          removal.sweep();
          requeue.deletedFilms();
        });
    steps.step("library.refresh", Integer.class, refreshes::start);
  }

  private void tick() {
    housekeeping.tick();
    if (housekeeping.isWorking()) {
      backlog.noticeIndex();
    }
    if (inFlight.isStuckFor(longestStep)) {
      troubles.report(
          "the route \"lookup\"",
          Problem.usage(
              "its attempts do not get to direct:gather. A step hangs, or drops them;"
                  + " films.camel.yaml is the place for a filter."));
    }
    keyWatch.ifPresent(this::noticeKey);
    troubles.review();
  }

  private void noticeKey(KeyWatch watch) {
    try {
      if (watch.look()) {
        housekeeping.tryNewKey();
      }
    } catch (Problem problem) {
      troubles.report("the settings file", problem);
    }
  }
}
