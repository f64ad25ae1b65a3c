package cineload.app;

import cineload.camel.Bindings;
import cineload.camel.steps.InboxSteps;
import cineload.camel.steps.IntakeSteps;
import cineload.camel.steps.LookupSteps;
import cineload.camel.steps.ResultSteps;
import cineload.camel.steps.ScheduleSteps;
import cineload.camel.steps.StepTable;
import cineload.camel.steps.StoreSteps;
import cineload.config.Setting;
import cineload.config.Settings;
import cineload.db.Database;
import cineload.db.Dialect;
import cineload.db.imports.Arrivals;
import cineload.db.imports.FiledFiles;
import cineload.db.queue.Ledger;
import cineload.db.queue.Recorder;
import cineload.dispatch.Breaker;
import cineload.dispatch.Dispatcher;
import cineload.dispatch.Housekeeping;
import cineload.dispatch.InFlight;
import cineload.dispatch.Quota;
import cineload.dispatch.Setbacks;
import cineload.inbox.Inbox;
import cineload.inbox.Probation;
import cineload.inbox.Shelves;
import cineload.intake.ChunkSource;
import cineload.intake.Intake;
import cineload.intake.Unrecorded;
import cineload.library.Corrector;
import cineload.pages.PageSteps;
import cineload.problem.Troubles;
import cineload.provider.Reply;
import cineload.provider.omdb.CallLimits;
import cineload.provider.omdb.Omdb;
import cineload.provider.omdb.RateWindow;
import cineload.read.ColumnChoice;
import cineload.result.Courier;
import cineload.result.Forecast;
import cineload.result.ResultFiles;
import cineload.result.Results;
import cineload.time.Alarms;
import cineload.time.SteadyClock;
import cineload.web.Api;
import cineload.web.Endpoints;
import cineload.web.Health;
import cineload.web.Html;
import cineload.web.HttpErrors;
import cineload.web.Metrics;
import cineload.web.Server;
import cineload.web.Site;
import cineload.web.UploadSpool;
import java.time.Clock;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** Builds what the routes and the server call. That opens and starts nothing. */
public final class Wiring {
  public final Tables tables;
  public final Troubles troubles;
  public final ResultFiles files;
  public final Results results;
  public final Corrector corrector;
  public final Forecast forecast;
  public final InstantSource steady = new SteadyClock();
  final Dispatcher dispatcher;
  final InFlight inFlight;
  final Housekeeping housekeeping;
  final Inbox inbox;
  final Probation probation;
  final Bindings bindings;

  private final Settings settings;
  private final Clock clock;
  private final Alarms alarms = new Alarms();
  private final StepTable steps = new StepTable();

  /**
   * @param routeFaults what readiness asks, if the server and the inbox are to run
   */
  Wiring(
      Settings settings,
      ColumnChoice columns,
      Clock clock,
      Optional<Supplier<List<String>>> routeFaults) {
    this.settings = settings;
    this.clock = clock;
    tables = new Tables(settings, clock, alarms::ringAll);
    Database database = tables.database;
    troubles = new Troubles(settings.secrets()::hide, steady);
    files = new ResultFiles(settings.folders());
    corrector = new Corrector(tables.imports, tables.entries, tables.corrections);
    forecast = new Forecast(settings, tables.requests, clock);

    Breaker breaker = new Breaker(settings.seconds(Setting.OMDB_PROBE_SECONDS), steady, clock);

    Quota quota =
        new Quota(
            tables.requests::add,
            settings.mayRequest() ? settings.dailyLimit() : Optional.of(0),
            clock);
    inFlight =
        new InFlight(
            settings.number(Setting.OMDB_RATE), settings.number(Setting.OMDB_CONNECTIONS), steady);
    dispatcher =
        new Dispatcher(tables.backlog, inFlight, breaker, quota, alarms.named("feed"), steady);
    housekeeping =
        new Housekeeping(database, tables.board, dispatcher, breaker, quota, alarms, steady);
    results =
        new Results(
            tables.imports,
            tables.entries,
            tables.requeue,
            files,
            housekeeping::isWorking,
            database.dialect() == Dialect.SQLITE,
            troubles,
            alarms,
            steady);

    Arrivals arrivals = new Arrivals(database);
    Shelves shelves = new Shelves(settings.folders(), new FiledFiles(database), arrivals, clock);
    Duration quiet = Duration.ofMillis(settings.number(Setting.CINELOAD_INBOX_QUIET_MILLIS));
    inbox =
        new Inbox(
            shelves, tables.imports, results, troubles, quiet, alarms.named("tidy-inbox"), steady);
    probation = new Probation(arrivals, columns);

    Optional<Endpoints> endpoints = routeFaults.map(this::endpoints);
    addSteps(
        columns,
        endpoints
            .<BiConsumer<Reply, Duration>>map(web -> web.metrics()::observe)
            .orElse((reply, took) -> {}));
    Optional<Server> server =
        endpoints.map(
            web ->
                new Server(settings, web, new HttpErrors(web.site().html(), settings.secrets())));
    bindings =
        new Bindings(
            steps.beans(),
            settings,
            database.dialect(),
            server,
            alarms,
            troubles,
            tables.deliveries::setWanted);
  }

  private void addSteps(ColumnChoice columns, BiConsumer<Reply, Duration> observer) {
    Database database = tables.database;
    Duration timeout = settings.seconds(Setting.OMDB_TIMEOUT_SECONDS);
    Setbacks setbacks = new Setbacks(dispatcher, troubles, settings.secrets(), steady);
    Recorder recorder = new Recorder(database, tables.tally, tables.deliveries, tables.terms);
    Unrecorded unrecorded = new Unrecorded(settings.folders());
    Intake intake =
        new Intake(tables.imports, tables.entries, tables.requeue, corrector, unrecorded, files);
    CallLimits limits =
        new CallLimits(timeout, new RateWindow(settings.number(Setting.OMDB_RATE), steady));
    Courier courier =
        new Courier(
            tables.deliveries,
            tables.imports,
            tables.entries,
            housekeeping::isWorking,
            troubles,
            alarms.named("deliver"),
            steady);

    new InboxSteps(inbox, probation).addTo(steps);
    new IntakeSteps(
            intake,
            new ChunkSource(tables.entries, recorder),
            recorder,
            unrecorded,
            setbacks,
            columns)
        .addTo(steps);
    new LookupSteps(dispatcher, setbacks, new Omdb(settings, clock), limits, observer).addTo(steps);
    new StoreSteps(
            database,
            new Ledger(database, tables.tally, tables.films, tables.corrections, clock),
            tables.harvest,
            dispatcher,
            inFlight,
            setbacks)
        .addTo(steps);
    new ResultSteps(results, courier, setbacks, clock).addTo(steps);
    new ScheduleSteps(
            housekeeping,
            inFlight,
            tables.backlog,
            troubles,
            tables.requeue,
            tables.refreshes,
            timeout.plusSeconds(5))
        .addTo(steps);
    steps.bean("pages", new PageSteps(settings));
  }

  private Endpoints endpoints(Supplier<List<String>> routeFaults) {
    Api api =
        new Api(
            tables.imports,
            tables.entries,
            tables.corrections,
            tables.board,
            inbox,
            corrector,
            forecast,
            files);
    Site site =
        new Site(
            tables.imports,
            tables.entries,
            tables.films,
            tables.corrections,
            tables.board,
            tables.requests,
            corrector,
            forecast,
            troubles,
            new Html(),
            clock);
    Health health = new Health(housekeeping, troubles, routeFaults, steady);
    return new Endpoints(
        api, site, health, new Metrics(tables.imports, health), new UploadSpool(settings, api));
  }
}
