package cineload.db;

import cineload.config.Folders;
import cineload.config.NativeLibraries;
import cineload.config.Secrets;
import cineload.config.Setting;
import cineload.config.Settings;
import cineload.problem.DatabaseProblems;
import cineload.problem.Problem;
import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Runs statements and transactions. Every failure is thrown as a {@link Problem}. */
public final class Database implements AutoCloseable {

  private final Dialect dialect;
  private final Folders folders;
  private final Secrets secrets;
  private final HikariDataSource pool;
  private final DataSource connections;
  private final JdbcTemplate jdbc;
  private final JdbcClient client;
  private final TransactionTemplate transactions;
  private final WorkerLock workerLock;
  private final ReentrantLock writers = new ReentrantLock(true);
  private final Consumer<Database> prepare;
  private final Runnable onChange;
  private volatile boolean prepared;
  private volatile boolean connected;

  /**
   * Connects to nothing until it is first used.
   *
   * @param prepare brings the tables up to date, before the first statement
   * @param onChange is run after each transaction that this process commits
   */
  public Database(Settings settings, Consumer<Database> prepare, Runnable onChange) {
    this.prepare = prepare;
    this.onChange = onChange;
    folders = settings.folders();
    secrets = settings.secrets();
    dialect =
        settings.optional(Setting.CINELOAD_DB_URL).isPresent() ? Dialect.MYSQL : Dialect.SQLITE;
    pool = Pool.of(settings, dialect);
    connections =
        new DelegatingDataSource(pool) {
          @Override
          public Connection getConnection() {
            return connect();
          }
        };
    jdbc = new JdbcTemplate(connections);
    jdbc.setExceptionTranslator(
        (task, sql, failure) -> {
          throw translate(failure);
        });
    client = JdbcClient.create(jdbc);
    transactions = new TransactionTemplate(new DataSourceTransactionManager(connections));
    workerLock =
        dialect == Dialect.SQLITE
            ? new FileWorkerLock(folders.data().resolve(".cineload.lock"))
            : new MySqlWorkerLock(this, pool);
  }

  private Connection connect() {
    if (!connected && dialect == Dialect.SQLITE) {
      NativeLibraries.placeIn(folders.data());
    }
    try {
      Connection connection = pool.getConnection();
      connected = true;
      return connection;
    } catch (SQLException e) {
      throw translate(e);
    }
  }

  /** Creates or migrates the tables on first use. Calls from within that work return at once. */
  public void open() {
    if (!prepared && !Thread.holdsLock(this)) {
      synchronized (this) {
        if (!prepared) {
          prepare.accept(this);
          prepared = true;
        }
      }
    }
  }

  public JdbcClient.StatementSpec sql(String statement, @Nullable Object... values) {
    open();
    return client.sql(statement).params(values);
  }

  /** The number that a query gives, or 0 for none. */
  public int number(String query, Object... values) {
    return sql(query, values).query(Integer.class).optional().orElse(0);
  }

  /** The numbers in a query's first column. */
  public List<Integer> numbers(String query, Object... values) {
    return sql(query, values).query((row, n) -> row.getInt(1)).list();
  }

  /** The text in a query's first column, which must not be NULL. */
  public List<String> texts(String query, Object... values) {
    return sql(query, values).query((row, n) -> row.getString(1)).list();
  }

  /** Streams the rows of a query to the handler, without holding them all in memory. */
  public void scan(String query, RowCallbackHandler rows, Object... values) {
    // A fetch size of MIN_VALUE makes MySQL's driver stream the rows one at a time.
    sql(query, values).withFetchSize(dialect == Dialect.MYSQL ? Integer.MIN_VALUE : 0).query(rows);
  }

  /** Whether a query gives any row. */
  public boolean exists(String query, Object... values) {
    return sql(query + " LIMIT 1", values).query((row, n) -> true).optional().isPresent();
  }

  public boolean isEmpty(String table) {
    return !exists("SELECT 1 FROM " + table);
  }

  /** The hashes in a query's first column. */
  public Set<Hash> hashes(String query, Object... values) {
    return sql(query, values).query((row, n) -> Hash.of(row.getBytes(1))).set();
  }

  /** Runs a statement in a transaction, and returns how many rows it touched. */
  public int update(String statement, @Nullable Object... values) {
    return write(Lock.NONE, () -> sql(statement, values).update());
  }

  public void updateEach(String statement, List<@Nullable Object[]> rows) {
    if (!rows.isEmpty()) {
      write(Lock.NONE, () -> jdbc.batchUpdate(statement, rows));
    }
  }

  /** Runs work in a transaction. If this thread already has one, no further lock is taken. */
  public <T> T write(Lock lock, Supplier<T> work) {
    if (TransactionSynchronizationManager.hasResource(connections)) {
      return work.get();
    }
    T result =
        inTurn(
            lock,
            () ->
                transactions.execute(
                    status -> {
                      lock.statement(dialect).ifPresent(jdbc::execute);
                      return work.get();
                    }));
    onChange.run();
    return result;
  }

  /** Runs work in one transaction, which includes the routes' sql steps on this thread. */
  public void inTransaction(Lock lock, Runnable work) {
    write(
        lock,
        () -> {
          work.run();
          return true;
        });
  }

  /** Copies the changes in SQLite's write-ahead log into the main file, without waiting. */
  public void checkpoint() {
    checkpoint("PASSIVE");
  }

  /** Empties SQLite's write-ahead log, which would otherwise keep copies of deleted rows. */
  public void emptyLog() {
    checkpoint("TRUNCATE");
  }

  private void checkpoint(String mode) {
    if (dialect == Dialect.SQLITE) {
      inTurn(Lock.EXCLUSIVE, () -> jdbc.queryForList("PRAGMA wal_checkpoint(" + mode + ")"));
    }
  }

  /** Fails if this process could not write now. It changes nothing. */
  public void testWriting() {
    inTurn(Lock.EXCLUSIVE, () -> jdbc.update("UPDATE cineload SET changes = changes"));
  }

  private <T> T inTurn(Lock lock, Supplier<T> work) {
    open();
    if (lock != Lock.NONE || dialect == Dialect.SQLITE) {
      writers.lock();
    }
    try {
      return work.get();
    } catch (RuntimeException e) {
      throw Problem.behind(e)
          .<RuntimeException>map(known -> known)
          .orElseGet(
              () -> ExceptionUtils.indexOfType(e, SQLException.class) >= 0 ? translate(e) : e);
    } finally {
      if (writers.isHeldByCurrentThread()) {
        writers.unlock();
      }
    }
  }

  Problem translate(Exception failure) {
    List<Throwable> chain = ExceptionUtils.getThrowableList(failure);
    List<SQLException> causes =
        chain.stream()
            .filter(SQLException.class::isInstance)
            .map(SQLException.class::cast)
            .toList();
    Optional<Throwable> refusal =
        chain.stream().filter(dialect::refusesLogin).reduce((outer, inner) -> inner);
    Throwable cause = refusal.orElse(causes.get(causes.size() - 1));
    String said =
        secrets.hide(Objects.toString(cause.getMessage(), "").lines().findFirst().orElse(""));
    if (causes.stream().anyMatch(dialect::rejectsValue)) {
      return DatabaseProblems.rejectedValue(said);
    } else if (refusal.isPresent() && !prepared) {
      return DatabaseProblems.refusedLogin(describe(), said);
    }
    return causes.stream().anyMatch(dialect::isLockedOut)
        ? DatabaseProblems.locked(describe())
        : DatabaseProblems.unusable(describe(), said);
  }

  /** The database in words, with no credentials. */
  public String describe() {
    return dialect == Dialect.SQLITE
        ? file().toString()
        : pool.getJdbcUrl()
            .replaceFirst("[?;(].*", "")
            .replaceFirst("jdbc:mysql://(.*@)?", "mysql://");
  }

  /** Runs statements without first creating or migrating the tables. */
  public JdbcTemplate unprepared() {
    return jdbc;
  }

  /** Where a SQLite database is. */
  public Path file() {
    return folders.database();
  }

  public WorkerLock workerLock() {
    return workerLock;
  }

  public DataSource dataSource() {
    return connections;
  }

  public Dialect dialect() {
    return dialect;
  }

  @Override
  public void close() {
    workerLock.close();
    pool.close();
  }
}
