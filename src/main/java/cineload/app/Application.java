package cineload.app;

import static java.util.Objects.requireNonNull;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.engine.Engine;
import cineload.intake.Corrections;
import cineload.intake.Receipt;
import cineload.lookup.Gate;
import cineload.problem.Problem;
import cineload.problem.Troubles;
import cineload.read.ColumnChoice;
import cineload.report.Forecast;
import cineload.report.ResultFiles;
import cineload.report.ResultSteps;
import cineload.store.Store;
import cineload.web.Server;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.camel.Exchange;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A running cineload: the routes, on one database. It stops cleanly on SIGTERM or Ctrl-C. */
public final class Application implements AutoCloseable {
  /** How much of cineload runs. */
  public enum Mode {
    /** Lookups and results, for one command. */
    COMMAND,
    /** Also the inbox, HTTP and the schedule. */
    WATCH
  }

  private final Beans beans;
  private final Optional<Server> server;
  private final Thread onSignal = new Thread(this::stopOnSignal, "stop");
  private final CountDownLatch closed = new CountDownLatch(1);
  private final CountDownLatch stopped = new CountDownLatch(1);
  private volatile @Nullable Engine engine;
  private volatile boolean stopping;

  private Application(Beans beans, Optional<Server> server) {
    this.beans = beans;
    this.server = server;
  }

  /**
   * Starts the routes.
   *
   * @param patient whether to start even though the database cannot be reached yet
   */
  public static Application start(
      Settings settings, ColumnChoice columns, Mode mode, boolean patient, Clock clock)
      throws IOException {
    settings.requireKey();
    Optional<Server> server =
        mode == Mode.WATCH ? Optional.of(new Server(settings)) : Optional.empty();
    Application application = new Application(new Beans(settings, columns, clock), server);
    try {
      application.launch(patient);
      return application;
    } catch (IOException | RuntimeException e) {
      application.close();
      throw e;
    }
  }

  /** Checks the settings and the routes as {@code watch} would, and starts nothing. */
  public static void check(Settings settings, Clock clock) {
    if (!settings.text(Setting.CINELOAD_ROUTES).equals("routes")
        && !Files.isDirectory(settings.path(Setting.CINELOAD_ROUTES))) {
      throw Problem.usage("CINELOAD_ROUTES names a folder that does not exist.");
    }
    Beans beans = new Beans(settings, ColumnChoice.NONE, clock);
    try (Server server = new Server(settings)) {
      Engine.check(
          settings.path(Setting.CINELOAD_ROUTES), beans.bindings(Optional.of(server), List::of));
    } finally {
      beans.store.close();
    }
    settings.requireKey();
  }

  private synchronized void launch(boolean patient) throws IOException {
    Settings settings = beans.settings;
    settings.folders().prepare();
    var unused = CompletableFuture.runAsync(() -> Jit.tune(settings.folders().scratch()));
    try {
      beans.store.pauses().askForProbe();
    } catch (Problem problem) {
      if (!patient || problem.kind() != Problem.Cause.DATABASE) {
        throw problem;
      }
    }
    server.ifPresent(Server::listen);
    Runtime.getRuntime().addShutdownHook(onSignal);
    engine =
        new Engine(
            settings.path(Setting.CINELOAD_ROUTES),
            beans.bindings(server, () -> requireNonNull(engine).missingRoutes()),
            new WorkInRoutes(),
            settings.seconds(Setting.OMDB_TIMEOUT_SECONDS).plusMillis(500));
    server.ifPresent(http -> http.setServing(true));
  }

  private final class WorkInRoutes implements Engine.Work {
    @Override
    public boolean drain() {
      beans.gate.hold(Gate.Hold.DRAINING, true);
      beans.results.hold(true);
      // A result that is half written is simply written again after a stop.
      return beans.flights.isEmpty() && (stopping || beans.results.isIdle());
    }

    @Override
    public boolean awaitsDatabase() {
      return beans.gate.isHeldBy(Gate.Hold.CANNOT_STORE);
    }

    @Override
    public void suspend() {
      server.ifPresent(http -> http.setServing(false));
    }

    @Override
    public void resume(boolean swapped) {
      if (swapped) {
        beans.flights.clear();
        beans.results.clear();
        beans.inbox.reset();
      }
      beans.gate.hold(Gate.Hold.DRAINING, stopping);
      beans.results.hold(stopping);
      server.ifPresent(http -> http.setServing(true));
    }
  }

  /** Hands in a file, and returns once its rows are recorded. */
  public Receipt handIn(Path file) {
    Map<String, Object> headers = Map.of(Exchange.FILE_NAME, file.getFileName().toString());
    return requireNonNull(engine).request("direct:intake", file, headers, Receipt.class);
  }

  public Store store() {
    return beans.store;
  }

  public Corrections corrections() {
    return beans.corrections;
  }

  public ResultSteps results() {
    return beans.results;
  }

  public ResultFiles files() {
    return beans.files;
  }

  public Forecast forecast() {
    return beans.forecast;
  }

  public Troubles troubles() {
    return beans.troubles;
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
      if (engine != null) {
        engine.close();
      }
      server.ifPresent(Server::close);
      beans.worker.close();
      FileUtils.deleteQuietly(beans.settings.folders().scratch().toFile());
      stopped.countDown();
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
    beans.store.close();
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(onSignal);
    } catch (IllegalStateException signalled) {
      // The hook is what is stopping the process.
    }
  }
}
