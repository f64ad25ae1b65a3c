package cineload.store;

import cineload.config.Secrets;
import cineload.config.Setting;
import cineload.config.Settings;
import cineload.problem.Problem;
import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.TransactionException;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The connection pool and the transactions. Writes take turns, across all processes and on both
 * engines, so a transaction can read, decide and write with no race and no deadlock.
 */
public final class Database implements AutoCloseable {
  private static final Set<Integer> MYSQL_WRONG_SETTING =
      Set.of(1044, 1045, 1046, 1049, 1142, 1698);

  private final Dialect dialect;
  private final Path file;
  private final HikariDataSource pool = new HikariDataSource();
  private final JdbcTemplate jdbc = new JdbcTemplate(pool);
  private final TransactionTemplate transactions =
      new TransactionTemplate(new DataSourceTransactionManager(pool));
  private final ReentrantLock writers = new ReentrantLock(true);
  private final Secrets secrets;
  private volatile boolean schemaChecked;

  /** Connects to nothing until it is first used. */
  public Database(Settings settings, Path file) {
    this.file = file;
    secrets = settings.secrets();
    Optional<String> url = settings.optional(Setting.CINELOAD_DB_URL);
    dialect = url.isPresent() ? Dialect.MYSQL : Dialect.SQLITE;
    pool.setJdbcUrl(url.orElse("jdbc:sqlite:" + file.toAbsolutePath().toUri()));
    pool.setMaximumPoolSize(10);
    pool.setMinimumIdle(1);
    pool.setConnectionTimeout(3000);
    pool.setValidationTimeout(1000);
    pool.setInitializationFailTimeout(-1);
    pool.setKeepaliveTime(30_000);
    if (dialect == Dialect.MYSQL) {
      settings.optional(Setting.CINELOAD_DB_USER).ifPresent(pool::setUsername);
      settings.optional(Setting.CINELOAD_DB_PASSWORD).ifPresent(pool::setPassword);
      pool.addDataSourceProperty("rewriteBatchedStatements", "true");
      pool.addDataSourceProperty("useLocalSessionState", "true");
      // Otherwise each NULL that Spring binds costs an exception.
      pool.addDataSourceProperty("generateSimpleParameterMetadata", "true");
      pool.addDataSourceProperty("characterEncoding", "UTF-8");
      pool.addDataSourceProperty("connectTimeout", "3000");
      pool.addDataSourceProperty("socketTimeout", "60000");
      // Strict, so that nothing is truncated. The timeout frees the locks of a machine that died.
      pool.addDataSourceProperty(
          "sessionVariables",
          "sql_mode='STRICT_ALL_TABLES',wait_timeout=60,innodb_lock_wait_timeout=20");
    } else {
      pool.addDataSourceProperty("busy_timeout", "10000");
      pool.addDataSourceProperty("cache_size", "-16000");
      pool.addDataSourceProperty("synchronous", "FULL");
      pool.addDataSourceProperty("jdbc.get_generated_keys", "false");
    }
  }

  /** Whether cineload's tables are there. This changes nothing, and creates no file. */
  public boolean exists() {
    return (dialect == Dialect.MYSQL || Files.exists(file))
        && translating(() -> new Schema(jdbc, dialect).isInPlace());
  }

  /** Checks the tables, and creates them if they are missing. */
  public void open() {
    if (!schemaChecked) {
      schemaChecked = translating(this::applySchema);
    }
  }

  private boolean applySchema() {
    new Schema(jdbc, dialect).apply();
    return true;
  }

  <T> T read(Function<JdbcTemplate, T> query) {
    open();
    return translating(() -> query.apply(jdbc));
  }

  /** Runs work in a transaction, or in the one that this thread already has. */
  <T> T write(Function<JdbcTemplate, T> work) {
    if (writers.isHeldByCurrentThread()) {
      return work.apply(jdbc);
    }
    open();
    writers.lock();
    try {
      return translating(
          () ->
              transactions.execute(
                  status -> {
                    jdbc.update("UPDATE cineload SET schema_version = schema_version WHERE id = 1");
                    return work.apply(jdbc);
                  }));
    } finally {
      writers.unlock();
    }
  }

  void update(Consumer<JdbcTemplate> work) {
    write(
        template -> {
          work.accept(template);
          return true;
        });
  }

  /** Makes all that the work does on this thread, sql steps included, one transaction. */
  public void inTransaction(Runnable work) {
    update(template -> work.run());
  }

  private <T> T translating(Supplier<T> work) {
    try {
      return work.get();
    } catch (DataAccessException | TransactionException e) {
      throw translate(e);
    }
  }

  Problem translate(Exception failure) {
    List<SQLException> causes =
        ExceptionUtils.stream(failure)
            .filter(SQLException.class::isInstance)
            .map(SQLException.class::cast)
            .toList();
    Throwable cause = causes.isEmpty() ? failure : causes.get(causes.size() - 1);
    String said =
        secrets.hide(Objects.toString(cause.getMessage(), "").lines().findFirst().orElse(""));
    if (causes.stream().anyMatch(dialect::rejectsValue)) {
      return new Problem(Problem.Cause.REJECTED, "the database rejected a value: " + said);
    }
    if (!schemaChecked
        && causes.stream().anyMatch(e -> MYSQL_WRONG_SETTING.contains(e.getErrorCode()))) {
      return Problem.usage(
          said
              + ". Check CINELOAD_DB_URL, CINELOAD_DB_USER and CINELOAD_DB_PASSWORD. The database"
              + " must exist; if the account may not create tables, apply schema.sql by hand.");
    }
    return new Problem(Problem.Cause.DATABASE, "Cannot use " + describe() + ": " + said);
  }

  /** The database in words, with no credentials. */
  public String describe() {
    return dialect == Dialect.SQLITE
        ? file.toString()
        : pool.getJdbcUrl()
            .replaceFirst("[?;(].*", "")
            .replaceFirst("jdbc:mysql://(.*@)?", "mysql://");
  }

  /** The lock that the one process doing lookups holds. */
  public WorkerLock workerLock() {
    return dialect == Dialect.SQLITE
        ? new FileWorkerLock(file.resolveSibling(".cineload.lock"))
        : new MySqlWorkerLock(this, pool);
  }

  public DataSource dataSource() {
    return pool;
  }

  Dialect dialect() {
    return dialect;
  }

  @Override
  public void close() {
    pool.close();
  }
}
