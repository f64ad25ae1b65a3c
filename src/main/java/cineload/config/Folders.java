package cineload.config;

import static java.util.Objects.requireNonNullElse;

import cineload.problem.Problem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The layout of the data folder. */
public record Folders(Path data) {
  public Path inbox() {
    return data.resolve("inbox");
  }

  public Path done() {
    return data.resolve("done");
  }

  public Path failed() {
    return data.resolve("failed");
  }

  public Path outbox() {
    return data.resolve("outbox");
  }

  public Path deadLetter() {
    return data.resolve("dead-letter");
  }

  public Path database() {
    return data.resolve("cineload.db");
  }

  public KeyFile key() {
    return new KeyFile(data.resolve("omdb.key"));
  }

  /** Where a submission is kept until all its rows are recorded. */
  public Path unrecorded() {
    return data.resolve(".unrecorded");
  }

  /** The folder for this process's temporary files. It is created if it is missing. */
  public Path scratch() throws IOException {
    return Files.createDirectories(ownScratch());
  }

  public void removeScratch() {
    FileUtils.deleteQuietly(ownScratch().toFile());
  }

  private Path ownScratch() {
    return data.resolve(".scratch").resolve(Long.toString(ProcessHandle.current().pid()));
  }

  /** Creates the folders, and removes the scratch files of processes that have ended. */
  public void prepare() {
    try {
      scratch();
    } catch (IOException e) {
      throw Problem.usage("Cannot write to the data folder " + data + ". " + Problem.describe(e));
    }
    // Failures are ignored here. Work that needs a missing folder waits for it later.
    Stream.of(inbox(), done(), failed(), outbox(), deadLetter())
        .forEach(folder -> folder.toFile().mkdir());
    removeOrphans(data.resolve(".scratch"), Pattern.compile("(\\d{1,18})"));
  }

  /**
   * Deletes the files and folders left by processes that have ended. The first group of the pattern
   * must capture the process id.
   */
  public static void removeOrphans(Path folder, Pattern name) {
    for (File file : requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
      Matcher owned = name.matcher(file.getName());
      if (owned.matches() && ProcessHandle.of(Long.parseLong(owned.group(1))).isEmpty()) {
        FileUtils.deleteQuietly(file);
      }
    }
  }
}
