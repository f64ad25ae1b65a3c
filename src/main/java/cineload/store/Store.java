package cineload.store;

import cineload.config.Settings;
import java.time.Clock;

/** All the tables of one database. */
public record Store(
    Database database,
    Imports imports,
    Entries entries,
    Recorder recorder,
    Lookups lookups,
    Answers answers,
    Ledger ledger,
    Movies movies,
    Requeue requeue,
    Refreshes refreshes,
    RequestCounts requestCounts,
    Pauses pauses,
    FiledFiles filed)
    implements AutoCloseable {

  /** Connects to nothing until it is first used. */
  public static Store of(Settings settings, Clock clock) {
    Database database = new Database(settings, settings.folders().database());
    Answers answers = new Answers(database);
    Imports imports = new Imports(database, clock);
    Movies movies = new Movies(database);
    return new Store(
        database,
        imports,
        new Entries(database),
        new Recorder(database, answers, settings.missLifetime()),
        new Lookups(database),
        answers,
        new Ledger(database, clock),
        movies,
        new Requeue(database, imports, movies, settings.missLifetime(), clock),
        new Refreshes(database, clock),
        new RequestCounts(database),
        new Pauses(database),
        new FiledFiles(database));
  }

  @Override
  public void close() {
    database.close();
  }
}
