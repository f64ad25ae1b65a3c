package cineload.cli;

import cineload.intake.SubmissionCopies;
import cineload.problem.Problem;
import cineload.read.paths.VideoFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * The input that an argument names: a file, standard input or the videos below a folder.
 *
 * @param name what its list is called
 */
record InputFile(Path path, String name, Origin origin) implements AutoCloseable {
  /**
   * Standard input and the scan of a folder are kept in a temporary file, which closing deletes.
   */
  enum Origin {
    FILE,
    STANDARD_INPUT,
    FOLDER
  }

  static final String STANDARD_INPUT = "stdin";

  private static final int UNREAD_SHOWN = 10;

  static InputFile of(Path file) {
    return new InputFile(file, file.getFileName().toString(), Origin.FILE);
  }

  /** Whether cineload generated the content, so that the name does not give its format. */
  boolean converted() {
    return origin == Origin.FOLDER;
  }

  static boolean isStandardInput(Path argument) {
    return argument.toString().equals("-");
  }

  /**
   * @param name what to call standard input or a folder; empty for the usual name
   */
  static InputFile open(Host host, Path argument, String name, Path scratch) throws IOException {
    if (isStandardInput(argument)) {
      return new InputFile(
          SubmissionCopies.spool(host.in(), scratch).toPath(),
          StringUtils.defaultIfEmpty(name, STANDARD_INPUT),
          Origin.STANDARD_INPUT);
    }
    Path file = host.folder().resolve(argument);
    if (Files.isDirectory(file)) {
      VideoFolder.Scan scan = VideoFolder.scan(file, scratch);
      scan.unread().stream()
          .limit(UNREAD_SHOWN)
          .forEach(
              folder ->
                  host.warn(
                      "The folder " + folder + " may not be read, so its videos are left out."));
      if (scan.unread().size() > UNREAD_SHOWN) {
        host.warn("In all, " + scan.unread().size() + " folders may not be read.");
      }
      return new InputFile(
          scan.list(), StringUtils.defaultIfEmpty(name, scan.name()), Origin.FOLDER);
    }
    return of(existing(host, argument));
  }

  static Path existing(Host host, Path name) {
    Path file = host.folder().resolve(name);
    if (!Files.isReadable(file) || Files.isDirectory(file)) {
      throw Problem.badFile("There is no such file, or it may not be read.");
    }
    return file;
  }

  @Override
  public void close() {
    if (origin != Origin.FILE) {
      FileUtils.deleteQuietly(path.toFile());
    }
  }
}
