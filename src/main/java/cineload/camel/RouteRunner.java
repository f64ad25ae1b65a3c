package cineload.camel;

import cineload.camel.steps.IntakeSteps;
import cineload.config.Setting;
import cineload.intake.Chunk;
import cineload.intake.Receipt;
import cineload.intake.Submission;
import cineload.problem.Problem;
import cineload.problem.ProblemSubject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the routes, and swaps them for edited ones without losing or repeating any work. */
public final class RouteRunner implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(RouteRunner.class);
  private static final long POLL_MILLIS = 500;
  private static final ProblemSubject EDIT =
      new ProblemSubject(ProblemSubject.Kind.ROUTES, "edit", "the route files", false);

  /** The work that is in the routes while they are swapped or stopped. */
  public interface Work {
    /** Stops new lookups. Returns true once the answers to all sent requests are stored. */
    boolean drain();

    /** Whether what cannot be drained is waiting for the database, rather than stuck in a step. */
    boolean awaitsDatabase();

    /** Forgets what was in the routes that have just been stopped. */
    void forget();

    /** Carries on, with new routes or, if there was no swap after all, the old ones. */
    void resume();
  }

  private final Path folder;
  private final RouteBindings bindings;
  private final Work work;
  private final Clock clock;
  private final ScheduledExecutorService watcher =
      Executors.newSingleThreadScheduledExecutor(
          BasicThreadFactory.builder().namingPattern("route-watcher").daemon(true).build());

  /** Prevents a swap of the routes while a command is sending a file or rows through them. */
  private final ReentrantLock inUse = new ReentrantLock();

  private volatile RunningRoutes current;
  private volatile boolean swapping;
  private volatile boolean closing;
  private RouteFiles lastSeen;
  private RouteFiles lastTried;
  private RouteFiles lastApplied;
  private String lastComplaint = "";
  private long clockLead;

  /** Starts the routes. A {@link Problem} says what is wrong with them. */
  public RouteRunner(RouteBindings bindings, Work work, Clock clock) {
    this.folder = bindings.settings().path(Setting.CINELOAD_ROUTES);
    this.bindings = bindings;
    this.work = work;
    this.clock = clock;
    clockLead = clockLead();
    lastSeen = RouteFiles.read(folder);
    lastTried = lastSeen;
    lastApplied = lastSeen;
    current = RunningRoutes.start(lastSeen.withShipped(), bindings);
    var unused =
        watcher.scheduleWithFixedDelay(this::poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
  }

  /** Checks the route files as an edit is checked, and starts nothing. */
  public static void check(RouteBindings bindings) {
    RunningRoutes.rehearse(RouteFiles.inForce(bindings.settings()), bindings);
  }

  public static String camelVersion() {
    return new DefaultCamelContext(false).getVersion();
  }

  /** Returns once the submission's rows are recorded. */
  public Receipt handIn(Submission submission) {
    return IntakeSteps.receipt(request("direct:intake", submission));
  }

  /** Returns once the chunk's rows have passed the route "row" and are stored. */
  public void write(Chunk chunk) {
    request("direct:write-rows", chunk);
  }

  private @Nullable Object request(String endpoint, Object body) {
    inUse.lock();
    try (ProducerTemplate template = current.camel().createProducerTemplate()) {
      return template.requestBody(endpoint, body);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      inUse.unlock();
    }
  }

  /** Returns the failures of Camel's readiness checks, or none during a swap. */
  public List<String> faults() {
    RunningRoutes running = current;
    List<String> faults = swapping ? List.of() : running.faults();
    return swapping || !running.equals(current) ? List.of() : faults;
  }

  private void poll() {
    try {
      followClock();
      followEdits();
      lastComplaint = "";
      if (lastSeen.equals(lastApplied)) {
        bindings.problems().resolve(EDIT);
      }
    } catch (RuntimeException e) {
      String complaint = Problem.describe(e);
      // A file that cannot be read fails on every poll.
      if (!complaint.equals(lastComplaint)) {
        bindings
            .problems()
            .reportAnew(
                EDIT,
                Problem.usage(
                    "The edit is not applied; the last good routes keep running. " + complaint));
      }
      lastComplaint = complaint;
    }
  }

  /**
   * Restarts the routes if the system clock is set back. Camel's throttle uses that clock, and
   * would otherwise block until it had caught up.
   */
  private void followClock() {
    long lead = clockLead();
    if (lead > clockLead - 1000) {
      clockLead = Math.max(clockLead, lead);
    } else if (swap(current.files())) {
      LOG.info("The clock was set back, so the routes were started afresh.");
      clockLead = lead;
    }
  }

  private long clockLead() {
    return clock.millis() - TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
  }

  /** Applies an edit once two polls have seen the same text, so a half-saved file is ignored. */
  private void followEdits() {
    RouteFiles own = RouteFiles.read(folder);
    boolean steady = own.equals(lastSeen);
    lastSeen = own;
    if (!steady || own.equals(lastTried)) {
      return;
    }
    RouteFiles before = lastTried;
    lastTried = own;
    RouteFiles files = own.withShipped();
    List<String> changed = files.changedFrom(current.files());
    if (changed.isEmpty()) {
      lastApplied = own;
      LOG.info("The route files are again as they are running.");
      return;
    }
    RunningRoutes.rehearse(files, bindings);
    if (swap(files)) {
      lastApplied = own;
      LOG.info("Routes reloaded: {}", String.join(", ", changed));
    } else if (!closing) {
      lastTried = before;
      throw Problem.usage("It waits until the answers at hand can be stored.");
    }
  }

  /** Returns false if it did not swap: the runner is closing, or work waits for the database. */
  private boolean swap(RouteFiles files) {
    inUse.lock();
    try {
      synchronized (this) {
        // If a step hangs, the swap goes ahead, because the edit may be what fixes that step.
        if (closing || (!drain() && work.awaitsDatabase())) {
          return false;
        }
        replace(files);
        return true;
      }
    } finally {
      work.resume();
      inUse.unlock();
    }
  }

  private void replace(RouteFiles files) {
    RouteFiles good = current.files();
    swapping = true;
    bindings.server().ifPresent(server -> server.setServing(false));
    current.close();
    work.forget();
    try {
      current = RunningRoutes.start(files, bindings);
    } catch (Problem e) {
      current = RunningRoutes.start(good, bindings);
      throw e;
    } finally {
      swapping = false;
      bindings.server().ifPresent(server -> server.setServing(true));
    }
  }

  private boolean drain() {
    long deadline =
        System.nanoTime()
            + bindings.settings().seconds(Setting.OMDB_TIMEOUT_SECONDS).plusSeconds(1).toNanos();
    while (!work.drain()) {
      if (System.nanoTime() - deadline > 0) {
        return false;
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
    }
    return true;
  }

  /** Waits for the requests under way, stores their answers, and stops. */
  @Override
  public void close() {
    closing = true;
    watcher.shutdown();
    synchronized (this) {
      if (!drain()) {
        LOG.warn("Stopping with work that could not be stored. It will be done again.");
      }
      current.close();
      work.forget();
    }
  }

  /** Refuses copies of core files that are out of date. It is quick, and needs no database. */
  public static void checkCopies(RouteBindings bindings) {
    EssentialSteps.check(RouteFiles.inForce(bindings.settings()), bindings.dialect());
  }
}
