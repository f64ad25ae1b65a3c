package cineload.app;

import static java.util.Objects.requireNonNull;

import cineload.camel.RouteRunner;
import cineload.config.Setting;
import cineload.config.Settings;
import cineload.lookup.Dispatcher;
import cineload.problem.Problem;
import cineload.problem.ProblemSubject;
import cineload.read.ListReader;
import cineload.read.Row;
import cineload.read.choice.ReadOptions;
import cineload.read.source.Sources;
import cineload.title.Wanted;
import cineload.web.Server;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A running cineload: the routes, on one database. It stops cleanly on SIGTERM or Ctrl-C. */
public final class Application implements AutoCloseable {
  /** How much of cineload runs. */
  public enum Mode {
    /** For a command that must not spend the quota, on its own work or on any other. */
    WITHOUT_REQUESTS,
    /** Lookups and results, for one command. */
    COMMAND,
    /** Also the inbox, HTTP and the schedule. */
    WATCH
  }

  private static final Duration LAST_NOTICES = Duration.ofSeconds(5);

  private final Settings settings;
  private final Wiring parts;
  private final Optional<Server> server;
  private final Thread onSignal = new Thread(this::stopOnSignal, "stop");
  private final CountDownLatch closed = new CountDownLatch(1);
  private final CountDownLatch stopped = new CountDownLatch(1);
  private volatile @Nullable RouteRunner runner;
  private volatile boolean stopping;

  private Application(Settings settings, Mode mode, Clock clock) {
    this.settings = settings;
    parts =
        new Wiring(
            settings,
            clock,
            mode != Mode.WITHOUT_REQUESTS,
            mode == Mode.WATCH ? Optional.of(this::routeFaults) : Optional.empty());
    server = parts.bindings.server();
  }

  /**
   * Starts the routes.
   *
   * @param patient whether to start even though the database cannot be reached yet
   */
  public static Application start(Settings settings, Mode mode, boolean patient, Clock clock)
      throws IOException {
    Application application = new Application(settings, mode, clock);
    try {
      if (mode == Mode.COMMAND) {
        application.checkKey();
      }
      application.launch(patient, clock);
      return application;
    } catch (IOException | RuntimeException e) {
      application.close();
      throw e;
    }
  }

  /** Checks the settings and the routes, and starts nothing. */
  public static void check(Settings settings, Clock clock) {
    if (!settings.text(Setting.CINELOAD_ROUTES).equals("routes")
        && !Files.isDirectory(settings.path(Setting.CINELOAD_ROUTES))) {
      throw Problem.usage("CINELOAD_ROUTES names a folder that does not exist.");
    }
    try (Application idle = new Application(settings, Mode.WATCH, clock)) {
      Sources.withOwn(settings.sourcesFolder());
      idle.checkIndex();
      RouteRunner.check(idle.parts.bindings);
      idle.checkKey();
    }
  }

  private void checkKey() {
    if (parts.factory.current().needsKey()) {
      throw Problem.usage(Settings.NO_KEY);
    }
  }

  private void checkIndex() {
    if (parts.factory.index().current().isEmpty() && !settings.wantsDetails()) {
      throw Problem.usage(
          "Loading without details needs the title index. Run \"cineload index\" first.");
    }
  }

  private synchronized void launch(boolean patient, Clock clock) throws IOException {
    checkIndex();
    // This comes before any migration, so that the earlier cineload still works if it fails.
    RouteRunner.checkCopies(parts.bindings);
    settings.folders().prepare();
    parts.factory.files().sweep();
    server.ifPresent(Server::listen);

    try {
      parts.factory.removal().sweep();
      if (server.isEmpty()) {
        parts.factory.indexUpdates().runIfDue();
      }
      parts.factory.worker().askForProbe();
      // Taking the worker lock now lets the wait after a previous worker overlap with the start.
      parts.coordinator.tick();
    } catch (Problem problem) {
      if (!patient || problem.kind() != Problem.Cause.DATABASE) {
        throw problem;
      }
    }

    Runtime.getRuntime().addShutdownHook(onSignal);
    // Reading a sample row loads the word lists on another core while the routes are built.
    CompletableFuture<Wanted> words =
        CompletableFuture.supplyAsync(
            () ->
                new ListReader(ReadOptions.NONE, Sources::shipped, Optional::empty, clock.getZone())
                    .messages("")
                    .wanted(new Row(1, Map.of("Title", "A Title (1999)"))));
    runner = new RouteRunner(parts.bindings, new WorkInRoutes(), clock);
    words.join();
    server.ifPresent(http -> http.setServing(true));
  }

  private List<String> routeFaults() {
    return runner == null ? List.of("The routes are starting.") : runner.faults();
  }

  private final class WorkInRoutes implements RouteRunner.Work {
    @Override
    public boolean drain() {
      parts.dispatcher.hold(Dispatcher.Hold.DRAINING, true);
      return !parts.inFlight.holdsAnswers();
    }

    @Override
    public boolean awaitsDatabase() {
      return parts.dispatcher.isHeldBy(Dispatcher.Hold.CANNOT_STORE);
    }

    @Override
    public void forget() {
      parts.dispatcher.reset();
      parts.results.clear();
      parts.inbox.reset();
      try {
        parts.crashLoopGuard.endAll();
      } catch (Problem problem) {
        parts.problems.report(ProblemSubject.DATABASE, problem);
      }
    }

    @Override
    public void resume() {
      parts.dispatcher.hold(Dispatcher.Hold.DRAINING, stopping);
    }
  }

  public RouteRunner routes() {
    return requireNonNull(runner);
  }

  public Wiring parts() {
    return parts;
  }

  public Optional<URI> address() {
    return server.map(Server::address);
  }

  public boolean isStopping() {
    return stopping;
  }

  public void awaitStop() throws InterruptedException {
    stopped.await();
  }

  /** Stops the routes, after storing the answers under way. The tables stay readable. */
  public synchronized void stop() {
    if (stopped.getCount() > 0) {
      stopping = true;
      if (runner != null) {
        awaitNotices();
        runner.close();
      }
      server.ifPresent(Server::close);
      updateLibrary();
      parts.coordinator.close();
      settings.folders().removeScratch();
      stopped.countDown();
    }
  }

  /** Waits briefly, so that the problem which ends a command still reaches the route "problem". */
  private void awaitNotices() {
    Instant deadline = parts.steady.instant().plus(LAST_NOTICES);
    while (!parts.problems.notices().waiting().isEmpty()
        && parts.steady.instant().isBefore(deadline)) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
    }
  }

  /**
   * Sums up the ratings and viewings of the rows loaded so far, so that they show even if their
   * import is unfinished.
   */
  private void updateLibrary() {
    try {
      parts.library.update();
    } catch (Problem problem) {
      parts.problems.report(ProblemSubject.DATABASE, problem);
    }
  }

  /** Gives the command a moment to print its summary, before the process ends. */
  private void stopOnSignal() {
    stop();
    try {
      boolean unused = closed.await(1, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    stop();
    parts.factory.close();
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(onSignal);
    } catch (IllegalStateException signalled) {
      // The hook is what is stopping the process.
    }
  }
}
