package cineload.intake;

import static java.util.Objects.requireNonNull;

import cineload.config.Folders;
import cineload.output.ResultFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/**
 * Moves files from the inbox to done/ or failed/. It overwrites none, and deletes only the versions
 * beyond those that are to be kept.
 */
public final class InboxArchive {
  /** How long a moved file is watched for growth, in case its writer had only stalled. */
  private static final Duration WATCHED_FOR = Duration.ofHours(1);

  /** How long the record of a missing file is kept, since the file may be on another machine. */
  private static final Duration KEEP_RECORD_OF_MISSING_FILE = Duration.ofDays(60);

  private static final String OWN_FOLDER = "received-";

  private final Folders folders;
  private final Submissions submissions;
  private final Optional<Integer> keep;
  private final Clock clock;

  /** The recently moved files, by path. They are loaded once, as only this process moves any. */
  private @Nullable Map<String, Submissions.Archived> watched;

  public InboxArchive(
      Folders folders, Submissions submissions, Optional<Integer> keep, Clock clock) {
    this.keep = keep;
    this.folders = folders;
    this.submissions = submissions;
    this.clock = clock;
  }

  void fileAsDone(InboxFile inboxFile, @Nullable Integer importId) throws IOException {
    moveOut(inboxFile, freeName(folders.done(), inboxFile.name()), importId);
    if (keep.isPresent()) {
      prune(inboxFile.name(), keep.get());
    }
  }

  /** Keeps a copy of a file in done/, under a name that is free. */
  void copyToDone(Path file) throws IOException {
    Files.copy(file, freeName(folders.done(), file.getFileName().toString()));
  }

  /**
   * Deletes all but the newest files of this name in done/. A file that cineload did not put there,
   * or that has changed since, is left alone.
   */
  private void prune(String name, int most) throws IOException {
    int kept = 0;
    for (Submissions.Archived each : submissions.archivedAs(name)) {
      Path file = Path.of(each.filePath());
      boolean here =
          FileStamp.of(file)
              .filter(now -> now.fileKey().equals(each.fileKey()) && now.bytes() == each.bytes())
              .isPresent();
      if (here && file.startsWith(folders.done().toAbsolutePath()) && ++kept > most) {
        Files.delete(file);
        submissions.dropFile(each);
      } else if (!here
          && each.filedAt() < clock.instant().minus(KEEP_RECORD_OF_MISSING_FILE).toEpochMilli()) {
        submissions.dropFile(each);
      }
    }
  }

  /** Moves out the files in the inbox whose imports pass a test, whether or not a watch runs. */
  void fileAsDoneAll(Predicate<List<Integer>> imports) throws IOException {
    File inbox = folders.inbox().toAbsolutePath().toFile();
    for (File file :
        inbox.isDirectory() ? FileUtils.listFiles(inbox, null, true) : List.<File>of()) {
      Optional<InboxFile> inboxFile =
          FileStamp.of(file.toPath()).map(stamp -> new InboxFile(file.toPath(), stamp, null, null));
      Optional<List<Integer>> ids =
          inboxFile
              .flatMap(submissions::find)
              .flatMap(Submissions.InInbox::imports)
              .filter(imports);
      try {
        if (ids.isPresent()) {
          fileAsDone(inboxFile.orElseThrow(), ids.get().get(0));
        }
      } catch (IOException e) {
        // A running "cineload watch" may have moved the file first.
        if (file.exists()) {
          throw e;
        }
      }
    }
  }

  void fileAsFailed(InboxFile inboxFile, String cause) throws IOException {
    moveOut(inboxFile, placeInFailed(inboxFile.name(), cause), inboxFile.grownFrom());
  }

  /** Saves a refused submission that did not come through the inbox. Its name may be any text. */
  void copyToFailed(String name, String cause, InputStream content) throws IOException {
    Files.copy(content, placeInFailed(ResultFiles.safeName(name), cause));
  }

  /** Writes the note, and returns the place for the file beside it. */
  private Path placeInFailed(String name, String cause) throws IOException {
    Path target = freeName(folders.failed(), name);
    Files.writeString(
        note(target),
        "%s was not loaded.%n%s%nMend it and drop it in the inbox again.%n".formatted(name, cause));
    return target;
  }

  private synchronized void moveOut(InboxFile inboxFile, Path target, @Nullable Integer importId)
      throws IOException {
    FileStamp read = inboxFile.stamp();
    Submissions.Archived file = submissions.archive(inboxFile, target, clock.millis(), importId);
    // The file may have been replaced during that database write.
    if (!read.stillDescribes(inboxFile.file())) {
      Files.deleteIfExists(note(target));
      throw new IOException(inboxFile.name() + " has changed, and will be read again.");
    }
    Files.move(inboxFile.file(), target);
    watched().put(file.filePath(), file);
    Path folder = requireNonNull(inboxFile.file().getParent());
    if (folder.getFileName().toString().startsWith(OWN_FOLDER)) {
      Files.deleteIfExists(UploadOptions.beside(inboxFile.file()));
      if (PathUtils.isEmptyDirectory(folder)) {
        Files.delete(folder);
      }
    }
    forget(inboxFile);
  }

  /** Notes that the file has left the inbox, so that it counts as new if it comes back. */
  void forget(InboxFile inboxFile) {
    submissions.leftInbox(inboxFile);
  }

  /** The files that have grown since they left. */
  synchronized List<Submissions.Archived> grown() {
    watched().values().removeIf(file -> file.filedAt() < horizon());
    return watched().values().stream()
        .filter(
            file ->
                FileStamp.of(Path.of(file.filePath()))
                    .filter(now -> now.hasGrownFrom(file.fileKey(), file.bytes()))
                    .isPresent())
        .toList();
  }

  private Map<String, Submissions.Archived> watched() {
    if (watched == null) {
      watched =
          submissions.archivedSince(horizon()).stream()
              .filter(file -> Path.of(file.filePath()).startsWith(folders.data().toAbsolutePath()))
              .collect(
                  Collectors.toMap(
                      Submissions.Archived::filePath, file -> file, (newer, older) -> newer));
    }
    return watched;
  }

  private long horizon() {
    return clock.instant().minus(WATCHED_FOR).toEpochMilli();
  }

  void removeNote(Path file) throws IOException {
    if (file.startsWith(folders.failed().toAbsolutePath())) {
      Files.deleteIfExists(note(file));
    }
  }

  Path hiddenInInbox(Path name) throws IOException {
    return Files.createDirectories(folders.inbox()).resolve("." + name);
  }

  /** Returns a path for this name in a new subfolder of the inbox, so that it cannot collide. */
  Path placeInInbox(String name) throws IOException {
    Path folder =
        Files.createDirectories(
            folders.inbox().toAbsolutePath().resolve(OWN_FOLDER + UUID.randomUUID()));
    try {
      return folder.resolve(name);
    } catch (InvalidPathException notOnThisSystem) {
      return folder.resolve(ResultFiles.safeName(name));
    }
  }

  /** The file's own name if it is free; else films.2.csv, films.3.csv and so on. */
  private static Path freeName(Path folder, String given) throws IOException {
    Files.createDirectories(folder);
    String name = given.length() > 60 ? ResultFiles.safeName(given) : given;
    int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
    Path target = folder.resolve(name);
    for (int copy = 2; Files.exists(target, LinkOption.NOFOLLOW_LINKS); copy++) {
      target = folder.resolve(name.substring(0, dot) + "." + copy + name.substring(dot));
    }
    return target;
  }

  private static Path note(Path file) {
    return file.resolveSibling(file.getFileName() + ".error.txt");
  }
}
