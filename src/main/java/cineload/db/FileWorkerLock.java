package cineload.db;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The worker lock beside a SQLite file. */
final class FileWorkerLock implements WorkerLock {
  private final Path file;
  private @Nullable FileChannel channel;
  private boolean held;

  FileWorkerLock(Path file) {
    this.file = file;
  }

  @Override
  public synchronized boolean hold() {
    try {
      if (channel == null) {
        channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      }
      held = held || channel.tryLock() != null;
      return held;
    } catch (OverlappingFileLockException heldInThisProcess) {
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public synchronized void close() {
    IOUtils.closeQuietly(channel);
    channel = null;
    held = false;
  }
}
