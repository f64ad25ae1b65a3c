package cineload.provider.index;

import static java.util.Objects.requireNonNull;

import cineload.match.Names;
import cineload.problem.Problem;
import cineload.title.Spelling;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Set;
import java.util.function.IntPredicate;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Builds a SQLite file from IMDb's datasets. Episodes, which are most of them, are left out. */
public final class IndexBuilder {
  /** Only a work with so many votes is offered for a typo, which keeps that table small. */
  private static final int VOTES_FOR_NEAR = 50;

  private static final int BATCH = 10_000;

  private static final String BEFORE =
      """
      PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -64000;
      CREATE TABLE work (id INTEGER PRIMARY KEY, type TEXT, title TEXT, original TEXT, year INTEGER,
        end_year INTEGER, minutes INTEGER, genres TEXT, rating REAL, votes INTEGER);
      CREATE TABLE name (key TEXT, work INTEGER, translated INTEGER, PRIMARY KEY (key, work)) WITHOUT ROWID;
      CREATE TABLE near (size INTEGER, backwards INTEGER, key TEXT, PRIMARY KEY (size, backwards, key)) WITHOUT ROWID;
      CREATE TEMPORARY TABLE unsorted (key TEXT, work INTEGER, translated INTEGER, backwards TEXT)
      """;

  private static final String AFTER =
      """
      INSERT INTO name SELECT key, work, MIN(translated) FROM unsorted GROUP BY key, work ORDER BY key, work;
      INSERT OR IGNORE INTO near SELECT length(key), 0, key FROM unsorted WHERE backwards IS NOT NULL ORDER BY 1, 3;
      INSERT OR IGNORE INTO near SELECT length(key), 1, backwards FROM unsorted WHERE backwards IS NOT NULL ORDER BY 1, 3;
      CREATE TABLE about AS SELECT COUNT(*) AS titles, MAX(CASE WHEN votes > 0 THEN year END) AS latest_year FROM work
      """;

  private final DatasetSource source;
  private final Ratings ratings = new Ratings();
  private final IdSet kept = new IdSet();
  private final PreparedStatement works;
  private final PreparedStatement names;
  private int batched;

  private IndexBuilder(DatasetSource source, PreparedStatement works, PreparedStatement names) {
    this.source = source;
    this.works = works;
    this.names = names;
  }

  /** Fills an empty file. */
  static void build(DatasetSource source, Path file) throws SQLException {
    try (Connection connection =
            DriverManager.getConnection(
                "jdbc:sqlite:" + file.toUri() + "?jdbc.get_generated_keys=false");
        Statement statement = connection.createStatement()) {
      // Sorting takes room, which the system's temporary folder may lack.
      statement.execute(
          "PRAGMA temp_store_directory = '"
              + requireNonNull(file.getParent()).toString().replace("'", "''")
              + "'");
      for (String step : BEFORE.split(";", -1)) {
        statement.execute(step);
      }
      connection.setAutoCommit(false);
      try (PreparedStatement works =
              connection.prepareStatement(
                  "INSERT OR REPLACE INTO work VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
          PreparedStatement names =
              connection.prepareStatement("INSERT INTO unsorted VALUES (?, ?, ?, ?)")) {
        new IndexBuilder(source, works, names).readAll();
      }
      String[] steps = AFTER.split(";", -1);
      for (int step = 0; step < steps.length; step++) {
        source.watcher().at("Sorting", step, steps.length);
        statement.execute(steps[step]);
      }
      connection.commit();
      source.watcher().at("Sorting", steps.length, steps.length);
    }
  }

  private void readAll() throws SQLException {
    read(Dataset.RATINGS, id -> true, ratings::add);
    ratings.sort();
    read(Dataset.BASICS, id -> true, this::addWork);
    if (kept.isEmpty()) {
      throw Problem.badFile(Dataset.BASICS.fileName() + " lists no titles.");
    }
    read(
        Dataset.AKAS,
        kept::contains,
        line -> addName(Spelling.fold(line.texts().get(2)), line.id(), true));
    flush();
  }

  private void read(Dataset dataset, IntPredicate wanted, Dataset.Sink sink) throws SQLException {
    try (InputStream in = source.open(dataset)) {
      dataset.read(in, wanted, sink);
    } catch (IOException e) {
      String cause =
          e instanceof EOFException
              ? "it is cut short"
              : e instanceof FileNotFoundException
                  ? "it is not there"
                  : e instanceof UnknownHostException ? "the host is not known" : e.getMessage();
      throw Problem.badFile(
          "Cannot read %s from %s: %s.".formatted(dataset.fileName(), source.base(), cause));
    }
  }

  private void addWork(Dataset.Cells line) throws SQLException {
    String title = line.text(2);
    if (title == null || line.texts().get(1).equals("tvEpisode")) {
      return;
    }
    int id = line.id();
    int votes = ratings.votes(id);
    String original = title.equals(line.text(3)) ? null : line.text(3);
    kept.add(id);
    add(
        works,
        id,
        line.text(1),
        title,
        original,
        line.number(5),
        line.number(6),
        line.number(7),
        line.text(8),
        ratings.rating(id),
        votes);
    Set<String> keys = Names.keys(title, votes);
    if (original != null) {
      keys.addAll(Names.keys(original, votes));
    }
    for (String key : keys) {
      addName(key, id, false);
    }
  }

  private void addName(String key, int id, boolean translated) throws SQLException {
    if (!key.isEmpty()) {
      add(
          names,
          key,
          id,
          translated,
          ratings.votes(id) < VOTES_FOR_NEAR ? null : StringUtils.reverse(key));
    }
  }

  private void add(PreparedStatement insert, @Nullable Object... values) throws SQLException {
    for (int column = 0; column < values.length; column++) {
      insert.setObject(column + 1, values[column]);
    }
    insert.addBatch();
    if (++batched == BATCH) {
      flush();
    }
  }

  private void flush() throws SQLException {
    works.executeBatch();
    names.executeBatch();
    batched = 0;
  }
}
