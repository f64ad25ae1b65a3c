package cineload.app;

import cineload.config.Settings;
import cineload.correction.CorrectedRows;
import cineload.correction.Corrections;
import cineload.correction.Corrector;
import cineload.correction.FilmFinder;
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
import cineload.library.DiaryRereader;
import cineload.library.IndexUpdates;
import cineload.library.StaleFilms;
import cineload.lookup.CostEstimate;
import cineload.lookup.Enricher;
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
import cineload.migration.Transfer;
import cineload.movie.Answers;
import cineload.movie.Films;
import cineload.output.ImportRemoval;
import cineload.output.ResultFiles;
import cineload.provider.index.IndexFolder;
import cineload.read.SurveyedList;
import cineload.read.choice.ReadOptions;
import cineload.time.SteadyClock;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;

/**
 * Makes the objects that work on one database and its title index, for a command or for the routes.
 * Nothing connects to the database until one of them is used.
 */
public final class Factory implements AutoCloseable {
  private final Settings settings;
  private final Clock clock;
  private final IndexFolder index;
  private final CurrentSettings current;
  private final Database database;

  /** These four keep state, so each is made once. */
  private final Deliveries deliveries;

  private final Catalogue catalogue;
  private final Forecast forecast;
  private final InboxArchive archive;

  public Factory(Settings settings, Clock clock) {
    this(settings, clock, () -> {});
  }

  /**
   * @param onChange is run after each transaction that this process commits
   */
  Factory(Settings settings, Clock clock, Runnable onChange) {
    this.settings = settings;
    this.clock = clock;
    index = new IndexFolder(settings);
    current = new CurrentSettings(settings, index, clock);
    database =
        new Database(settings, unprepared -> new Migration(unprepared, current).apply(), onChange);
    deliveries = new Deliveries(database, settings.usesKafka());
    catalogue = new Catalogue(database, imports(), index, new SteadyClock());
    forecast = new Forecast(settings, requests(), workload(), clock, new SteadyClock());
    archive = new InboxArchive(settings.folders(), submissions(), settings.keptVersions(), clock);
  }

  Database database() {
    return database;
  }

  public IndexFolder index() {
    return index;
  }

  public CurrentSettings current() {
    return current;
  }

  public Deliveries deliveries() {
    return deliveries;
  }

  public Catalogue catalogue() {
    return catalogue;
  }

  public Forecast forecast() {
    return forecast;
  }

  InboxArchive archive() {
    return archive;
  }

  public Imports imports() {
    return new Imports(database, current, clock);
  }

  public Entries entries() {
    return new Entries(database);
  }

  Versions versions() {
    return new Versions(database, imports(), deliveries);
  }

  ResultTracker tracker() {
    return new ResultTracker(database, deliveries);
  }

  Replacements replacements() {
    return new Replacements(database, imports(), tracker());
  }

  public Films films() {
    return new Films(database);
  }

  StaleFilms staleFilms() {
    return new StaleFilms(database, index);
  }

  public DeletedFilms deletedFilms() {
    return new DeletedFilms(database, tracker());
  }

  public IndexUpdates indexUpdates() {
    return new IndexUpdates(database, index, staleFilms());
  }

  CorrectedRows correctedRows() {
    return new CorrectedRows(database, tracker());
  }

  public Corrections corrections() {
    return new Corrections(tracker(), database, correctedRows(), current);
  }

  public Corrector corrector() {
    return new Corrector(
        correctedRows(), database, imports(), entries(), corrections(), staleFilms());
  }

  public Undo undo() {
    return new Undo(
        imports(), entries(), corrections(), staleFilms(), database, corrector(), correctedRows());
  }

  public Explainer explainer() {
    return new Explainer(imports(), entries(), corrections(), new Answers(database), index);
  }

  FilmFinder finder() {
    return new FilmFinder(catalogue, new Answers(database), index);
  }

  OptionChanges options() {
    return new OptionChanges(
        staleFilms(),
        imports(),
        new DiaryRereader(database, tracker(), staleFilms(), current.reader()),
        replacements());
  }

  ImportRemoval removal() {
    return new ImportRemoval(
        database, imports(), corrections(), replacements(), staleFilms(), files());
  }

  public Forgetting forgetting() {
    return new Forgetting(settings.folders(), imports(), removal(), deliveries, files(), archive);
  }

  public Retries retries() {
    return new Retries(database, imports(), tracker(), current);
  }

  public Refreshes refreshes() {
    return new Refreshes(database, clock);
  }

  public RequestCounts requests() {
    return new RequestCounts(database);
  }

  public Workload workload() {
    return new Workload(database, index);
  }

  public WorkerStatus worker() {
    return new WorkerStatus(database, clock);
  }

  public Submissions submissions() {
    return new Submissions(database);
  }

  public ResultFiles files() {
    return new ResultFiles(settings.folders(), database, imports());
  }

  /** Makes a preview. If {@code stored} is false, it does not use the database. */
  public Preview preview(boolean stored) {
    return stored
        ? new Preview(
            current.reader(),
            imports()::chosenFor,
            CostEstimate.of(database, current),
            cost -> forecast.ofNewList(cost, worker().pause().filter(Pause::isDaily)))
        : new Preview(
            current.reader(),
            name -> ReadOptions.NONE,
            CostEstimate.withoutDatabase(current),
            forecast::atFirst);
  }

  /** Makes an enricher. If {@code stored} is true, it uses the stored answers and corrections. */
  public Enricher enricher(SurveyedList list, boolean stored) {
    return stored
        ? new Enricher(
            list,
            imports().nameFor(list.name(), list.layout()),
            current,
            new Answers(database)::recall,
            Optional.of(corrections()))
        : new Enricher(list, list.name(), current, requests -> Map.of(), Optional.empty());
  }

  public Transfer.Report copyFrom(Path sqliteFile) throws IOException {
    return Transfer.copy(sqliteFile, current, database);
  }

  /** The version of the tables; 0 if there are none. This changes nothing. */
  public int version() {
    return new Schema(database).version();
  }

  /** The database's file or address, without credentials. */
  public String databaseName() {
    return database.describe();
  }

  @Override
  public void close() {
    index.close();
    database.close();
  }
}
