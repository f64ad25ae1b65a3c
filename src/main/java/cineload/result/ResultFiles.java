package cineload.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.config.Folders;
import cineload.db.imports.Import;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/** Where an import's files go. */
public record ResultFiles(Folders folders) {
  private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Cf}/\\\\:*?\"<>|]");

  private static final Pattern DRAFT_OF_COPY = Pattern.compile("\\.\\d+-\\d\\.(\\d{1,18})\\.part");

  /** File systems allow 255 bytes, of which the id and the ending need some. */
  private static final int NAME_BYTES = 200;

  public Path result(Import of) {
    return file(folders.outbox(), of, ".result.csv");
  }

  public Path misses(Import of) {
    return file(folders.deadLetter(), of, ".misses.csv");
  }

  public Path changes(Import of) {
    return file(folders.outbox(), of, ".changes.csv");
  }

  public List<Path> all(Import of) {
    return List.of(result(of), misses(of), changes(of));
  }

  public void delete(Import of) throws IOException {
    for (Path file : all(of)) {
      Files.deleteIfExists(file);
    }
    deleteDrafts(of);
  }

  /**
   * The hidden name under which a file is written. Only the worker finishes an import, but any
   * process may write a copy of a finished one.
   */
  Path draft(Import of, Path target) {
    String writer = of.isFinished() ? "." + ProcessHandle.current().pid() : "";
    return target.resolveSibling("." + of.id() + "-" + all(of).indexOf(target) + writer + ".part");
  }

  void deleteDrafts(Import of) {
    all(of).forEach(file -> FileUtils.deleteQuietly(draft(of, file).toFile()));
  }

  /** Removes the drafts of copies whose process was killed. */
  public void sweep() {
    for (Path folder : List.of(folders.outbox(), folders.deadLetter())) {
      Folders.removeOrphans(folder, DRAFT_OF_COPY);
    }
  }

  /** A name that any file system takes, and that cannot lead out of its folder. */
  public static String safeName(String name) {
    String safe = UNSAFE.matcher(name).replaceAll("_");
    while (safe.getBytes(UTF_8).length > NAME_BYTES) {
      safe = safe.substring(0, safe.offsetByCodePoints(safe.length(), -1));
    }
    try {
      return Path.of(safe).toString();
    } catch (InvalidPathException localeIsNotUnicode) {
      return safe.replaceAll("\\P{ASCII}", "_");
    }
  }

  private static Path file(Path folder, Import of, String ending) {
    return folder.resolve(of.id() + "-" + safeName(of.name()) + ending);
  }
}
