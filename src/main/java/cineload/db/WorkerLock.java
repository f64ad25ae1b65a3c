package cineload.db;

/** Held by the one process that does lookups for a database. It dies with that process. */
public interface WorkerLock extends AutoCloseable {
  /** Takes the lock if it is free, or checks that it is still held. */
  boolean hold();

  @Override
  void close();
}
