package cineload.app;

import cineload.camel.Bindings;
import cineload.camel.steps.InboxSteps;
import cineload.camel.steps.IntakeSteps;
import cineload.camel.steps.KafkaSteps;
import cineload.camel.steps.LookupSteps;
import cineload.camel.steps.ResultSteps;
import cineload.camel.steps.ScheduleSteps;
import cineload.camel.steps.StepTable;
import cineload.camel.steps.StoreSteps;
import cineload.config.KeyWatch;
import cineload.config.Setting;
import cineload.config.Settings;
import cineload.db.Database;
import cineload.db.Dialect;
import cineload.db.imports.Arrivals;
import cineload.db.imports.Deliveries;
import cineload.db.imports.Diaries;
import cineload.db.queue.Ledger;
import cineload.db.queue.Lookup;
import cineload.db.queue.Pause;
import cineload.db.queue.Recorder;
import cineload.db.queue.Topics;
import cineload.dispatch.Breaker;
import cineload.dispatch.Dispatcher;
import cineload.dispatch.Housekeeping;
import cineload.dispatch.InFlight;
import cineload.dispatch.Quota;
import cineload.dispatch.Setbacks;
import cineload.inbox.Inbox;
import cineload.inbox.Probation;
import cineload.intake.ChunkSource;
import cineload.intake.Intake;
import cineload.intake.Post;
import cineload.intake.Unrecorded;
import cineload.pages.PageSteps;
import cineload.problem.Troubles;
import cineload.provider.Reply;
import cineload.provider.omdb.CallLimits;
import cineload.provider.omdb.Omdb;
import cineload.provider.omdb.RateWindow;
import cineload.read.ColumnChoice;
import cineload.result.Courier;
import cineload.result.ResultFiles;
import cineload.result.Results;
import cineload.result.Retention;
import cineload.time.Alarms;
import cineload.time.SteadyClock;
import cineload.web.Endpoints;
import cineload.web.FilmsApi;
import cineload.web.Health;
import cineload.web.HttpErrors;
import cineload.web.ImportsApi;
import cineload.web.Metrics;
import cineload.web.ReviewPages;
import cineload.web.RowsApi;
import cineload.web.Server;
import cineload.web.Site;
import cineload.web.Uploads;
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

  public final InstantSource steady = new SteadyClock();
  final Dispatcher dispatcher;
  final InFlight inFlight;
  final Housekeeping housekeeping;
  final Inbox inbox;
  final Probation probation;
  final Bindings bindings;

  private final Settings settings;
  private final Clock clock;
  private final boolean watching;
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
    watching = routeFaults.isPresent();
    tables = new Tables(settings, clock, alarms::ringAll);
    Database database = tables.database;
    troubles = new Troubles(settings.secrets()::hide, steady);
    files = new ResultFiles(settings.folders());

    Breaker breaker = new Breaker(settings.seconds(Setting.OMDB_PROBE_SECONDS), steady, clock);

    Quota quota =
        new Quota(tables.requests::add, settings.dailyLimit(), settings::mayRequest, clock);
    inFlight =
        new InFlight(
            settings.number(Setting.OMDB_RATE), settings.number(Setting.OMDB_CONNECTIONS), steady);
    dispatcher =
        new Dispatcher(tables.backlog, inFlight, breaker, quota, alarms.named("feed"), steady);
    housekeeping =
        new Housekeeping(
            database,
            tables.board,
            dispatcher,
            breaker,
            quota,
            settings.number(Setting.OMDB_RATE),
            this::pauseBySettings,
            alarms,
            steady);
    results =
        new Results(
            tables.versions,
            tables.entries,
            tables.requeue,
            files,
            housekeeping::isWorking,
            database.dialect() == Dialect.SQLITE,
            troubles,
            alarms,
            steady);

    Duration quiet = Duration.ofMillis(settings.number(Setting.CINELOAD_INBOX_QUIET_MILLIS));
    inbox =
        new Inbox(
            tables.shelves,
            tables.imports,
            results,
            troubles,
            quiet,
            alarms.named("tidy-inbox"),
            steady);
    probation = new Probation(new Arrivals(database), tables.refusals, columns);

    Optional<Endpoints> endpoints = routeFaults.map(faults -> endpoints(faults, columns));
    addSteps(
        columns,
        endpoints
            .<BiConsumer<Reply, Duration>>map(web -> web.metrics()::observe)
            .orElse((reply, took) -> {}));
    Optional<Server> server =
        endpoints.map(web -> new Server(settings, web, new HttpErrors(settings.secrets())));
    bindings =
        new Bindings(
            steps.beans(),
            settings,
            database.dialect(),
            server,
            alarms,
            troubles,
            tables.deliveries::setRouteHasSteps);
  }

  private void addSteps(ColumnChoice columns, BiConsumer<Reply, Duration> observer) {
    Database database = tables.database;
    Duration timeout = settings.seconds(Setting.OMDB_TIMEOUT_SECONDS);
    Setbacks setbacks = new Setbacks(dispatcher, troubles, settings.secrets(), steady);
    Recorder recorder = new Recorder(database, tables.tally, tables.deliveries, tables.terms);
    Unrecorded unrecorded = new Unrecorded(settings.folders());
    Intake intake =
        new Intake(
            tables.imports,
            tables.entries,
            new Diaries(database),
            tables.requeue,
            tables.removal,
            tables.corrector,
            unrecorded,
            files);
    CallLimits limits =
        new CallLimits(timeout, new RateWindow(settings.number(Setting.OMDB_RATE), steady));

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
            new Ledger(database, tables.tally, tables.films, tables.corrections::conclude, clock),
            tables.harvest,
            dispatcher,
            inFlight,
            setbacks)
        .addTo(steps);
    Retention retention =
        new Retention(settings.keptVersions(), tables.versions, tables.removal, files);
    new ResultSteps(results, retention, courier(Deliveries.Stage.ROUTE, "deliver"), setbacks, clock)
        .addTo(steps);
    Post post =
        new Post(
            new Topics(database, tables.imports, clock), tables.imports, tables.requeue, columns);
    new KafkaSteps(post, courier(Deliveries.Stage.KAFKA, "kafka-out"), troubles, settings)
        .addTo(steps);
    new ScheduleSteps(
            housekeeping,
            Optional.of(new KeyWatch(settings)).filter(any -> watching),
            inFlight,
            tables.backlog,
            troubles,
            tables.requeue,
            tables.removal,
            tables.refreshes,
            timeout.plusSeconds(5))
        .addTo(steps);
    steps.bean("pages", new PageSteps(settings));
  }

  /** A command without a key does no work that needs one, and soon leaves the lookups to others. */
  private Optional<Pause> pauseBySettings() {
    if (!settings.wantsDetails()) {
      return Optional.of(Pause.NO_DETAILS).filter(any -> tables.lookups.anyIn(Lookup.Lane.PAID));
    }
    return Optional.of(Pause.NO_KEY).filter(any -> watching && settings.lacksKey());
  }

  private Courier courier(Deliveries.Stage stage, String route) {
    return new Courier(
        stage,
        tables.deliveries,
        tables.imports,
        tables.entries,
        housekeeping::isWorking,
        troubles,
        alarms.named(route),
        steady);
  }

  private Endpoints endpoints(Supplier<List<String>> routeFaults, ColumnChoice columns) {
    Health health = new Health(housekeeping, troubles, routeFaults, settings, steady);
    ImportsApi imports =
        new ImportsApi(
            tables.imports,
            tables.versions,
            tables.entries,
            tables.board,
            tables.forecast,
            tables.forgetting,
            tables.refusals,
            files);
    FilmsApi films = new FilmsApi(tables.catalogue, tables.imports, settings.folders());
    return new Endpoints(
        imports,
        new RowsApi(tables.corrector, tables.history, tables.explainer, tables.finder),
        films,
        new Uploads(inbox, imports, () -> tables.preview(true), columns),
        new Site(imports, films, tables.films, tables.requests, troubles, clock),
        new ReviewPages(tables.corrector, tables.history, tables.explainer, tables.finder),
        health,
        new Metrics(tables.versions, tables.deliveries, tables.refusals, health),
        settings);
  }
}
