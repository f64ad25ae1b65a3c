package cineload.result;

import static java.util.Objects.requireNonNull;

import cineload.config.Drafts;
import cineload.db.imports.Entries;
import cineload.db.imports.Import;
import cineload.db.imports.Imports;
import cineload.db.imports.Versions;
import cineload.db.queue.Requeue;
import cineload.problem.Problem;
import cineload.problem.Troubles;
import cineload.time.Alarms;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes the files of imports that have settled. */
public final class Results {
  private static final Logger LOG = LoggerFactory.getLogger(Results.class);
  private static final Duration AFTER_FAILURE = Duration.ofSeconds(1);

  private final Imports imports;
  private final Versions versions;
  private final Entries entries;
  private final Requeue requeue;
  private final ResultFiles files;
  private final BooleanSupplier working;
  private final boolean othersShareFolder;
  private final Troubles troubles;
  private final Alarms alarms;
  private final InstantSource steady;

  /** The imports that are being written, or that rest after a failure, and until when. */
  private final Map<Integer, Instant> taken = new ConcurrentHashMap<>();

  private final Map<Integer, Long> writtenRevisions = new ConcurrentHashMap<>();
  private final Set<Integer> copiesWanted = ConcurrentHashMap.newKeySet();

  /**
   * Writes nothing yet.
   *
   * @param othersShareFolder whether whatever another process writes appears in this data folder
   */
  public Results(
      Versions versions,
      Entries entries,
      Requeue requeue,
      ResultFiles files,
      BooleanSupplier working,
      boolean othersShareFolder,
      Troubles troubles,
      Alarms alarms,
      InstantSource steady) {
    this.versions = versions;
    imports = versions.imports();
    this.entries = entries;
    this.requeue = requeue;
    this.files = files;
    this.working = working;
    this.othersShareFolder = othersShareFolder;
    this.troubles = troubles;
    this.alarms = alarms;
    this.steady = steady;
  }

  /** The imports whose files are to be written now. Each is taken until it is released. */
  public List<Import> due() {
    taken.values().removeIf(steady.instant()::isAfter);
    Set<Integer> busy = Set.copyOf(taken.keySet());
    if (taken.values().stream().anyMatch(Instant.MAX::isAfter)) {
      alarms.named("find-settled").ringIn(AFTER_FAILURE);
    }
    return Stream.concat(
            working.getAsBoolean() ? imports.settled().stream() : Stream.empty(),
            imports.withIds(List.copyOf(copiesWanted)).stream().filter(Import::isFinished))
        .filter(
            each -> !busy.contains(each.id()) && taken.putIfAbsent(each.id(), Instant.MAX) == null)
        .toList();
  }

  /**
   * Whether an import is finished, with its result in this data folder. One that a process with
   * another folder may have finished has its files written here too.
   */
  public boolean isDelivered(Import of) {
    if (!of.isFinished()) {
      return false;
    }
    boolean here =
        !copiesWanted.contains(of.id())
            && (othersShareFolder || Objects.equals(writtenRevisions.get(of.id()), of.revision()));
    if (!here) {
      wantCopy(of);
    }
    return here;
  }

  /** Has a finished import's files written again, with no notification, if its result is gone. */
  public void restore(Import of) {
    if (of.isFinished() && !Files.exists(files.result(of))) {
      wantCopy(of);
    }
  }

  private void wantCopy(Import of) {
    if (copiesWanted.add(of.id())) {
      alarms.ringAll();
    }
  }

  /** Writes the files under hidden names. */
  public Import draft(Import of) throws IOException {
    requeue.deletedFilms(of);
    files.deleteDrafts(of);
    write(Sheet.result(of, entries), files.draft(of, files.result(of)));
    if (of.counts().misses() > 0) {
      write(Sheet.misses(of, entries), files.draft(of, files.misses(of)));
    }
    Optional<Import> before = versions.before(of);
    if (before.isEmpty()) {
      return of;
    }
    write(Sheet.changes(before.get(), of, versions), files.draft(of, files.changes(of)));
    return of.with(versions.compare(before.get(), of));
  }

  /** Whether no row has changed since the import was found settled. */
  public boolean isCurrent(Import of) {
    return imports.find(of.id()).filter(now -> now.revision() == of.revision()).isPresent();
  }

  /** Gives the drafts their names. */
  public Import publish(Import of) throws IOException {
    Path target = files.misses(of);
    try {
      if (of.counts().misses() == 0) {
        Files.deleteIfExists(target);
      }
      // The result comes last, so that whoever sees it finds the others.
      for (Path file : List.of(files.misses(of), files.changes(of), files.result(of))) {
        target = file;
        Path draft = files.draft(of, file);
        if (Files.exists(draft)
            && !(of.isFinished() && Files.isRegularFile(file) && Files.mismatch(draft, file) < 0)) {
          Drafts.publish(draft, file);
        }
      }
    } catch (FileSystemException e) {
      throw new Problem(
          Problem.Cause.BUSY,
          target + " cannot be replaced. If it is open in a spreadsheet, close it.",
          e);
    }
    if (of.changes() != null && !of.isFinished()) {
      versions.save(of, of.changes());
    }
    if (!othersShareFolder) {
      writtenRevisions.put(of.id(), of.revision());
    }
    copiesWanted.remove(of.id());
    return of;
  }

  public Import finish(Import of) {
    // The next version may have been compared with this one while rows of it still waited.
    versions
        .after(of)
        .filter(next -> next.isFinished() && !versions.compare(of, next).equals(next.changes()))
        .ifPresent(next -> imports.markRecorded(next.id()));
    imports.markFinished(of);
    LOG.info("{} is finished. {}. Result: {}", of.tag(), of.counts().describe(), files.result(of));
    return of;
  }

  /** Ends the try, however it went. If the import is not finished, another follows. */
  public void release(Import of, @Nullable Throwable failure) {
    files.deleteDrafts(of);
    if (failure == null) {
      taken.remove(of.id());
    } else {
      // A large result takes long to write again.
      Duration rest = AFTER_FAILURE.plusMillis(of.counts().total() / 10);
      troubles.report(
          Problem.is(failure, Problem.Cause.BUSY) ? "the files of import " + of.id() : "the outbox",
          failure,
          rest.multipliedBy(2));
      taken.put(of.id(), steady.instant().plus(rest));
    }
    alarms.ringAll();
  }

  /** Forgets tries whose routes are gone. */
  public void clear() {
    taken.clear();
  }

  private static void write(Sheet sheet, Path draft) throws IOException {
    Files.createDirectories(requireNonNull(draft.getParent()));
    try (OutputStream out = Files.newOutputStream(draft)) {
      Export.csv(sheet, ',', out);
    }
  }
}
