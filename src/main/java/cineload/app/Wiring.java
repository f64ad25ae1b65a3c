package cineload.app;

import cineload.camel.RouteBindings;
import cineload.camel.steps.InboxSteps;
import cineload.camel.steps.IntakeSteps;
import cineload.camel.steps.KafkaSteps;
import cineload.camel.steps.LookupSteps;
import cineload.camel.steps.ProblemSteps;
import cineload.camel.steps.ResultSteps;
import cineload.camel.steps.ScheduleSteps;
import cineload.camel.steps.StepRegistry;
import cineload.camel.steps.StoreSteps;
import cineload.camel.steps.UnknownColumns;
import cineload.config.KeyWatch;
import cineload.config.Setting;
import cineload.config.Settings;
import cineload.db.Database;
import cineload.imports.Deliveries;
import cineload.intake.ChunkSource;
import cineload.intake.CrashLoopGuard;
import cineload.intake.EntryWriter;
import cineload.intake.Inbox;
import cineload.intake.Intake;
import cineload.intake.KafkaImports;
import cineload.intake.KafkaIntake;
import cineload.intake.KafkaOffsets;
import cineload.intake.Refusals;
import cineload.intake.SubmissionCopies;
import cineload.library.LibraryUpdates;
import cineload.lookup.Breaker;
import cineload.lookup.CorrectionBacklog;
import cineload.lookup.Dispatcher;
import cineload.lookup.InFlight;
import cineload.lookup.LowMatchRateWarning;
import cineload.lookup.OutcomeWriter;
import cineload.lookup.Pause;
import cineload.lookup.ProcessCoordinator;
import cineload.lookup.Quota;
import cineload.lookup.RowBacklog;
import cineload.lookup.StepFailures;
import cineload.movie.Answers;
import cineload.output.DeliveryRelay;
import cineload.output.Results;
import cineload.output.Retention;
import cineload.pages.PageSteps;
import cineload.problem.OpenProblems;
import cineload.problem.ProblemNotices;
import cineload.provider.Reply;
import cineload.provider.omdb.CallLimits;
import cineload.provider.omdb.Omdb;
import cineload.provider.omdb.RateWindow;
import cineload.time.Alarms;
import cineload.time.SteadyClock;
import cineload.web.Endpoints;
import cineload.web.FilmsApi;
import cineload.web.Health;
import cineload.web.HttpErrors;
import cineload.web.ImportsApi;
import cineload.web.ImportsPage;
import cineload.web.LibraryPages;
import cineload.web.Metrics;
import cineload.web.ReviewPages;
import cineload.web.RowsApi;
import cineload.web.Server;
import cineload.web.Setup;
import cineload.web.Uploads;
import java.time.Clock;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** Builds the objects that the routes and the server call, without opening or starting any. */
public final class Wiring {
  public final Factory factory;
  public final OpenProblems problems;

  public final Results results;

  public final InstantSource steady = new SteadyClock();
  final Dispatcher dispatcher;
  final InFlight inFlight;
  final ProcessCoordinator coordinator;
  final Inbox inbox;
  final CrashLoopGuard crashLoopGuard;
  final LibraryUpdates library;
  final RouteBindings bindings;

  private final Refusals refusals;
  private final Settings settings;
  private final Clock clock;
  private final boolean watching;
  private final Alarms alarms = new Alarms();
  private final StepRegistry steps = new StepRegistry();
  private final boolean spendsQuota;
  private volatile RouteBindings.EditedHooks edited =
      new RouteBindings.EditedHooks(false, false, false);

  /**
   * @param routeFaults tells the readiness check what is wrong with the routes; empty unless the
   *     server and the inbox are to run
   */
  Wiring(
      Settings settings,
      Clock clock,
      boolean spendsQuota,
      Optional<Supplier<List<String>>> routeFaults) {
    this.spendsQuota = spendsQuota;
    this.settings = settings;
    this.clock = clock;
    watching = routeFaults.isPresent();
    factory = new Factory(settings, clock, alarms::ringAll);
    Database database = factory.database();
    problems =
        new OpenProblems(
            new ProblemNotices(alarms.named("problems"), clock), settings.secrets()::hide, steady);
    refusals = new Refusals(factory.submissions(), factory.archive(), problems);

    Breaker breaker = new Breaker(settings.seconds(Setting.OMDB_PROBE_SECONDS), steady, clock);

    Quota quota =
        new Quota(
            factory.requests()::add,
            settings.dailyLimit(),
            () -> spendsQuota && settings.mayRequest(),
            clock);
    inFlight =
        new InFlight(
            settings.number(Setting.OMDB_RATE), settings.number(Setting.OMDB_CONNECTIONS), steady);
    Dispatcher.Backlogs backlogs =
        new Dispatcher.Backlogs(
            new CorrectionBacklog(database),
            new RowBacklog(
                database,
                factory.tracker(),
                factory.correctedRows(),
                () -> factory.index().builtAt().isPresent(),
                steady),
            factory.refreshes());
    dispatcher = new Dispatcher(backlogs, inFlight, breaker, quota, alarms.named("feed"), steady);
    coordinator =
        new ProcessCoordinator(
            database,
            factory.worker(),
            dispatcher,
            breaker,
            quota,
            settings.number(Setting.OMDB_RATE),
            this::pauseBySettings,
            problems,
            alarms,
            steady);
    results =
        new Results(
            database,
            factory.imports(),
            factory.versions(),
            factory.entries(),
            factory.tracker(),
            factory.files(),
            coordinator::isWorking,
            problems,
            alarms,
            steady);
    library =
        new LibraryUpdates(
            factory.staleFilms(), coordinator::isWorking, alarms.named("results"), steady);

    Duration quiet = Duration.ofMillis(settings.number(Setting.CINELOAD_INBOX_QUIET_MILLIS));
    inbox =
        new Inbox(
            factory.archive(),
            factory.imports(),
            results,
            problems,
            quiet,
            alarms.named("tidy-inbox"),
            steady);
    crashLoopGuard = new CrashLoopGuard(factory.submissions(), refusals);

    Optional<Endpoints> endpoints = routeFaults.map(this::endpoints);
    addSteps(
        endpoints
            .<BiConsumer<Reply, Duration>>map(web -> web.metrics()::observe)
            .orElse((reply, took) -> {}));
    Optional<Server> server =
        endpoints.map(web -> new Server(settings, web, new HttpErrors(settings.secrets())));
    bindings =
        new RouteBindings(
            steps.beans(),
            settings,
            database.dialect(),
            server,
            alarms,
            problems,
            new KafkaOffsets(database),
            hooks -> {
              edited = hooks;
              factory.deliveries().setRouteHasSteps(hooks.rowSettled());
            });
  }

  private void addSteps(BiConsumer<Reply, Duration> observer) {
    Database database = factory.database();
    Duration timeout = settings.seconds(Setting.OMDB_TIMEOUT_SECONDS);
    StepFailures failures = new StepFailures(dispatcher, problems, settings.secrets(), steady);
    KafkaImports kafka = new KafkaImports(database, factory.imports(), clock);
    SubmissionCopies copies = new SubmissionCopies(settings.folders());
    Intake intake =
        new Intake(
            settings.folders(),
            factory.replacements(),
            factory.current().reader(),
            factory.imports(),
            factory.options(),
            factory.retries(),
            factory.deletedFilms(),
            factory.removal(),
            factory.corrector(),
            copies,
            factory.files(),
            factory.archive());
    EntryWriter entries =
        new EntryWriter(database, kafka, factory.tracker(), factory.correctedRows());
    CallLimits limits =
        new CallLimits(timeout, new RateWindow(settings.number(Setting.OMDB_RATE), steady));
    OutcomeWriter outcomes =
        new OutcomeWriter(
            database, factory.tracker(), factory.corrections(), factory.refreshes(), clock);
    Retention retention =
        new Retention(
            settings.keptVersions(), factory.versions(), factory.removal(), factory.files());

    UnknownColumns unknownColumns = new UnknownColumns(problems);
    ProblemSteps problemSteps = new ProblemSteps(problems);

    problemSteps.addTo(steps);
    new InboxSteps(inbox, crashLoopGuard).addTo(steps);
    new IntakeSteps(
            database,
            intake,
            new ChunkSource(factory.entries()),
            entries,
            copies,
            refusals,
            failures,
            unknownColumns,
            () -> edited.row())
        .addTo(steps);
    new LookupSteps(
            dispatcher,
            factory.index(),
            () -> edited.film(),
            new Answers(database),
            new LowMatchRateWarning(factory.imports()),
            failures,
            new Omdb(settings, clock),
            limits,
            observer)
        .addTo(steps);
    new StoreSteps(database, outcomes, dispatcher, inFlight, failures).addTo(steps);
    new ResultSteps(
            results,
            library,
            retention,
            relay(Deliveries.Stage.ROUTE, "deliver"),
            problemSteps,
            unknownColumns,
            clock)
        .addTo(steps);
    new KafkaSteps(
            kafka,
            new KafkaIntake(kafka, factory.current().reader()),
            new KafkaOffsets(database),
            relay(Deliveries.Stage.KAFKA, "kafka-out"),
            problems,
            settings)
        .addTo(steps);
    new ScheduleSteps(
            coordinator,
            Optional.of(new KeyWatch(settings)).filter(any -> watching),
            inFlight,
            factory.workload(),
            factory.current(),
            factory.indexUpdates(),
            problems,
            factory.deletedFilms(),
            factory.removal(),
            factory.refreshes(),
            timeout.plusSeconds(5))
        .addTo(steps);
    steps.bean("pages", new PageSteps(settings));
  }

  /**
   * Returns the pause that a missing key or CINELOAD_DETAILS=false causes. A command that makes no
   * requests reports none, because it soon exits and leaves the lookups to another process.
   */
  private Optional<Pause> pauseBySettings() {
    if (!spendsQuota || settings.mayRequest()) {
      return Optional.empty();
    }
    return Optional.of(settings.wantsDetails() ? Pause.NO_KEY : Pause.NO_DETAILS)
        .filter(any -> factory.current().needsKey() || factory.workload().needsRequests());
  }

  private DeliveryRelay relay(Deliveries.Stage stage, String route) {
    return new DeliveryRelay(
        stage,
        factory.deliveries(),
        factory.imports(),
        factory.entries(),
        coordinator::isWorking,
        problems,
        alarms.named(route),
        steady);
  }

  private Endpoints endpoints(Supplier<List<String>> routeFaults) {
    Health health = new Health(coordinator, problems, routeFaults, factory.current(), steady);
    ImportsApi imports =
        new ImportsApi(
            settings.folders(),
            factory.imports(),
            factory.versions(),
            factory.entries(),
            factory.worker(),
            factory.forecast(),
            factory.forgetting(),
            factory.options(),
            factory.submissions(),
            factory.files());
    FilmsApi films = new FilmsApi(factory.catalogue(), settings.folders());
    Setup setup =
        new Setup(
            settings,
            factory.index(),
            factory.refreshes(),
            factory.retries(),
            factory.requests(),
            clock);
    return new Endpoints(
        imports,
        new RowsApi(
            factory.imports(),
            factory.entries(),
            factory.corrections(),
            factory.corrector(),
            factory.undo(),
            factory.explainer(),
            factory.finder(),
            settings.folders()),
        films,
        new Uploads(inbox, imports, () -> factory.preview(true)),
        new ImportsPage(
            factory.imports(),
            factory.forecast(),
            factory.forgetting(),
            factory.options(),
            factory.submissions(),
            factory.worker(),
            factory.entries(),
            factory.versions(),
            setup,
            factory.films(),
            factory.requests(),
            problems,
            clock),
        setup,
        new LibraryPages(factory.catalogue(), films, factory.imports(), factory.index()),
        new ReviewPages(
            factory.imports(),
            factory.entries(),
            factory.corrections(),
            factory.corrector(),
            factory.undo(),
            factory.explainer(),
            factory.finder()),
        health,
        new Metrics(
            coordinator,
            problems,
            factory.imports(),
            factory.versions(),
            factory.deliveries(),
            factory.submissions(),
            health),
        settings);
  }
}
