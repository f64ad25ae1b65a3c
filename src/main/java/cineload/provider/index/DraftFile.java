package cineload.provider.index;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A SQLite file of the index that is being filled. It has no journal, since a failure deletes it.
 */
final class DraftFile implements AutoCloseable {
  private static final int BATCH = 10_000;

  /** An INSERT that is sent in batches. */
  static final class Insert {
    private final PreparedStatement statement;
    private int batched;

    private Insert(PreparedStatement statement) {
      this.statement = statement;
    }

    void add(@Nullable Object... values) throws SQLException {
      for (int column = 0; column < values.length; column++) {
        statement.setObject(column + 1, values[column]);
      }
      statement.addBatch();
      if (++batched % BATCH == 0) {
        statement.executeBatch();
      }
    }
  }

  private final Connection connection;
  private final DatasetSource.Watcher watcher;
  private final List<Insert> inserts = new ArrayList<>();

  DraftFile(Path file, DatasetSource.Watcher watcher) throws SQLException {
    this.watcher = watcher;
    connection =
        DriverManager.getConnection(
            "jdbc:sqlite:" + file.toUri() + "?jdbc.get_generated_keys=false");
    // Sorting takes room, which the system's temporary folder may lack.
    execute(
        "PRAGMA temp_store_directory = '"
            + requireNonNull(file.getParent()).toString().replace("'", "''")
            + "'");
    run(
        "PRAGMA temp.auto_vacuum = FULL; PRAGMA temp.journal_mode = OFF; PRAGMA journal_mode = OFF;"
            + " PRAGMA synchronous = OFF; PRAGMA cache_size = -64000; PRAGMA threads = 2");
    connection.setAutoCommit(false);
  }

  Insert insert(String statement) throws SQLException {
    inserts.add(new Insert(connection.prepareStatement(statement)));
    return inserts.get(inserts.size() - 1);
  }

  void run(String statements) throws SQLException {
    for (String step : statements.split(";", -1)) {
      execute(step);
    }
  }

  /** Ends the inserts so far, and runs the statements that sort their rows into place. */
  void sort(String statements) throws SQLException {
    for (Insert insert : inserts) {
      insert.statement.executeBatch();
      insert.statement.close();
    }
    inserts.clear();
    String[] steps = statements.split(";", -1);
    for (int step = 0; step < steps.length; step++) {
      watcher.at("Sorting", step, steps.length);
      execute(steps[step]);
      // A temporary table that was dropped gives its room back only now.
      connection.commit();
    }
    watcher.at("Sorting", steps.length, steps.length);
  }

  private void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}
