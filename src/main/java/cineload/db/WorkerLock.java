package cineload.db;

/** The lock of the one process that does a database's lookups. It is freed if the process dies. */
public interface WorkerLock extends AutoCloseable {
  /** Takes the lock if it is free, or checks that it is still held. */
  boolean hold();

  @Override
  void close();
}
