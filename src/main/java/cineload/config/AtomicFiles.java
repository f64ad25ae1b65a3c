package cineload.config;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Publishes files atomically, so that no reader sees a half-written file. */
public final class AtomicFiles {
  private AtomicFiles() {}

  /** Flushes the draft to disk, then renames it to the target. */
  public static void publish(Path draft, Path target) throws IOException {
    try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
      written.force(true);
    }
    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
  }
}
