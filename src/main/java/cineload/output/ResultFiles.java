package cineload.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.config.AtomicFiles;
import cineload.config.Folders;
import cineload.db.Database;
import cineload.db.Sql;
import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.problem.Problem;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * Names, publishes and deletes an import's files. A file that the user has edited is never replaced
 * or deleted: the new version gets another name. Edits are detected by a stored checksum of each
 * version that was written.
 */
public record ResultFiles(Folders folders, Database database, Imports imports) {
  private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Cf}/\\\\:*?\"<>|]");
  private static final Pattern DRAFT_OF_COPY =
      Pattern.compile("\\.\\d+-[a-z\\d]+\\.(\\d{1,18})\\.part");

  /** File systems allow 255 bytes, of which the id and the ending need some. */
  private static final int NAME_BYTES = 200;

  /** Room for a few hundred checksums, since another machine's copy may be many versions old. */
  private static final int CHECKSUMS_CHARS = 4000;

  /**
   * The kinds of file, in the order in which they are published. The result file is last, so that
   * the others exist by the time it appears.
   */
  public enum Kind {
    MISSES,
    CHANGES,
    RESULT
  }

  /** Where the newest version of a file is. Beside an unedited one, all edited ones are older. */
  public Path newest(Import of, Kind kind) {
    return present(of, kind).stream()
        .reduce((earlier, later) -> isEdited(of, earlier) ? later : earlier)
        .orElse(usualPath(of, kind));
  }

  public Path usualPath(Import of, Kind kind) {
    return path(of, kind, 0);
  }

  /** Number 0 is the usual name. Higher numbers end in .new.csv, .new2.csv and so on. */
  private Path path(Import of, Kind kind, int number) {
    Path folder = kind == Kind.MISSES ? folders.deadLetter() : folders.outbox();
    String further = number == 0 ? "" : number == 1 ? ".new" : ".new" + number;
    return folder.resolve(
        of.id() + "-" + safeName(of.name()) + "." + Sql.word(kind) + further + ".csv");
  }

  /** The existing versions of a file. The user may have removed one, so one gap is skipped. */
  private List<Path> present(Import of, Kind kind) {
    return IntStream.iterate(
            0,
            number ->
                Files.exists(path(of, kind, number)) || Files.exists(path(of, kind, number + 1)),
            number -> number + 1)
        .mapToObj(number -> path(of, kind, number))
        .filter(Files::exists)
        .toList();
  }

  /** The import's files that the user has not edited. */
  public List<Path> unchanged(Import of) {
    return Stream.of(Kind.RESULT, Kind.MISSES, Kind.CHANGES)
        .flatMap(kind -> present(of, kind).stream())
        .filter(file -> !isEdited(of, file))
        .toList();
  }

  /** The misses files that the user has edited in place and that equal the given file. */
  public List<Path> editedMisses(Import of, Path content) {
    return present(of, Kind.MISSES).stream()
        .filter(
            file ->
                isEdited(of, file) && Uncheck.<Long>get(() -> Files.mismatch(file, content)) < 0)
        .toList();
  }

  /** Notes a file's present content as one that may be replaced. */
  public void allowReplacing(Import of, Path file) {
    String checksum = checksum(file);
    if (!isKnown(of.id(), checksum)) {
      database.update(
          "UPDATE import SET file_checksums = SUBSTR(CONCAT(?, COALESCE(file_checksums, '')), 1, ?)"
              + " WHERE id = ?",
          checksum,
          CHECKSUMS_CHARS,
          of.id());
    }
  }

  private boolean isEdited(Import of, Path file) {
    return Files.isRegularFile(file) && !isKnown(of.id(), checksum(file));
  }

  private boolean isKnown(int importId, String checksum) {
    return database.exists(
        "SELECT 1 FROM import WHERE id = ? AND INSTR(file_checksums, ?) > 0", importId, checksum);
  }

  private static String checksum(Path file) {
    return "("
        + Long.toHexString(Uncheck.<Long>get(() -> FileUtils.checksumCRC32(file.toFile())))
        + ")";
  }

  /** Renames a draft to its final name. If there is no draft, deletes the unedited old versions. */
  void publish(Import of, Kind kind) throws IOException {
    Path draft = draft(of, kind);
    Path target =
        IntStream.iterate(0, number -> number + 1)
            .mapToObj(number -> path(of, kind, number))
            .filter(file -> !isEdited(of, file))
            .findFirst()
            .orElseThrow();
    List<Path> outdated = new ArrayList<>(present(of, kind));
    try {
      if (Files.exists(draft)) {
        outdated.remove(target);
        if (!(of.isFinished()
            && Files.isRegularFile(target)
            && Files.mismatch(draft, target) < 0)) {
          allowReplacing(of, draft);
          AtomicFiles.publish(draft, target);
          // The import may have been forgotten while its file was being written.
          if (imports.find(of.id()).isEmpty()) {
            Files.deleteIfExists(target);
          }
        }
      }
      for (Path file : outdated) {
        if (!isEdited(of, file)) {
          Files.deleteIfExists(file);
        }
      }
    } catch (FileSystemException e) {
      throw new Problem(
          Problem.Cause.BUSY,
          target + " cannot be replaced. If it is open in a spreadsheet, close it.",
          e);
    }
  }

  /** Deletes the import's files, except those that the user has changed. */
  public void delete(Import of) throws IOException {
    for (Path file : unchanged(of)) {
      Files.deleteIfExists(file);
    }
    deleteDrafts(of);
  }

  /**
   * The hidden name under which a file is written. Only the worker finishes an import, but any
   * process may write a copy of a finished one.
   */
  Path draft(Import of, Kind kind) {
    String writer = of.isFinished() ? "." + ProcessHandle.current().pid() : "";
    return path(of, kind, 0)
        .resolveSibling("." + of.id() + "-" + Sql.word(kind) + writer + ".part");
  }

  void deleteDrafts(Import of) {
    Stream.of(Kind.values()).forEach(kind -> FileUtils.deleteQuietly(draft(of, kind).toFile()));
  }

  /** Removes the drafts that a killed process left while it wrote a finished import's files. */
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
}
