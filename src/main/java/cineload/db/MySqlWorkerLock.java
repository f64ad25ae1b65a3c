package cineload.db;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.jspecify.annotations.Nullable;

/** The worker lock on a MySQL server, held by a connection kept for the purpose. */
final class MySqlWorkerLock implements WorkerLock {
  /** Lock names are per server and at most 64 characters long. */
  private static final String NAME = "CONCAT('cine:', SHA2(DATABASE(), 224))";

  private static final String HOLD =
      "SELECT IF(IS_USED_LOCK(%1$s) = CONNECTION_ID(), 1, GET_LOCK(%1$s, 0))".formatted(NAME);

  private final Database database;
  private final HikariDataSource pool;
  private @Nullable Connection connection;

  MySqlWorkerLock(Database database, HikariDataSource pool) {
    this.database = database;
    this.pool = pool;
  }

  @Override
  public synchronized boolean hold() {
    try {
      if (connection == null) {
        connection = database.dataSource().getConnection();
        connection.setNetworkTimeout(Runnable::run, 5000);
      }
      try (Statement statement = connection.createStatement();
          ResultSet held = statement.executeQuery(HOLD)) {
        return held.next() && held.getInt(1) == 1;
      }
    } catch (SQLException e) {
      close();
      throw database.translate(e);
    }
  }

  @Override
  public synchronized void close() {
    if (connection != null) {
      // Back in the pool, the connection would keep the lock.
      pool.evictConnection(connection);
      connection = null;
    }
  }
}
