package cineload.migration;

import cineload.config.NativeLibraries;
import cineload.config.Setting;
import cineload.config.Settings;
import cineload.db.Database;
import cineload.db.Lock;
import cineload.db.Sql;
import cineload.imports.CurrentSettings;
import cineload.problem.DatabaseProblems;
import cineload.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Copies the tables of a SQLite file into an empty database. */
public final class Transfer {
  private static final int BATCH_ROWS = 1000;
  private static final int BATCH_CHARS = 2_000_000;

  /** The rollback of a copy that was killed holds its locks for about as long as the copy ran. */
  private static final int TRIES_FOR_LOCK = 60;

  /**
   * What was copied.
   *
   * @param rows the number of rows copied, by table
   * @param leftOut the user's own tables, views and columns
   */
  public record Report(Map<String, Integer> rows, List<String> leftOut) {}

  private final Database source;
  private final Database target;
  private final Report report = new Report(new TreeMap<>(), new ArrayList<>());

  private Transfer(Database source, Database target) {
    this.source = source;
    this.target = target;
  }

  /**
   * Copies from a snapshot, which is upgraded if necessary, so the file itself is not changed. All
   * rows are written in one transaction, so a crash leaves the target empty.
   */
  public static Report copy(Path file, CurrentSettings current, Database target)
      throws IOException {
    Settings settings = current.settings();
    awaitWriting(target);
    requireEmpty(target);
    Settings aside =
        settings
            .with(Setting.CINELOAD_DB_URL, "")
            .with(Setting.CINELOAD_DATA, settings.folders().scratch().toAbsolutePath().toString());
    try (Database source =
        new Database(
            aside, snapshot -> new Migration(snapshot, current).applyToSnapshot(), () -> {})) {
      NativeLibraries.placeIn(settings.folders().data());
      snapshot(file, source.file());
      if (new Schema(source).version() == 0) {
        throw Problem.badFile(file + " is not a database of cineload's.");
      }
      return target.write(Lock.EXCLUSIVE, new Transfer(source, target)::copyAll);
    } finally {
      settings.folders().removeScratch();
    }
  }

  private static void awaitWriting(Database target) {
    target.open();
    for (int tries = 1; ; tries++) {
      try {
        target.testWriting();
        return;
      } catch (Problem problem) {
        if (tries == TRIES_FOR_LOCK || !DatabaseProblems.isLocked(problem)) {
          throw problem;
        }
      }
    }
  }

  private static void snapshot(Path file, Path copy) throws IOException {
    Files.deleteIfExists(copy);
    try (Connection connection =
            DriverManager.getConnection(
                "jdbc:sqlite:" + file.toAbsolutePath().toUri() + "?mode=ro");
        PreparedStatement vacuum = connection.prepareStatement("VACUUM INTO ?")) {
      vacuum.setString(1, copy.toAbsolutePath().toString());
      vacuum.execute();
    } catch (SQLException e) {
      throw Problem.badFile("Cannot take a snapshot of " + file + ": " + e.getMessage());
    }
  }

  private static void requireEmpty(Database target) {
    for (String table : tables()) {
      if (!target.numbers("SELECT 1 FROM " + table + " LIMIT 1").isEmpty()) {
        throw Problem.usage(
            "%s is not empty: its table %s has rows. Nothing was changed. Set CINELOAD_DB_URL to a new database."
                .formatted(target.describe(), table));
      }
    }
  }

  private static List<String> tables() {
    return Schema.TABLES.keySet().stream()
        .filter(table -> !table.equals("cineload"))
        .sorted()
        .toList();
  }

  private Report copyAll() {
    requireEmpty(target);
    tables().forEach(this::copy);
    source
        .sql("SELECT last_import_id, changes, screened_with FROM cineload")
        .query(
            row -> {
              target.update(
                  "UPDATE cineload SET last_import_id = ?, changes = changes + ?, screened_with ="
                      + " ?",
                  row.getInt(1),
                  row.getLong(2),
                  row.getLong(3));
            });
    source
        .texts(
            "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT LIKE"
                + " 'sqlite%'")
        .stream()
        .filter(name -> !Schema.TABLES.containsKey(name) && !View.isNamed(name))
        .forEach(report.leftOut::add);
    return report;
  }

  private void copy(String table) {
    List<String> columns = new ArrayList<>();
    List<String> there = new Schema(target).columns(table);
    for (String column : new Schema(source).columns(table)) {
      if (there.contains(column)) {
        columns.add(Sql.name(column));
      } else {
        report.leftOut.add(table + "." + column);
      }
    }
    String names = String.join(", ", columns);
    String insert = "INSERT INTO " + table + " (" + names + ") VALUES " + Sql.marks(columns);
    List<@Nullable Object[]> batch = new ArrayList<>();
    AtomicInteger chars = new AtomicInteger();
    source
        .sql("SELECT " + names + " FROM " + table)
        .query(
            row -> {
              @Nullable Object[] values = new Object[columns.size()];
              for (int i = 0; i < values.length; i++) {
                values[i] = row.getObject(i + 1);
                chars.addAndGet(values[i] instanceof String text ? text.length() : 0);
              }
              batch.add(values);
              if (batch.size() == BATCH_ROWS || chars.get() > BATCH_CHARS) {
                target.updateEach(insert, batch);
                batch.clear();
                chars.set(0);
              }
            });
    target.updateEach(insert, batch);
    int rows = source.number("SELECT COUNT(*) FROM " + table);
    if (rows != target.number("SELECT COUNT(*) FROM " + table)) {
      throw new Problem(
          Problem.Cause.REJECTED, "Not all rows of " + table + " arrived, so nothing is copied.");
    }
    report.rows.put(table, rows);
  }
}
