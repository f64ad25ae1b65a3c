package cineload.intake;

import static java.util.Objects.requireNonNull;

import cineload.config.Folders;
import cineload.report.ResultFiles;
import cineload.store.FiledFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.apache.commons.io.file.PathUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Moves files between the inbox and done/ or failed/. It never overwrites or deletes one. */
public final class Shelves {
  private static final Logger LOG = LoggerFactory.getLogger(Shelves.class);

  /** How long a file that has left the inbox is watched for a writer that had only stalled. */
  private static final Duration WATCHED_FOR = Duration.ofHours(1);

  private static final String OWN_FOLDER = "received-";
  private static final String NOTE = ".error.txt";

  private final Folders folders;
  private final FiledFiles filed;
  private final Clock clock;

  public Shelves(Folders folders, FiledFiles filed, Clock clock) {
    this.folders = folders;
    this.filed = filed;
    this.clock = clock;
  }

  void fileAsDone(Path file, Stamp read) throws IOException {
    shelve(file, read, freeName(folders.done(), file));
  }

  void fileAsFailed(Path file, Stamp read, String cause) throws IOException {
    Path target = freeName(folders.failed(), file);
    Files.writeString(
        note(target),
        "%s was not loaded.%n%s%nMend it and drop it in the inbox again.%n"
            .formatted(file.getFileName(), cause));
    shelve(file, read, target);
  }

  private void shelve(Path file, Stamp read, Path target) throws IOException {
    String name = file.getFileName().toString();
    Instant now = clock.instant();
    filed.add(
        new FiledFiles.Filed(target, read.fileKey(), name, read.bytes()),
        now,
        now.minus(WATCHED_FOR));
    Stamp moved = Stamp.of(file).orElse(read);
    Files.move(file, target);
    if (!moved.equals(read)) {
      putBack(target, name);
    }
    Path folder = requireNonNull(file.getParent());
    if (folder.getFileName().toString().startsWith(OWN_FOLDER)
        && PathUtils.isEmptyDirectory(folder)) {
      Files.delete(folder);
    }
  }

  /** Returns to the inbox each file that has grown since it left. */
  void recallGrown() throws IOException {
    for (FiledFiles.Filed file : filed.since(clock.instant().minus(WATCHED_FOR))) {
      if (file.path().startsWith(folders.data().toAbsolutePath())
          && Stamp.of(file.path())
              .filter(now -> now.fileKey().equals(file.fileKey()) && now.bytes() > file.bytes())
              .isPresent()) {
        putBack(file.path(), file.name());
      }
    }
  }

  private void putBack(Path file, String name) throws IOException {
    LOG.info("{} changed after it was read, so it goes back to the inbox.", file);
    Files.move(file, placeInInbox(name));
    if (file.getParent() != null && file.getParent().endsWith(folders.failed().getFileName())) {
      Files.deleteIfExists(note(file));
    }
  }

  /** A path in the inbox for this name that is, and stays, no other file's. */
  Path placeInInbox(String name) throws IOException {
    Path folder = folders.inbox().toAbsolutePath().resolve(OWN_FOLDER + UUID.randomUUID());
    Files.createDirectories(folder);
    try {
      return folder.resolve(name);
    } catch (InvalidPathException notOnThisSystem) {
      return folder.resolve(ResultFiles.safeName(name));
    }
  }

  /** The file's own name if it is free; else films.2.csv, films.3.csv and so on. */
  private static Path freeName(Path folder, Path file) throws IOException {
    Files.createDirectories(folder);
    String name = file.getFileName().toString();
    name = name.length() > 60 ? ResultFiles.safeName(name) : name;
    int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
    Path target = folder.resolve(name);
    for (int copy = 2; Files.exists(target, LinkOption.NOFOLLOW_LINKS); copy++) {
      target = folder.resolve(name.substring(0, dot) + "." + copy + name.substring(dot));
    }
    return target;
  }

  private static Path note(Path file) {
    return file.resolveSibling(file.getFileName() + NOTE);
  }
}
