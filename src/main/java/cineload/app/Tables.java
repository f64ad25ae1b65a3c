package cineload.app;

import cineload.config.Settings;
import cineload.db.Database;
import cineload.db.films.Answers;
import cineload.db.films.Films;
import cineload.db.imports.Deliveries;
import cineload.db.imports.Entries;
import cineload.db.imports.Imports;
import cineload.db.imports.Tally;
import cineload.db.migration.Schema;
import cineload.db.queue.Corrections;
import cineload.db.queue.Known;
import cineload.db.queue.Lookups;
import cineload.db.queue.Noticeboard;
import cineload.db.queue.Refreshes;
import cineload.db.queue.RequestCounts;
import cineload.db.queue.Requeue;
import java.time.Clock;
import java.time.Duration;

/** Builds the classes of one database. It connects to nothing until one of them is used. */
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
  public final Known known;
  public final RequestCounts requests;
  public final Noticeboard board;
  final Answers answers;
  final Tally tally;

  public Tables(Settings settings, Clock clock) {
    this(settings, clock, () -> {});
  }

  Tables(Settings settings, Clock clock, Runnable onChange) {
    Duration missLifetime = settings.missLifetime();
    database = new Database(settings, unprepared -> new Schema(unprepared).apply(), onChange);
    imports = new Imports(database, clock);
    entries = new Entries(database);
    deliveries = new Deliveries(database);
    tally = new Tally(database, deliveries);
    films = new Films(database, clock);
    answers = new Answers(database);
    lookups = new Lookups(database);
    corrections = new Corrections(database, tally, films, missLifetime, clock);
    requeue = new Requeue(database, imports, tally, films, missLifetime, clock);
    refreshes = new Refreshes(database, clock);
    known = new Known(database, answers, missLifetime, clock);
    requests = new RequestCounts(database);
    board = new Noticeboard(database);
  }

  /** The version of the tables; 0 if there are none. This changes nothing. */
  public int version() {
    return new Schema(database).version();
  }

  @Override
  public void close() {
    database.close();
  }
}
