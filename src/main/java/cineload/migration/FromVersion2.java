package cineload.migration;

import static java.util.stream.Collectors.joining;

import cineload.correction.CorrectedRows;
import cineload.correction.Corrections;
import cineload.db.Database;
import cineload.db.Dialect;
import cineload.db.Lock;
import cineload.db.Sql;
import cineload.imports.CurrentSettings;
import cineload.imports.Deliveries;
import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.imports.MatchSettings;
import cineload.imports.Replacements;
import cineload.imports.ResultTracker;
import cineload.imports.RowSet;
import cineload.imports.RowSql;
import cineload.library.DiaryRereader;
import cineload.library.StaleFilms;
import cineload.output.ResultFiles;
import cineload.problem.Problem;
import cineload.read.choice.ReadOption;
import cineload.read.choice.ReadOptions;
import cineload.read.source.Sources;
import java.nio.file.Files;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringSubstitutor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Upgrades the tables of version 2. One atomic step renames the old tables and marks the database
 * as version 3. The new tables are then filled from the old ones, starting over after a crash. The
 * old tables are dropped last.
 */
record FromVersion2(Schema schema, CurrentSettings current) {
  /** The tables that version 3 lacks, with columns by which each is known to be cineload's. */
  static final Map<String, Set<String>> DROPPED_TABLES =
      Map.of(
          "lookup", Set.of("question", "turn"),
          "follower", Set.of("lookup_id", "follows"),
          "entry_mark", Set.of("lookup_id", "rated_on"),
          "entry_message", Set.of("address", "message_key"),
          "arrival", Set.of("origin", "deaths"),
          "refusal", Set.of("origin", "dismissed"),
          "filed", Set.of("filed_at"));

  /** The tables that versions 1 and 2 cannot do without. */
  static final Set<String> FACTS = Set.of("movie", "import", "entry", "lookup", "answer");

  private static final Logger LOG = LoggerFactory.getLogger(FromVersion2.class);
  private static final String OLD = "cineload2_";

  /**
   * The old table cineload is dropped first: while it exists, the new tables count as not filled.
   */
  private static final List<String> SET_ASIDE =
      Stream.concat(
              Stream.of("cineload", "import", "entry", "answer", "correction", "delivery"),
              DROPPED_TABLES.keySet().stream())
          .toList();

  private static final List<String> FILLED =
      List.of(
          "import",
          "entry",
          "answer",
          "outcome",
          "correction",
          "delivery",
          "submission",
          "movie_refresh",
          "movie_removed",
          "movie_facet",
          "movie_seen");

  private static final List<String> NEW_COLUMNS = List.of("OriginalName", "LocalName");

  /** Refuses a table movie in which the user has a column that cineload would now overwrite. */
  void checkNewColumnsAreFree() {
    for (String column : NEW_COLUMNS) {
      if (hasColumn(column)) {
        throw Problem.usage(
            "Your column %1$s in the table movie has a name that cineload now needs. Nothing was changed. Rename it: ALTER TABLE movie RENAME COLUMN %1$s TO My%1$s;"
                .formatted(column));
      }
    }
  }

  private boolean hasColumn(String column) {
    return schema.columns("movie").contains(column.toLowerCase(Locale.ROOT));
  }

  static boolean isUnderWay(Set<String> tables) {
    return SET_ASIDE.stream().anyMatch(table -> tables.contains(OLD + table));
  }

  void begin() {
    String create =
        schema.statements().stream()
            .filter(step -> step.contains("EXISTS cineload ("))
            .findFirst()
            .orElseThrow();
    Map<String, String> renames = new LinkedHashMap<>();
    SET_ASIDE.forEach(table -> renames.put(table, OLD + table));
    renames.put("cineload3", "cineload");
    schema.run(
        statement -> {
          // A dump made with version 2's own MySQL account ends before the table refusal.
          for (String step : Schema.statements("migrations/2.tables.sql")) {
            if (step.contains("EXISTS refusal")) {
              statement.execute(step);
            }
          }
          statement.execute("DROP TABLE IF EXISTS cineload3");
          statement.execute(create.replace("cineload (", "cineload3 ("));
          statement.execute(
              "INSERT INTO cineload3 (id, schema_version, %1$s) SELECT 1, 3, %1$s FROM cineload"
                  .formatted(
                      "last_import_id, pause_cause, pause_detail, next_probe, worker, free_at"));
          rename(statement, renames);
        });
  }

  private void rename(Statement statement, Map<String, String> renames) throws SQLException {
    if (schema.database().dialect() == Dialect.MYSQL) {
      statement.execute(
          renames.entrySet().stream()
              .map(each -> each.getKey() + " TO " + each.getValue())
              .collect(joining(", ", "RENAME TABLE ", "")));
      return;
    }
    // Otherwise the user's views would follow the old tables.
    statement.execute("PRAGMA legacy_alter_table = ON");
    for (Map.Entry<String, String> each : renames.entrySet()) {
      statement.execute("ALTER TABLE " + each.getKey() + " RENAME TO " + each.getValue());
    }
    statement.execute("PRAGMA legacy_alter_table = OFF");
  }

  void finish() {
    if (schema.names().contains(OLD + "cineload")) {
      drop(FILLED);
      for (String column : NEW_COLUMNS) {
        if (!hasColumn(column)) {
          schema.run(statement -> statement.execute("ALTER TABLE movie ADD " + column + " TEXT"));
        }
      }
      schema.createTables();
      fill(schema.database());
    }
    drop(SET_ASIDE.stream().map(table -> OLD + table).toList());
  }

  private void drop(List<String> tables) {
    schema.run(
        statement -> {
          for (String table : tables) {
            statement.execute("DROP TABLE IF EXISTS " + table);
          }
        });
  }

  private void fill(Database database) {
    Imports imports = new Imports(database, current, current.clock());
    ResultTracker tracker = new ResultTracker(database, new Deliveries(database, false));
    Corrections corrections =
        new Corrections(tracker, database, new CorrectedRows(database, tracker), current);
    MatchSettings settings = current.matching();
    script(
        "3.copy.sql",
        Map.of(
            "namesakes",
            Sql.word(settings.namesakes()),
            "missMillis",
            current.settings().missLifetime().toMillis()));
    new Version2Layouts(database, imports, Sources.shipped()).rewrite();
    Version2Rows rows = new Version2Rows(database, settings.namesakes());
    rows.copyAnswers();
    imports.named(List.of()).forEach(rows::copyEntries);
    new Version2Lookups(
            database, new CorrectedRows(database, tracker), corrections, settings.namesakes())
        .copy();
    new Version2Corrections(database, imports, corrections).copyToNewQuestions();
    script("3.progress.sql", Map.of());
    readHistoriesAnew(imports, tracker);
    for (Import each : imports.named(List.of())) {
      noteUnchangedFiles(each, imports);
      database.write(Lock.NONE, () -> tracker.recount(each.id()));
      database.inTransaction(Lock.NONE, () -> reopenIfFilmsDiffer(each, database, tracker));
    }
    Replacements replacements = new Replacements(database, imports, tracker);
    imports.named(List.of()).stream()
        .filter(Import::isRecorded)
        .forEach(replacements::addToEarlier);
  }

  /**
   * In version 3, a correction of one row applies to all versions of its list, so an import's films
   * may differ from those in version 2.
   */
  private static void reopenIfFilmsDiffer(Import of, Database database, ResultTracker tracker) {
    RowSet changed =
        RowSet.of(of.id())
            .and(
                "e.corrected_as IS NOT NULL AND COALESCE(o.imdb_id, '') <> COALESCE(l.imdb_id,"
                    + " '')");
    String before =
        "CROSS JOIN cineload2_entry was ON was.import_id = e.import_id AND was.line = e.line CROSS"
            + " JOIN cineload2_lookup l ON l.id = was.lookup_id";
    List<Integer> lines = new ArrayList<>();
    Set<String> films = new HashSet<>();
    database.scan(
        RowSql.SELECT + "e.line, o.imdb_id, l.imdb_id" + changed.sql(before) + "ORDER BY e.line",
        row -> {
          lines.add(row.getInt(1));
          Stream.of(row.getString(2), row.getString(3))
              .filter(Objects::nonNull)
              .forEach(films::add);
        });
    if (!lines.isEmpty()) {
      tracker.markStale(films);
      tracker.reopen(of.id());
      LOG.warn(
          "{}: a correction that you made in another import now also holds for line {}. The next"
              + " load or watch writes its files again.",
          of.tag(),
          StringUtils.abbreviate(StringUtils.join(lines, ", "), 60));
    }
  }

  private void script(String name, Map<String, Object> parameters) {
    schema.run(
        statement -> {
          for (String step : Schema.statements("migrations/" + name)) {
            statement.execute(StringSubstitutor.replace(step, parameters));
          }
        });
  }

  /**
   * Reads all ratings and viewings again, because version 1 stored none and version 2 took the day
   * in UTC. Version 2 counted the viewings of all profiles, so all profiles are read.
   */
  private void readHistoriesAnew(Imports imports, ResultTracker tracker) {
    Database database = schema.database();
    DiaryRereader diaries =
        new DiaryRereader(
            database, tracker, new StaleFilms(database, current.index()), current.reader());
    for (Import each : imports.named(List.of())) {

      diaries.read(
          each, each.layout(), ReadOptions.of(ReadOption.PROFILE, ReadOption.ALL_PROFILES));
    }
  }

  /**
   * Version 2 kept no checksums, so a file counts as unedited if it is no newer than the end of its
   * import.
   */
  private void noteUnchangedFiles(Import of, Imports imports) {
    Database database = schema.database();
    ResultFiles files = new ResultFiles(current.settings().folders(), database, imports);
    long ended =
        database
            .sql(
                "SELECT COALESCE(finished_at, succeeded_at) FROM " + OLD + "import WHERE id = ?",
                of.id())
            .query(Long.class)
            .single();
    Stream.of(ResultFiles.Kind.values())
        .map(kind -> files.usualPath(of, kind))
        .filter(file -> Files.isRegularFile(file) && file.toFile().lastModified() <= ended)
        .forEach(file -> files.allowReplacing(of, file));
  }
}
