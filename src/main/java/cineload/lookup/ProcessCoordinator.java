package cineload.lookup;

import cineload.db.Database;
import cineload.db.Sql;
import cineload.db.WorkerLock;
import cineload.problem.OpenProblems;
import cineload.problem.Problem;
import cineload.time.Alarms;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Coordinates this process with the others on the same database. It takes the worker lock when the
 * lock is free, shares the pause and the request count, and notices the others' changes.
 */
public final class ProcessCoordinator implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(ProcessCoordinator.class);

  /** How long a new worker waits for the previous worker's requests to leave the rate window. */
  private static final Duration AFTER_ANOTHER = Duration.ofMillis(1100);

  /** How long a worker that just lost the lock gets to notice the loss and store its answers. */
  private static final Duration HANDOVER = Duration.ofSeconds(2);

  private static final Duration BETWEEN_TESTS = Duration.ofSeconds(3);
  private static final Duration SILENCE = Duration.ofSeconds(6);

  /**
   * When the database was last read, on the steady clock, and the pause at that time. Health checks
   * use this, so that they need not wait for the database.
   */
  public record LastCheck(Instant at, Optional<Pause> pause) {}

  private final Database database;
  private final WorkerStatus status;
  private final Dispatcher dispatcher;
  private final Breaker breaker;
  private final Quota quota;
  private final int rate;
  private final Supplier<Optional<Pause>> bySettings;
  private final OpenProblems problems;
  private final Alarms alarms;
  private final InstantSource steady;
  private WorkerStatus.@Nullable Report last;
  private Instant nextTest = Instant.MIN;
  private Instant pingedAt = Instant.MIN;
  private boolean stoodBy;
  private volatile boolean working;
  private volatile LastCheck lastCheck = new LastCheck(Instant.MIN, Optional.empty());

  public ProcessCoordinator(
      Database database,
      WorkerStatus status,
      Dispatcher dispatcher,
      Breaker breaker,
      Quota quota,
      int rate,
      Supplier<Optional<Pause>> bySettings,
      OpenProblems problems,
      Alarms alarms,
      InstantSource steady) {
    this.problems = problems;
    this.database = database;
    this.status = status;
    this.dispatcher = dispatcher;
    this.breaker = breaker;
    this.quota = quota;
    this.rate = rate;
    this.bySettings = bySettings;
    this.alarms = alarms;
    this.steady = steady;
  }

  public synchronized void tick() {
    WorkerStatus.Report report;
    try {
      database.open();
      boolean held = database.workerLock().hold();
      report = status.read();
      setWorking(held, firstRest(report));
    } catch (RuntimeException e) {
      setWorking(false, Duration.ZERO);
      throw e;
    }
    lastCheck = new LastCheck(steady.instant(), report.pause());
    if (last == null || !report.changes().equals(last.changes())) {
      alarms.ringAll();
    }
    pingedAt = last != null && report.ping() == last.ping() ? pingedAt : steady.instant();
    last = report;
    quota.saveIfDue();
    if (working) {
      share(report);
    }
    if (steady.instant().isAfter(nextTest)) {
      nextTest = steady.instant().plus(BETWEEN_TESTS);
      testOthers(report);
    }
  }

  private Duration firstRest(WorkerStatus.Report report) {
    Duration unknown = report.worker() == null ? Duration.ZERO : stoodBy ? HANDOVER : AFTER_ANOTHER;
    return report.untilFree().filter(left -> left.compareTo(unknown) < 0).orElse(unknown);
  }

  private void setWorking(boolean held, Duration firstRest) {
    if (held && !working) {
      dispatcher.restFor(firstRest);
      status.signAsWorker("process " + ProcessHandle.current().pid());
      LOG.info("This process does the lookups.");
    } else if (working && !held) {
      LOG.info("This process lost the worker lock.");
    }
    working = held;
    stoodBy = !held;
    dispatcher.hold(Dispatcher.Hold.NOT_THE_WORKER, !held);
  }

  private void share(WorkerStatus.Report report) {
    if (report.probeWanted()) {
      breaker.probeNow();
      quota.recheck();
      status.takeProbeRequest();
    }
    if (report.awaitsWorker()) {
      status.advancePing(report);
    }
    Optional<Pause> pause = bySettings.get().or(quota::pause).or(breaker::pause);
    pause.ifPresent(now -> problems.reportPause(Sql.word(now.cause()), now.describe()));
    if (!pause.equals(report.pause())) {
      status.publish(pause);
    }
    lastCheck = new LastCheck(steady.instant(), pause);
  }

  /** Checks that no other process blocks the work, as a suspended one does by keeping its locks. */
  private void testOthers(WorkerStatus.Report report) {
    if (working) {
      database.testWriting();
    } else if (!report.awaitsWorker()) {
      status.advancePing(report);
    } else if (pingedAt.plus(SILENCE).isBefore(steady.instant())) {
      throw new Problem(
          Problem.Cause.DATABASE,
          "The cineload that holds the worker lock, last known as %s, gives no sign of life. Is it suspended (Ctrl-Z)? Resume it or end it."
              .formatted(report.worker()));
    }
  }

  /** Tests a key that has just been set. */
  public void tryNewKey() {
    LOG.info("The OMDb key has changed.");
    status.askForProbe();
  }

  public boolean isWorking() {
    return working;
  }

  public LastCheck lastCheck() {
    return lastCheck;
  }

  @Override
  public synchronized void close() {
    try (WorkerLock lock = database.workerLock()) {
      quota.save();
      if (working && lock.hold()) {
        // The next worker has its own throttle, so it has to wait until this worker's requests no
        // longer count against the rate.
        status.signOff(
            Duration.ofMillis(
                Math.min(AFTER_ANOTHER.toMillis(), 150 + 1100 * quota.taken() / rate)));
      }
      if (working && lastCheck.pause().isPresent()) {
        // No process is left to probe.
        status.publish(
            lastCheck
                .pause()
                .filter(p -> !p.equals(Pause.NO_DETAILS))
                .map(p -> new Pause(p.cause(), p.detail(), Instant.EPOCH)));
      }
    } catch (Problem e) {
      LOG.warn("The last requests were not counted. {}", e.getMessage());
    }
    working = false;
  }
}
