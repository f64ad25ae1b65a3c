package cineload.intake;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Optional;

/**
 * A file's size, date and identity, which are compared to detect a change. The date is only tested
 * for equality, so one in the future does no harm.
 */
public record FileStamp(long bytes, FileTime modified, String fileKey) {
  /** The file's stamp, or nothing if it is gone. */
  static Optional<FileStamp> of(Path file) {
    try {
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      // Windows has no inode to give.
      Object key = requireNonNullElse(now.fileKey(), now.creationTime());
      return Optional.of(new FileStamp(now.size(), now.lastModifiedTime(), key.toString()));
    } catch (IOException gone) {
      return Optional.empty();
    }
  }

  boolean stillDescribes(Path file) {
    return of(file).equals(Optional.of(this));
  }

  boolean hasGrownFrom(String earlierKey, long earlierBytes) {
    return fileKey.equals(earlierKey) && bytes > earlierBytes;
  }
}
