package cineload.db.migration;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cineload.db.Database;
import cineload.db.Dialect;
import cineload.db.WorkerLock;
import cineload.problem.Problem;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.JdbcTemplate;

/** Brings a database to the tables of schema.sql, unless that would touch anyone else's. */
public final class Schema {
  public static final int VERSION = 2;

  private static final Logger LOG = LoggerFactory.getLogger(Schema.class);
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(30);

  /** Each table, with columns by which it is known to be cineload's in any version. */
  static final Map<String, Set<String>> TABLES =
      Map.ofEntries(
          Map.entry("movie", Set.of("imdbid", "sortname", "fetchedat", "raw")),
          Map.entry("movie_facet", Set.of("imdbid", "directors", "words")),
          Map.entry("entry_mark", Set.of("lookup_id", "rated_on")),
          Map.entry("movie_seen", Set.of("imdbid", "last_day")),
          Map.entry("import", Set.of("fingerprint", "layout")),
          Map.entry("entry", Set.of("lookup_id", "cells")),
          Map.entry("lookup", Set.of("question", "turn")),
          Map.entry("answer", Set.of("request", "fetched_at")),
          Map.entry("correction", Set.of("lookup_id", "asked_by")),
          Map.entry("follower", Set.of("lookup_id", "follows")),
          Map.entry("refusal", Set.of("origin", "dismissed")),
          Map.entry("entry_message", Set.of("address", "message_key")),
          Map.entry("delivery", Set.of("import_id", "queued")),
          Map.entry("request_count", Set.of("utc_day")),
          Map.entry("arrival", Set.of("origin", "deaths")),
          Map.entry("filed", Set.of("filed_at")),
          Map.entry("cineload", Set.of("schema_version")));

  /** They are for users' queries. cineload itself works without them. */
  static final Set<String> VIEWS =
      Set.of("movie_genre", "movie_country", "movie_language", "movie_person", "my_row", "my_film");

  private final Database database;
  private final JdbcTemplate jdbc;

  public Schema(Database database) {
    this.database = database;
    jdbc = database.unprepared();
  }

  /** The version of the tables; 0 if there are none. This changes nothing, and creates no file. */
  public int version() {
    return database.dialect() == Dialect.SQLITE && !Files.exists(database.file())
        ? 0
        : version(tables());
  }

  /** Creates or migrates the tables. The worker lock keeps others, old versions too, from them. */
  public void apply() {
    long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
    for (int look = 0; !isInPlace(); look++) {
      if (database.workerLock().hold()) {
        try (WorkerLock held = database.workerLock()) {
          if (!isInPlace()) {
            useWriteAheadLog();
            Migration migration = new Migration(database);
            migration.keepCopy(version());
            migration.run(version());
          }
        }
        break;
      }
      String waiting =
          "another cineload has to finish upgrading its tables or, if it is an older one, to be"
              + " stopped.";
      if (System.nanoTime() - deadline > 0) {
        throw new Problem(
            Problem.Cause.DATABASE, "Cannot use " + database.describe() + ": " + waiting);
      } else if (look == 30) {
        LOG.warn("Waiting for the database: {}", waiting);
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
    }
    useWriteAheadLog();
    new Backfill(database).runIfDue();
  }

  /** Likewise for a private copy, which needs neither a lock nor a backup. */
  void applyToSnapshot() {
    if (!isInPlace()) {
      new Migration(database).run(version());
    }
    new Backfill(database).runIfDue();
  }

  private void useWriteAheadLog() {
    if (database.dialect() == Dialect.SQLITE) {
      jdbc.execute("PRAGMA journal_mode = WAL");
    }
  }

  private boolean isInPlace() {
    List<String> tables = tables();
    int version = version(tables);
    tables.forEach(this::checkOurs);
    return version == VERSION && tables.size() == TABLES.size();
  }

  private List<String> tables() {
    String query =
        database.dialect() == Dialect.SQLITE
            ? "SELECT lower(name) FROM sqlite_master"
            : "SHOW TABLES";
    return jdbc.query(query, (row, number) -> row.getString(1)).stream()
        .filter(TABLES::containsKey)
        .toList();
  }

  private int version(List<String> tables) {
    if (!tables.contains("cineload")) {
      return 0;
    }
    checkOurs("cineload");
    int version =
        requireNonNullElse(
            jdbc.queryForObject("SELECT MAX(schema_version) FROM cineload", Integer.class), 0);
    if (version > VERSION) {
      throw Problem.usage(
          "The database has schema version %d, but this cineload knows only version %d. Nothing was changed. Upgrade cineload, or give it another database."
              .formatted(version, VERSION));
    }
    return version;
  }

  /** In lower case. */
  List<String> columns(String table) {
    return jdbc.query(
        "SELECT * FROM `" + table + "` WHERE 1 = 0",
        none -> {
          List<String> names = new ArrayList<>();
          for (int column = 1; column <= none.getMetaData().getColumnCount(); column++) {
            names.add(none.getMetaData().getColumnName(column).toLowerCase(Locale.ROOT));
          }
          return names;
        });
  }

  private void checkOurs(String table) {
    if (!columns(table).containsAll(requireNonNull(TABLES.get(table)))) {
      throw Problem.usage(
          "The database has a table \"%1$s\" that is not cineload's. Nothing was changed. Give cineload another database, or move the table aside: ALTER TABLE %1$s RENAME TO %1$s_old;"
              .formatted(table));
    }
  }
}
