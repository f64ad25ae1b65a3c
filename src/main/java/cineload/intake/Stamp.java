package cineload.intake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Objects;
import java.util.Optional;

/** What shows that a file has changed. Its date is only compared, so it may lie in the future. */
record Stamp(long bytes, FileTime modified, String fileKey) {
  /** The file's stamp, or nothing if it is gone. */
  static Optional<Stamp> of(Path file) {
    try {
      BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
      return Optional.of(
          new Stamp(now.size(), now.lastModifiedTime(), Objects.toString(now.fileKey())));
    } catch (IOException gone) {
      return Optional.empty();
    }
  }

  boolean stillDescribes(Path file) {
    return of(file).equals(Optional.of(this));
  }
}
