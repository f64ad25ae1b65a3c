package cineload.app;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.db.Database;
import cineload.db.Sql;
import cineload.db.changes.Corrections;
import cineload.db.changes.Followers;
import cineload.db.changes.History;
import cineload.db.changes.Outcomes;
import cineload.db.changes.Removal;
import cineload.db.films.Answers;
import cineload.db.films.Catalogue;
import cineload.db.films.Films;
import cineload.db.imports.Arrivals;
import cineload.db.imports.Deliveries;
import cineload.db.imports.Entries;
import cineload.db.imports.FiledFiles;
import cineload.db.imports.Imports;
import cineload.db.imports.Refusals;
import cineload.db.imports.Tally;
import cineload.db.imports.Versions;
import cineload.db.migration.Schema;
import cineload.db.queue.Barren;
import cineload.db.queue.Known;
import cineload.db.queue.Lookup;
import cineload.db.queue.Lookups;
import cineload.db.queue.Noticeboard;
import cineload.db.queue.Pause;
import cineload.db.queue.Refreshes;
import cineload.db.queue.RequestCounts;
import cineload.db.queue.Requeue;
import cineload.db.queue.Terms;
import cineload.db.queue.Workload;
import cineload.dispatch.Backlog;
import cineload.dispatch.Harvest;
import cineload.inbox.Forgetting;
import cineload.inbox.Shelves;
import cineload.library.Corrector;
import cineload.library.Estimate;
import cineload.library.Explainer;
import cineload.library.Finder;
import cineload.library.Preview;
import cineload.match.Namesakes;
import cineload.provider.index.IndexFolder;
import cineload.result.Forecast;
import cineload.result.ResultFiles;
import cineload.time.SteadyClock;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import java.util.Set;

/**
 * Builds the classes of one database and its title index. It connects to nothing until one of them
 * is used.
 */
public final class Tables implements AutoCloseable {
  public final Database database;
  public final Imports imports;
  public final Versions versions;
  public final Entries entries;
  public final Deliveries deliveries;
  public final Films films;
  public final Catalogue catalogue;
  public final Lookups lookups;
  public final Corrections corrections;
  public final Requeue requeue;
  public final Refreshes refreshes;
  public final IndexFolder index;
  public final RequestCounts requests;
  public final Noticeboard board;
  public final Refusals refusals;
  public final History history;
  public final Corrector corrector;
  public final Forgetting forgetting;
  public final Explainer explainer;
  public final Forecast forecast;
  final Finder finder;
  final Removal removal;
  final Shelves shelves;
  final Terms terms;
  final Backlog backlog;
  final Harvest harvest;
  final Tally tally;

  private final Clock clock;
  private final Namesakes namesakes;

  public Tables(Settings settings, Clock clock) {
    this(settings, clock, () -> {});
  }

  Tables(Settings settings, Clock clock, Runnable onChange) {
    this.clock = clock;
    index = new IndexFolder(settings.indexFolder());
    terms = new Terms(settings.missLifetime(), settings.wantsDetails(), index::builtAt);
    namesakes =
        Sql.constant(Namesakes.class, settings.text(Setting.CINELOAD_NAMESAKES).replace('-', '_'));
    database = new Database(settings, unprepared -> new Schema(unprepared).apply(), onChange);
    imports = new Imports(database, clock);
    entries = new Entries(database);
    versions = new Versions(database, imports);
    deliveries = new Deliveries(database, settings.usesKafka());
    tally = new Tally(database, deliveries);
    films = new Films(database, clock);

    catalogue = new Catalogue(database, new SteadyClock());
    lookups = new Lookups(database);
    Followers followers = new Followers(database);
    Outcomes outcomes = new Outcomes(database, tally, films, followers);
    corrections = new Corrections(database, outcomes, terms, clock);
    history = new History(database, outcomes);
    removal = new Removal(database, outcomes);
    corrector = new Corrector(imports, entries, corrections, followers);
    requeue = new Requeue(database, imports, tally, terms, clock);
    refreshes = new Refreshes(database, clock);
    harvest = new Harvest(new Barren(database), imports);
    backlog = new Backlog(lookups, new Answers(database)::recall, index, namesakes, harvest);
    requests = new RequestCounts(database);
    board = new Noticeboard(database, clock);
    refusals = new Refusals(database, clock);
    shelves =
        new Shelves(
            settings.folders(),
            new FiledFiles(database),
            new Arrivals(database),
            settings.keptVersions(),
            clock);
    forgetting =
        new Forgetting(imports, removal, deliveries, new ResultFiles(settings.folders()), shelves);
    explainer = new Explainer(entries, lookups, corrections, backlog, index);
    finder = new Finder(catalogue, new Answers(database), index);
    forecast =
        new Forecast(
            settings,
            requests,
            () -> new Workload(database, namesakes == Namesakes.CHECK && index.builtAt().isEmpty()),
            clock,
            new SteadyClock());
  }

  /** The version of the tables; 0 if there are none. This changes nothing. */
  public int version() {
    return new Schema(database).version();
  }

  /** A preview that counts what is stored, or one that leaves the database alone. */
  public Preview preview(boolean stored) {
    return new Preview(
        estimate(stored),
        (turn, count) ->
            stored
                ? forecast.upTo(turn, count, board.pause().filter(Pause::isDaily))
                : forecast.atFirst(count));
  }

  private Estimate estimate(boolean stored) {
    Backlog judge =
        stored ? backlog : new Backlog(lookups, requests -> Map.of(), index, namesakes, harvest);
    Instant since = terms.freshSince(clock.instant());
    return new Estimate(
        stored ? new Known(database, terms, clock)::among : questions -> Set.of(),
        questions ->
            judge.judge(
                questions.stream()
                    .map(
                        question ->
                            new Lookup(
                                0,
                                "",
                                Lookup.Purpose.ROWS,
                                question,
                                false,
                                0,
                                0,
                                0,
                                since,
                                terms.details(),
                                null))
                    .toList()));
  }

  @Override
  public void close() {
    index.close();
    database.close();
  }
}
