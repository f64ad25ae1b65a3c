package cineload.intake;

import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.output.Results;
import cineload.problem.OpenProblems;
import cineload.problem.Problem;
import cineload.problem.ProblemSubject;
import cineload.read.choice.ReadOptions;
import cineload.time.Alarm;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Follows each file in the inbox. A file stays where it is until its imports are finished, so a
 * crash can strand none: the next start reads it again and resumes.
 */
public final class Inbox {
  private static final Logger LOG = LoggerFactory.getLogger(Inbox.class);
  private static final Duration AFTER_FAILURE = Duration.ofSeconds(2);
  private static final Duration CORRECTIONS_STAY = Duration.ofSeconds(10);
  private static final int RECORDING_SECONDS = 30;
  private static final Pattern TEMPORARY =
      Pattern.compile(
          "(?is)(\\.|~\\$).*|.*(\\.(part|partial|filepart|tmp|temp|crdownload|download|swp)|~)|thumbs\\.db|desktop\\.ini");

  /** How far a file has been processed. */
  private sealed interface Phase {}

  private record Waiting(Instant until) implements Phase {}

  private record Reading() implements Phase {}

  private record Read(Receipt receipt, Instant leavesBy) implements Phase {}

  private record Refused(String cause) implements Phase {}

  private record Progress(InboxFile inboxFile, Phase phase) {
    /** The import that a longer version of the file may replace. */
    @Nullable Integer ownImport() {
      return phase instanceof Read read && read.receipt.made().isPresent()
          ? Integer.valueOf(read.receipt.made().getAsInt())
          : inboxFile.grownFrom();
    }
  }

  private final Map<Path, Progress> files = new ConcurrentHashMap<>();
  private final InboxArchive archive;
  private final Imports imports;
  private final Results results;
  private final OpenProblems problems;
  private final Duration quiet;
  private final Alarm tidying;
  private final InstantSource steady;

  public Inbox(
      InboxArchive archive,
      Imports imports,
      Results results,
      OpenProblems problems,
      Duration quiet,
      Alarm tidying,
      InstantSource steady) {
    this.archive = archive;
    this.imports = imports;
    this.results = results;
    this.problems = problems;
    this.quiet = quiet;
    this.tidying = tidying;
    this.steady = steady;
  }

  /** Whether programs use this name for a file that is not ready, or not the user's. */
  public static boolean isTemporary(String name) {
    return TEMPORARY.matcher(name).matches();
  }

  /** Looks at a file, and says whether it has stopped changing and is yet to be read. */
  public boolean isReady(File found) {
    Path file;
    try {
      file = found.toPath().toAbsolutePath();
    } catch (InvalidPathException e) {
      problems.report(
          waitingFile(found.getName()),
          Problem.usage("reading its name needs a UTF-8 locale, such as LANG=C.UTF-8"));
      return false;
    }
    Optional<FileStamp> stamp = FileStamp.of(file);
    if (stamp.isEmpty() || !Files.isRegularFile(file)) {
      if (found.getName().indexOf('\uFFFD') >= 0) {
        problems.report(
            waitingFile(found.getName()), Problem.badFile("its name is not UTF-8; rename it"));
      } else if (!Files.isRegularFile(file) && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        problems.report(
            waitingFile(found.getName()), Problem.badFile("it is a broken link, or not a file"));
      }
      return false;
    }
    return files.compute(file, (path, known) -> seen(path, stamp.get(), known)).phase
            instanceof Waiting waiting
        && !steady.instant().isBefore(waiting.until);
  }

  private static ProblemSubject waitingFile(String name) {
    return ProblemSubject.source(name, name).holdingUpWork(true);
  }

  /** Returns the file's progress. A changed file starts over, but not while it is being read. */
  private Progress seen(Path file, FileStamp stamp, @Nullable Progress known) {
    if (known != null
        && (known.phase instanceof Reading || known.inboxFile.stamp().equals(stamp))) {
      return known;
    }
    Integer grownFrom =
        known != null
                && stamp.hasGrownFrom(
                    known.inboxFile.stamp().fileKey(), known.inboxFile.stamp().bytes())
            ? known.ownImport()
            : null;
    return new Progress(
        new InboxFile(file, stamp, null, grownFrom), new Waiting(steady.instant().plus(quiet)));
  }

  /**
   * Moves a finished upload into the inbox, to be read at once. The future waits a limited time for
   * the rows to be recorded, so that they are normally in the database before the client gets its
   * reply.
   */
  public CompletableFuture<Receipt> receive(
      Path upload, String name, String correlationId, ReadOptions options) throws IOException {
    // A move between file systems is a slow copy, so the file gets a hidden name first.
    Path hidden = Files.move(upload, archive.hiddenInInbox(upload.getFileName()));
    Path file = archive.placeInInbox(name);
    UploadOptions.keep(file, options);
    InboxFile inboxFile = moveIn(hidden, file, correlationId, null, Duration.ZERO);
    return inboxFile
        .checked()
        .thenCompose(
            receipt ->
                inboxFile
                    .ended()
                    .exceptionally(failure -> receipt)
                    .completeOnTimeout(receipt, RECORDING_SECONDS, TimeUnit.SECONDS));
  }

  private synchronized InboxFile moveIn(
      Path source,
      Path file,
      @Nullable String correlationId,
      @Nullable Integer grownFrom,
      Duration wait)
      throws IOException {
    InboxFile inboxFile =
        new InboxFile(
            file,
            FileStamp.of(source).orElseThrow(() -> new NoSuchFileException(source.toString())),
            correlationId,
            grownFrom);
    files.put(file, new Progress(inboxFile, new Waiting(steady.instant().plus(wait))));
    Files.move(source, file);
    return inboxFile;
  }

  /** Takes a file that is ready for reading; nothing if it has gone since. */
  public Optional<InboxFile> claim(File found) {
    return Optional.ofNullable(
            files.computeIfPresent(
                found.toPath().toAbsolutePath(),
                (file, known) -> new Progress(known.inboxFile, new Reading())))
        .map(Progress::inboxFile);
  }

  public void read(InboxFile inboxFile, Receipt receipt) {
    inboxFile.ended().complete(receipt);
    receipt.remarks(inboxFile.name()).forEach(LOG::info);
    advance(
        inboxFile,
        new Read(
            receipt,
            receipt.onlyCorrects() ? steady.instant().plus(CORRECTIONS_STAY) : Instant.MAX));
  }

  /** A file that is at fault is refused. After any other failure it is tried again. */
  public void failed(InboxFile inboxFile, Throwable cause) {
    inboxFile.checked().completeExceptionally(cause);
    inboxFile.ended().completeExceptionally(cause);
    if (Problem.refusal(cause).isPresent()) {
      advance(inboxFile, new Refused(Problem.describe(cause)));
    } else {
      problems.report(waitingFile(inboxFile.name()), cause, AFTER_FAILURE);
      advance(inboxFile, new Waiting(steady.instant().plus(AFTER_FAILURE)));
    }
  }

  private void advance(InboxFile inboxFile, Phase phase) {
    files.computeIfPresent(
        inboxFile.file(),
        (file, known) ->
            known.inboxFile.equals(inboxFile) ? new Progress(inboxFile, phase) : known);
    tidying.ring();
  }

  /** Moves out the files that are finished or refused. */
  public void tidy() {
    List<Progress> all = List.copyOf(files.values());
    Set<Integer> unfinished =
        imports
            .withIds(
                all.stream()
                    .flatMap(
                        each ->
                            each.phase instanceof Read read
                                ? read.receipt.awaited().stream()
                                : Stream.empty())
                    .toList())
            .stream()
            .filter(each -> !results.isDelivered(each))
            .map(Import::id)
            .collect(Collectors.toSet());
    for (Progress each : all) {
      try {
        if (each.inboxFile.stamp().stillDescribes(each.inboxFile.file())
            && moveOut(each, unfinished)) {
          files.remove(each.inboxFile.file(), each);
        }
      } catch (NoSuchFileException takenAway) {
        files.remove(each.inboxFile.file(), each);
      } catch (IOException e) {
        problems.report(ProblemSubject.destination("done", "done/ or failed/"), e, AFTER_FAILURE);
        tidying.ringIn(AFTER_FAILURE);
      }
    }
  }

  private boolean moveOut(Progress file, Set<Integer> unfinished) throws IOException {
    if (file.phase instanceof Refused refused) {
      archive.fileAsFailed(file.inboxFile, refused.cause);
      LOG.warn("{} is refused and moved to failed/. {}", file.inboxFile.name(), refused.cause);
      return true;
    }
    if (file.phase instanceof Read read) {
      if (Collections.disjoint(read.receipt.awaited(), unfinished)
          || steady.instant().isAfter(read.leavesBy)) {
        archive.fileAsDone(file.inboxFile, file.ownImport());
        return true;
      } else if (read.receipt.onlyCorrects()) {
        tidying.ringIn(Duration.between(steady.instant(), read.leavesBy));
      }
    }
    return false;
  }

  /**
   * Forgets the files that were taken away, and fetches back any that has grown since it left,
   * unless its import is forgotten.
   */
  public synchronized void review() throws IOException {
    for (Progress each : List.copyOf(files.values())) {
      if (!(each.phase instanceof Reading) && !Files.exists(each.inboxFile.file())) {
        archive.forget(each.inboxFile);
        files.remove(each.inboxFile.file(), each);
      }
    }
    for (Submissions.Archived grown : archive.grown()) {
      if (grown.importId() != null && imports.find(grown.importId()).isEmpty()) {
        continue;
      }
      LOG.info("{} has grown since it was read, so it goes back to the inbox.", grown.filePath());
      moveIn(
          Path.of(grown.filePath()),
          archive.placeInInbox(grown.name()),
          null,
          grown.importId(),
          quiet);
      archive.removeNote(Path.of(grown.filePath()));
    }
  }

  /** Queues the files again that were being read when the routes stopped. */
  public void reset() {
    files.replaceAll(
        (file, known) ->
            known.phase instanceof Reading
                ? new Progress(known.inboxFile, new Waiting(Instant.MIN))
                : known);
  }
}
