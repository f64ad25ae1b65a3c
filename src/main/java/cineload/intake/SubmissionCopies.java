package cineload.intake;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import cineload.config.AtomicFiles;
import cineload.config.Folders;
import cineload.read.SurveyedList;
import cineload.read.UnpackedFile;
import cineload.read.choice.ReadOptions;
import cineload.read.stream.Limits;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/**
 * Keeps a copy of each submission until all its rows are recorded. If that is broken off, the
 * import can be completed whatever becomes of the original.
 */
public final class SubmissionCopies {
  private static final String LABEL = ".json";
  private static final ObjectMapper JSON = new ObjectMapper();

  record Label(String name, boolean converted, ReadOptions columns, long process) {}

  private final Folders folders;
  private final Path folder;

  /** The fingerprints of the submissions being recorded here. One may occur more than once. */
  private final List<String> inHand = new CopyOnWriteArrayList<>();

  public SubmissionCopies(Folders folders) {
    this.folders = folders;
    folder = folders.unrecorded();
  }

  /**
   * Writes a stream to a scratch file, which the caller deletes. It stops just past the limit on a
   * file's size, so that the file is refused like any other that is too large.
   */
  public File spool(InputStream content) throws IOException {
    return spool(content, folders.scratch());
  }

  public static File spool(InputStream content, Path scratch) throws IOException {
    File file = Files.createTempFile(scratch, "stream", "").toFile();
    try (content;
        OutputStream out = Files.newOutputStream(file.toPath())) {
      IOUtils.copyLarge(content, out, 0, Limits.FILE_BYTES + 1);
      return file;
    } catch (IOException e) {
      FileUtils.deleteQuietly(file);
      throw e;
    }
  }

  /** The place for one submission's copy. */
  public final class Copy {
    private final UnpackedFile unpacked;
    private final String fingerprint;

    private Copy(UnpackedFile unpacked) {
      this.unpacked = unpacked;
      fingerprint =
          DigestUtils.sha256Hex(
              unpacked.lists().stream().map(SurveyedList::fingerprint).collect(joining()));
      inHand.add(fingerprint);
    }

    String fingerprint() {
      return fingerprint;
    }

    /** Saves the copy. The label file is written last, so a copy with a label is complete. */
    void keep(Submission submission) throws IOException {
      Files.createDirectories(folder);
      Path draft = unpacked.copy().resolveSibling("kept");
      AtomicFiles.publish(Files.copy(unpacked.copy(), draft), folder.resolve(fingerprint));
      Label label =
          new Label(
              submission.name(),
              submission.converted(),
              unpacked.options(),
              ProcessHandle.current().pid());
      AtomicFiles.publish(
          Files.write(draft, JSON.writeValueAsBytes(label)), folder.resolve(fingerprint + LABEL));
    }

    void delete() throws IOException {
      Files.deleteIfExists(folder.resolve(fingerprint + LABEL));
      Files.deleteIfExists(folder.resolve(fingerprint));
    }

    void release() {
      inHand.remove(fingerprint);
    }
  }

  Copy copyOf(UnpackedFile unpacked) {
    return new Copy(unpacked);
  }

  /** The submissions that no process is recording any more. */
  public List<Submission> abandoned() throws IOException {
    List<Submission> abandoned = new ArrayList<>();
    for (String name : requireNonNullElse(folder.toFile().list(), new String[0])) {
      Path file = folder.resolve(name + LABEL);
      if (!inHand.contains(name) && Files.exists(file)) {
        Label label = JSON.readValue(file.toFile(), Label.class);
        // A process that started after the copy was saved has only reused the process id.
        Instant kept = Files.getLastModifiedTime(file).toInstant();
        if (ProcessHandle.of(label.process)
            .filter(process -> process.info().startInstant().filter(kept::isBefore).isEmpty())
            .filter(process -> !process.equals(ProcessHandle.current()))
            .isEmpty()) {
          abandoned.add(
              new Submission(
                  label.name,
                  folder.resolve(name),
                  label.converted,
                  label.columns,
                  null,
                  null,
                  true,
                  List.of(),
                  null,
                  receipt -> {}));
        }
      }
    }
    return abandoned;
  }
}
