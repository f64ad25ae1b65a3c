package cineload.db;

import static org.sqlite.SQLiteOpenMode.CREATE;
import static org.sqlite.SQLiteOpenMode.NOMUTEX;
import static org.sqlite.SQLiteOpenMode.OPEN_URI;
import static org.sqlite.SQLiteOpenMode.READWRITE;

import cineload.config.Setting;
import cineload.config.Settings;
import com.zaxxer.hikari.HikariDataSource;

/** The connections to the database that the settings name. None is made until one is needed. */
final class Pool {
  /** Long enough for a JVM that has just started to connect over TLS to a distant server. */
  private static final int CONNECT_MILLIS = 10_000;

  /** The driver locks a connection for each call, so SQLite need not do so too. */
  private static final int OPEN_MODE = READWRITE.flag | CREATE.flag | OPEN_URI.flag | NOMUTEX.flag;

  private Pool() {}

  static HikariDataSource of(Settings settings, Dialect dialect) {
    HikariDataSource pool = new HikariDataSource();
    pool.setMaximumPoolSize(10);
    pool.setMinimumIdle(1);
    pool.setConnectionTimeout(CONNECT_MILLIS);
    pool.setValidationTimeout(1000);
    pool.setKeepaliveTime(30_000);
    if (dialect == Dialect.MYSQL) {
      pool.setJdbcUrl(settings.text(Setting.CINELOAD_DB_URL));
      settings.optional(Setting.CINELOAD_DB_USER).ifPresent(pool::setUsername);
      settings.optional(Setting.CINELOAD_DB_PASSWORD).ifPresent(pool::setPassword);
      // A stricter level would lock the gaps between rows, and so hold up the recording of lists.
      pool.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
      pool.addDataSourceProperty("rewriteBatchedStatements", "true");
      pool.addDataSourceProperty("useLocalSessionState", "true");
      // Otherwise each NULL that Spring binds costs an exception.
      pool.addDataSourceProperty("generateSimpleParameterMetadata", "true");
      pool.addDataSourceProperty("characterEncoding", "UTF-8");
      pool.addDataSourceProperty("characterSetResults", "UTF-8");
      pool.addDataSourceProperty("connectTimeout", Integer.toString(CONNECT_MILLIS));
      pool.addDataSourceProperty("socketTimeout", "60000");
      // Strict, so that nothing is truncated. The timeout frees the locks of a machine that died.
      pool.addDataSourceProperty(
          "sessionVariables",
          "sql_mode='STRICT_ALL_TABLES',wait_timeout=60,innodb_lock_wait_timeout=10");
      // Makes the server use the index for a long IN list. Otherwise it scans a whole table whose
      // statistics lag behind its growth.
      pool.setConnectionInitSql(
          "SET eq_range_index_dive_limit = 0 /*M!100318 , in_predicate_conversion_threshold = 0"
              + " */");
    } else {
      pool.setJdbcUrl("jdbc:sqlite:" + settings.folders().database().toAbsolutePath().toUri());
      pool.addDataSourceProperty("open_mode", Integer.toString(OPEN_MODE));
      pool.addDataSourceProperty("busy_timeout", "10000");
      pool.addDataSourceProperty("cache_size", "-32000");
      // A checkpoint copies each changed page once, so rare checkpoints write much less.
      pool.setConnectionInitSql("PRAGMA wal_autocheckpoint = 16000");
      pool.addDataSourceProperty("synchronous", "FULL");
      // Data that the user deletes with "forget" must not stay readable in the file.
      pool.addDataSourceProperty("secure_delete", "true");
      pool.addDataSourceProperty("jdbc.get_generated_keys", "false");
    }
    return pool;
  }
}
