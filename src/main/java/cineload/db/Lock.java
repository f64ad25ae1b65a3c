package cineload.db;

import java.util.Optional;

/**
 * The lock that a transaction takes before it begins. Transactions that change the results of rows
 * must not overlap, because they also update counts and deliveries. SQLite has one writer at a
 * time, whatever the lock.
 */
public enum Lock {
  /** For recording rows, and other work that changes no result. It waits for nothing. */
  NONE("UPDATE cineload SET id = id WHERE 1 = 0"),
  /** For the worker's transactions. They wait for each other, and for exclusive ones. */
  SHARED("SELECT id FROM cineload LOCK IN SHARE MODE"),
  /** For corrections, retries, forgetting and beginning an import, in whichever process. */
  EXCLUSIVE("UPDATE cineload SET changes = changes + 1");

  private final String statement;

  Lock(String statement) {
    this.statement = statement;
  }

  /** On SQLite, even an update of no row takes the write lock. */
  Optional<String> statement(Dialect dialect) {
    if (dialect == Dialect.SQLITE) {
      return Optional.of((this == SHARED ? NONE : this).statement);
    }
    return this == NONE ? Optional.empty() : Optional.of(statement);
  }
}
