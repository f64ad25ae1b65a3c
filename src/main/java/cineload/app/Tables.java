package cineload.app;

import cineload.config.Settings;
import cineload.correction.CorrectedRows;
import cineload.correction.Corrections;
import cineload.correction.Corrector;
import cineload.correction.Finder;
import cineload.correction.Undo;
import cineload.db.Database;
import cineload.imports.CurrentSettings;
import cineload.imports.DeletedFilms;
import cineload.imports.Deliveries;
import cineload.imports.Entries;
import cineload.imports.Imports;
import cineload.imports.Replacements;
import cineload.imports.ResultTracker;
import cineload.imports.Versions;
import cineload.intake.Forgetting;
import cineload.intake.InboxArchive;
import cineload.intake.OptionChanges;
import cineload.intake.Submissions;
import cineload.library.Catalogue;
import cineload.library.Diaries;
import cineload.library.IndexUpdates;
import cineload.library.StaleFilms;
import cineload.lookup.Estimate;
import cineload.lookup.Explainer;
import cineload.lookup.Forecast;
import cineload.lookup.Pause;
import cineload.lookup.Preview;
import cineload.lookup.Refreshes;
import cineload.lookup.RequestCounts;
import cineload.lookup.Retries;
import cineload.lookup.WorkerStatus;
import cineload.lookup.Workload;
import cineload.migration.Migration;
import cineload.migration.Schema;
import cineload.movie.Answers;
import cineload.movie.Films;
import cineload.output.ImportRemoval;
import cineload.output.ResultFiles;
import cineload.provider.index.IndexFolder;
import cineload.read.choice.ReadOptions;
import cineload.time.SteadyClock;
import java.time.Clock;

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
  public final Workload workload;
  public final Corrections corrections;
  public final Retries retries;
  public final DeletedFilms deletedFilms;
  public final Refreshes refreshes;
  public final IndexFolder index;
  public final RequestCounts requests;
  public final WorkerStatus worker;
  public final Submissions submissions;
  public final Undo undo;
  public final Corrector corrector;
  public final Forgetting forgetting;
  public final Explainer explainer;
  public final Forecast forecast;
  public final ResultFiles files;
  public final CurrentSettings current;
  public final IndexUpdates indexUpdates;
  final StaleFilms staleFilms;
  final Finder finder;
  final OptionChanges options;
  final ImportRemoval removal;
  final InboxArchive archive;
  final ResultTracker tracker;

  public Tables(Settings settings, Clock clock) {
    this(settings, clock, () -> {});
  }

  Tables(Settings settings, Clock clock, Runnable onChange) {
    index = new IndexFolder(settings);
    current = new CurrentSettings(settings, index, clock);
    database =
        new Database(settings, unprepared -> new Migration(unprepared, current).apply(), onChange);
    staleFilms = new StaleFilms(database, index);
    indexUpdates = new IndexUpdates(database, index, staleFilms);
    imports = new Imports(database, current, clock);
    entries = new Entries(database);
    deliveries = new Deliveries(database, settings.usesKafka());
    versions = new Versions(database, imports, deliveries);
    tracker = new ResultTracker(database, deliveries);
    films = new Films(database);
    catalogue = new Catalogue(database, imports, new SteadyClock());
    corrections = new Corrections(database, new CorrectedRows(database, tracker), current);
    corrector = new Corrector(database, imports, entries, corrections, staleFilms);
    undo = new Undo(database, corrector, corrections.rows());
    Replacements replacements = new Replacements(database, imports, tracker);
    options =
        new OptionChanges(
            imports, new Diaries(database, tracker, staleFilms, current.reader()), replacements);
    removal = new ImportRemoval(database, corrections, replacements, staleFilms);
    retries = new Retries(database, imports, tracker, current);
    deletedFilms = new DeletedFilms(database, tracker);
    refreshes = new Refreshes(database, clock);
    requests = new RequestCounts(database);
    worker = new WorkerStatus(database, clock);
    submissions = new Submissions(database);
    files = new ResultFiles(settings.folders(), database);
    archive = new InboxArchive(settings.folders(), submissions, settings.keptVersions(), clock);
    forgetting = new Forgetting(imports, removal, deliveries, files, archive);
    explainer = new Explainer(imports, entries, corrections, new Answers(database), index);
    finder = new Finder(catalogue, new Answers(database), index);
    workload = new Workload(database, index);
    forecast = new Forecast(settings, requests, workload, clock, new SteadyClock());
  }

  /** The version of the tables; 0 if there are none. This changes nothing. */
  public int version() {
    return new Schema(database).version();
  }

  /** A preview that counts what is stored, or one that leaves the database alone. */
  public Preview preview(boolean stored) {
    return stored
        ? new Preview(
            current.reader(),
            imports::chosenFor,
            Estimate.of(database, current),
            cost -> forecast.ofNewList(cost, worker.pause().filter(Pause::isDaily)))
        : new Preview(
            current.reader(),
            name -> ReadOptions.NONE,
            Estimate.withoutDatabase(current),
            forecast::atFirst);
  }

  @Override
  public void close() {
    index.close();
    database.close();
  }
}
