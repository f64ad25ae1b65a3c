package cineload.config;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Makes files appear whole. */
public final class AtomicFiles {
  private AtomicFiles() {}

  /** Gives a draft its name, once it is safe on disk. No reader sees half a file. */
  public static void publish(Path draft, Path target) throws IOException {
    try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
      written.force(true);
    }
    Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
  }
}
