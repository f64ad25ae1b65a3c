package cineload.app;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.db.Database;
import cineload.db.Sql;
import cineload.db.films.Answers;
import cineload.db.films.Films;
import cineload.db.imports.Deliveries;
import cineload.db.imports.Entries;
import cineload.db.imports.Imports;
import cineload.db.imports.Tally;
import cineload.db.migration.Schema;
import cineload.db.queue.Barren;
import cineload.db.queue.Corrections;
import cineload.db.queue.Known;
import cineload.db.queue.Lookup;
import cineload.db.queue.Lookups;
import cineload.db.queue.Noticeboard;
import cineload.db.queue.Refreshes;
import cineload.db.queue.RequestCounts;
import cineload.db.queue.Requeue;
import cineload.db.queue.Terms;
import cineload.dispatch.Backlog;
import cineload.dispatch.Harvest;
import cineload.library.Estimate;
import cineload.match.Namesakes;
import cineload.provider.index.IndexFolder;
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
  public final Entries entries;
  public final Deliveries deliveries;
  public final Films films;
  public final Lookups lookups;
  public final Corrections corrections;
  public final Requeue requeue;
  public final Refreshes refreshes;
  public final IndexFolder index;
  public final RequestCounts requests;
  public final Noticeboard board;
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
    deliveries = new Deliveries(database);
    tally = new Tally(database, deliveries);
    films = new Films(database, clock);

    lookups = new Lookups(database);
    corrections = new Corrections(database, tally, films, terms, clock);
    requeue = new Requeue(database, imports, tally, films, terms, clock);
    refreshes = new Refreshes(database, clock);
    harvest = new Harvest(new Barren(database), imports);
    backlog = new Backlog(lookups, new Answers(database)::recall, index, namesakes, harvest);
    requests = new RequestCounts(database);
    board = new Noticeboard(database);
  }

  /** The version of the tables; 0 if there are none. This changes nothing. */
  public int version() {
    return new Schema(database).version();
  }

  /** An estimate that counts what is stored, or one that leaves the database alone. */
  public Estimate estimate(boolean stored) {
    Backlog judge =
        stored ? backlog : new Backlog(lookups, requests -> Map.of(), index, namesakes, harvest);
    Instant since = clock.instant().minus(terms.missLifetime());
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
