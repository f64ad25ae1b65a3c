package cineload.app;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.engine.Bindings;
import cineload.engine.PositionalParameters;
import cineload.engine.TransactionPolicy;
import cineload.intake.Corrections;
import cineload.intake.Inbox;
import cineload.intake.IntakeSteps;
import cineload.intake.Shelves;
import cineload.lookup.Allowance;
import cineload.lookup.BatchSteps;
import cineload.lookup.Feeder;
import cineload.lookup.Flights;
import cineload.lookup.Gate;
import cineload.lookup.OmdbSteps;
import cineload.lookup.Pace;
import cineload.lookup.Tries;
import cineload.lookup.TripSteps;
import cineload.lookup.Worker;
import cineload.pages.PageSteps;
import cineload.problem.Troubles;
import cineload.read.ColumnChoice;
import cineload.report.Forecast;
import cineload.report.ResultFiles;
import cineload.report.ResultSteps;
import cineload.store.Store;
import cineload.web.Api;
import cineload.web.Health;
import cineload.web.Html;
import cineload.web.HttpErrors;
import cineload.web.Metrics;
import cineload.web.Server;
import cineload.web.Site;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Supplier;
import org.apache.camel.Predicate;
import org.apache.camel.Processor;

/** The wiring: every bean that routes refer to. Making them opens and starts nothing. */
final class Beans {
  final Settings settings;
  final Clock clock;
  final Store store;
  final Troubles troubles;
  final Gate gate;
  final Flights flights;
  final Worker worker;
  final OmdbSteps omdb;
  final ResultFiles files;
  final ResultSteps results;
  final Corrections corrections;
  final Inbox inbox;
  final Forecast forecast;

  private final Map<String, Object> byName = new HashMap<>();

  Beans(Settings settings, ColumnChoice columns, Clock clock) {
    this.settings = settings;
    this.clock = clock;
    store = Store.of(settings, clock);
    troubles = new Troubles(settings.secrets()::hide, clock);
    gate = new Gate(settings.seconds(Setting.OMDB_PROBE_SECONDS), clock);
    flights = new Flights(settings.number(Setting.OMDB_RATE), connections(), clock);
    Allowance allowance = new Allowance(store.requestCounts(), settings.dailyLimit(), clock);
    Tries tries = new Tries(clock);
    worker = new Worker(store, gate, allowance, clock);
    omdb = new OmdbSteps(settings, gate, allowance, flights, tries, clock);
    files = new ResultFiles(settings.folders());
    results = new ResultSteps(store, files, worker::isWorking, clock);
    corrections = new Corrections(store);
    forecast = new Forecast(settings, store.requestCounts(), clock);
    Shelves shelves = new Shelves(settings.folders(), store.filed(), clock);
    Duration quiet = Duration.ofMillis(settings.number(Setting.CINELOAD_INBOX_QUIET_MILLIS));
    inbox = new Inbox(shelves, store.imports(), results, troubles, quiet, clock);
    BatchSteps batches = new BatchSteps(store.ledger(), gate, flights, troubles);

    byName.put("inbox", inbox);
    byName.put("intake", new IntakeSteps(store, corrections, files, columns));
    byName.put("pages", new PageSteps(settings));
    byName.put("feeder", new Feeder(store, gate, allowance, flights, tries, clock));
    TripSteps trips = new TripSteps(gate, troubles, settings.secrets(), clock);
    byName.put("trips", trips);
    byName.put("missed", new TripSteps.Missed());

    byName.put("batches", batches);

    byName.put("transaction", new TransactionPolicy(store.database()::inTransaction));
    byName.put("positional", new PositionalParameters());
    byName.put("dataSource", store.database().dataSource());
    byName.put("results", results);
    byName.put("refreshes", store.refreshes());
    byName.put("worker", worker);
    byName.put("troubles", troubles);

    // What runs for every row is bound method by method, which spares Camel's reflection.
    test("trips.needsRequest", trips::needsRequest);
    test("trips.isMiss", trips::isMiss);
    test("trips.isMatch", trips::isMatch);
    test("trips.skipIfDropped", trips::skipIfDropped);
    test("batches.isLast", exchange -> batches.isLast());
    step("trips.film", trips::film);
    step("omdb.admit", omdb::admit);
    step("omdb.address", omdb::address);
    step("omdb.judge", omdb::judge);
    step("batches.stall", batches::stall);
  }

  private void step(String name, Processor step) {
    byName.put(name, step);
  }

  private void test(String name, Predicate test) {
    byName.put(name, test);
  }

  private Map<String, Object> webBeans(Server server, Supplier<List<String>> missingRoutes) {
    Map<String, Object> beans = new HashMap<>(server.beans());
    Html html = new Html();
    beans.put("httpErrors", new HttpErrors(html, settings.secrets()));
    beans.put("api", new Api(store, inbox, corrections, forecast, files));
    beans.put("site", new Site(store, corrections, forecast, troubles, html, clock));
    beans.put("health", new Health(worker, troubles, missingRoutes, clock));
    Metrics metrics = new Metrics(store, worker, troubles);
    omdb.observe(metrics::observe);
    beans.put("metrics", metrics);
    return beans;
  }

  /** The beans and properties; with a server, the routes that only {@code watch} runs are on. */
  Bindings bindings(Optional<Server> server, Supplier<List<String>> missingRoutes) {
    Map<String, Object> beans = new HashMap<>(byName);
    server.ifPresent(http -> beans.putAll(webBeans(http, missingRoutes)));
    Properties properties = settings.properties();
    properties.putAll(store.ledger().statements());
    properties.putAll(new Pace(settings.number(Setting.OMDB_RATE)).properties());
    properties.put("folder.data", settings.folders().data().toString());
    properties.put("watching", Boolean.toString(server.isPresent()));
    properties.put(
        "refreshing",
        Boolean.toString(
            server.isPresent() && settings.optional(Setting.CINELOAD_REFRESH_CRON).isPresent()));
    return new Bindings(
        beans, properties, connections(), settings.seconds(Setting.OMDB_TIMEOUT_SECONDS));
  }

  private int connections() {
    return settings.number(Setting.OMDB_CONNECTIONS);
  }
}
