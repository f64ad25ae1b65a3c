package cineload.migration;

import cineload.config.AtomicFiles;
import cineload.db.Database;
import cineload.db.Dialect;
import cineload.db.WorkerLock;
import cineload.imports.CurrentSettings;
import cineload.problem.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.StringUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Brings a database to the present version, unless that would touch anyone else's tables. After a
 * kill at any point, the next start finishes the work.
 */
public final class Migration {
  private static final Logger LOG = LoggerFactory.getLogger(Migration.class);
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(30);

  /** MySQL's error codes for a column or key that has already been dropped or added. */
  private static final Set<Integer> MYSQL_ALREADY_DONE = Set.of(1054, 1060, 1061, 1068, 1075, 1091);

  private static final int MYSQL_NOT_GRANTED = 1142;

  private final Database database;
  private final Schema schema;
  private final FromVersion2 fromVersion2;
  private final Repair repair;

  public Migration(Database database, CurrentSettings current) {
    this.database = database;
    schema = new Schema(database);
    fromVersion2 = new FromVersion2(schema, current);
    repair = new Repair(database, schema, current.index());
  }

  /**
   * Creates or migrates the tables. The worker lock keeps other processes out meanwhile, including
   * older versions of cineload.
   */
  public void apply() {
    long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
    for (int look = 0; !isInPlace(); look++) {
      if (database.workerLock().hold()) {
        try (WorkerLock held = database.workerLock()) {
          if (!isInPlace()) {
            useWriteAheadLog();
            keepCopy(schema.version());
            migrate();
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
    repair.run();
  }

  /** Like {@link #apply}, for a private copy, which needs neither a lock nor a backup. */
  void applyToSnapshot() {
    if (!isInPlace()) {
      migrate();
    }
    repair.run();
  }

  private boolean isInPlace() {
    return schema.inspect(this::isInPlace);
  }

  private boolean isInPlace(Set<String> names) {
    int version = schema.version(names);
    schema.checkOurs(names, Schema.TABLES);
    if (version == 1 || version == 2) {
      schema.checkOurs(names, FromVersion2.DROPPED_TABLES);
      Repair.requireFacts(names, FromVersion2.FACTS);
      fromVersion2.checkNewColumnsAreFree();
    }
    boolean inPlace = version == Schema.VERSION && !FromVersion2.isUnderWay(names);
    if (inPlace) {
      Repair.requireFacts(names, Schema.TABLES.keySet());
    }
    return inPlace;
  }

  private void migrate() {
    int from = schema.version();
    if (from == 1 || from == 2) {
      checkRights(from);
      if (from == 1) {
        // Version 1 had no views, so these are the user's.
        schema.names().stream()
            .filter(View::isNamed)
            .forEach(
                name ->
                    LOG.warn(
                        "The view {} was not made, since you have one of that name. To have"
                            + " cineload's, apply schema.sql by hand.",
                        name));
        schema.run(this::toVersion2);
      }
      fromVersion2.begin();
    }
    if (FromVersion2.isUnderWay(schema.names())) {
      fromVersion2.finish();
    } else {
      schema.createTables();
    }
  }

  /**
   * MySQL commits each ALTER by itself, so a run after a kill passes over the steps that are done.
   */
  private void toVersion2(Statement statement) throws SQLException {
    for (String step : Schema.statements("migrations/2." + database.dialect().word() + ".sql")) {
      try {
        statement.execute(step);
      } catch (SQLException e) {
        if (database.dialect() == Dialect.SQLITE
            || !MYSQL_ALREADY_DONE.contains(e.getErrorCode())) {
          throw e;
        }
      }
    }
    for (String script : List.of("migrations/2.tables.sql", "migrations/2.data.sql")) {
      for (String step : Schema.statements(script)) {
        statement.execute(step);
      }
    }
    statement.execute("UPDATE cineload SET schema_version = 2");
  }

  private void useWriteAheadLog() {
    if (database.dialect() == Dialect.SQLITE) {
      database.unprepared().execute("PRAGMA journal_mode = WAL");
    }
  }

  private void keepCopy(int version) {
    if (version == 0 || version == Schema.VERSION || database.dialect() != Dialect.SQLITE) {
      return;
    }
    Path copy = database.file().resolveSibling("cineload.version-" + version + ".db");
    Path draft = copy.resolveSibling("." + copy.getFileName() + ".part");
    Uncheck.get(() -> Files.deleteIfExists(draft));
    database.unprepared().update("VACUUM INTO ?", draft.toAbsolutePath().toString());
    Uncheck.run(() -> AtomicFiles.publish(draft, copy));
    LOG.warn(
        "Upgrading the database to schema version {}. As it was, it is kept in {}",
        Schema.VERSION,
        copy);
  }

  /**
   * Tries each privilege on a scratch table and view, so that nothing is changed if one is missing.
   */
  private void checkRights(int from) {
    if (database.dialect() == Dialect.SQLITE) {
      return;
    }
    schema.run(
        statement -> {
          try {
            statement.execute("DROP TABLE IF EXISTS cineload_trial");
            try {
              statement.execute("CREATE TABLE cineload_trial (id INTEGER PRIMARY KEY)");
              statement.execute("ALTER TABLE cineload_trial ADD other INTEGER");
              statement.execute("CREATE OR REPLACE VIEW cineload_trial_view AS SELECT 1");
            } finally {
              statement.execute("DROP VIEW IF EXISTS cineload_trial_view");
              statement.execute("DROP TABLE IF EXISTS cineload_trial");
            }
          } catch (SQLException e) {
            if (e.getErrorCode() == MYSQL_NOT_GRANTED) {
              throw askAdministrator(statement, from);
            }
            throw e;
          }
        });
  }

  private static Problem askAdministrator(Statement statement, int from) throws SQLException {
    try (ResultSet who = statement.executeQuery("SELECT DATABASE(), CURRENT_USER()")) {
      who.next();
      String rights = "ALTER, CREATE, CREATE VIEW, DROP, INDEX ON `" + who.getString(1) + "`.*";
      String account =
          "'%s'@'%s'"
              .formatted(
                  StringUtils.substringBeforeLast(who.getString(2), "@"),
                  StringUtils.substringAfterLast(who.getString(2), "@"));
      return Problem.usage(
          "The tables have schema version %d and need version %d, but this account may not alter them. Nothing was changed. As an administrator, run: GRANT %s TO %s; Then run \"cineload status\" once, and take the rights back: REVOKE %3$s FROM %4$s;"
              .formatted(from, Schema.VERSION, rights, account));
    }
  }
}
