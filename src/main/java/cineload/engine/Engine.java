package cineload.engine;

import static java.util.Objects.requireNonNull;

import cineload.problem.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.ServiceStatus;
import org.apache.camel.spi.RouteController;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the routes, and swaps them for edited ones without losing or repeating any work. */
public final class Engine implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Engine.class);
  private static final long POLL_MILLIS = 400;

  /** The work that is in the routes while they are swapped or stopped. */
  public interface Work {
    /** Starts nothing more, and says whether all that was started has been stored. */
    boolean drain();

    /** Whether what cannot be drained is waiting for the database, rather than stuck in a step. */
    boolean awaitsDatabase();

    /** Holds back callers from outside, while there are no routes to take them. */
    void suspend();

    /** Carries on, with new routes or, if there was no swap after all, the old ones. */
    void resume(boolean swapped);
  }

  private final Path folder;
  private final Bindings bindings;
  private final Work work;
  private final Duration drainTime;
  private final ScheduledExecutorService watcher =
      Executors.newSingleThreadScheduledExecutor(
          BasicThreadFactory.builder().namingPattern("route-watcher").daemon(true).build());

  /** Keeps a swap from taking the routes from under a file that a command is handing in. */
  private final ReentrantLock inUse = new ReentrantLock();

  private volatile Generation current;
  private volatile boolean closing;
  private RouteFiles lastSeen;
  private RouteFiles lastTried;
  private String lastComplaint = "";

  /** Starts the routes. A {@link Problem} says what is wrong with them. */
  public Engine(Path folder, Bindings bindings, Work work, Duration drainTime) {
    this.folder = folder;
    this.bindings = bindings;
    this.work = work;
    this.drainTime = drainTime;
    lastSeen = RouteFiles.read(folder);
    lastTried = lastSeen;
    current = Generation.start(lastSeen, bindings);
    var unused =
        watcher.scheduleWithFixedDelay(this::poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
  }

  /** Gives the verdict that an edit would get, and starts nothing. */
  public static void check(Path folder, Bindings bindings) {
    Generation.rehearse(RouteFiles.read(folder), bindings);
  }

  /** Sends a body through a route, and returns the body that comes back. */
  public <T> T request(String endpoint, Object body, Map<String, Object> headers, Class<T> type) {
    inUse.lock();
    try (ProducerTemplate template = current.camel().createProducerTemplate()) {
      return requireNonNull(template.requestBodyAndHeaders(endpoint, body, headers, type));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      inUse.unlock();
    }
  }

  /** The routes that are needed and not running. */
  public List<String> missingRoutes() {
    RouteController routes = current.camel().getRouteController();
    return RouteCheck.NEEDED.stream()
        .filter(id -> routes.getRouteStatus(id) != ServiceStatus.Started)
        .toList();
  }

  /** An edit counts once the files have been the same twice, so a half-saved one does not. */
  private void poll() {
    try {
      RouteFiles files = RouteFiles.read(folder);
      boolean steady = files.equals(lastSeen);
      lastSeen = files;
      if (steady && !files.equals(lastTried)) {
        RouteFiles before = lastTried;
        lastTried = files;
        if (!reload(files) && !closing) {
          lastTried = before;
          throw Problem.usage("It waits until the answers at hand can be stored.");
        }
      }
      lastComplaint = "";
    } catch (RuntimeException e) {
      String complaint = Problem.describe(e);
      // A file that cannot be read fails on every poll.
      if (!complaint.equals(lastComplaint)) {
        LOG.warn("The edit is not applied; the last good routes keep running. {}", complaint);
      }
      lastComplaint = complaint;
    }
  }

  /** Says false if the work could not be drained, so that the edit has to wait. */
  private boolean reload(RouteFiles files) {
    if (files.equals(current.files())) {
      LOG.info("The route files are again as they are running.");
      return true;
    }
    Generation.rehearse(files, bindings);
    inUse.lock();
    try {
      synchronized (this) {
        // A step that hangs must not keep out the edit that mends it.
        if (closing || (!drain() && work.awaitsDatabase())) {
          work.resume(false);
          return false;
        }
        swap(files);
        return true;
      }
    } finally {
      inUse.unlock();
    }
  }

  private void swap(RouteFiles files) {
    RouteFiles good = current.files();
    work.suspend();
    current.close();
    try {
      current = Generation.start(files, bindings);
      LOG.info("Routes reloaded: {}", String.join(", ", files.changedFrom(good)));
    } catch (Problem e) {
      current = Generation.start(good, bindings);
      throw e;
    } finally {
      work.resume(true);
    }
  }

  private boolean drain() {
    long deadline = System.nanoTime() + drainTime.toNanos();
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
    }
  }
}
