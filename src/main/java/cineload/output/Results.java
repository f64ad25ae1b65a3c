package cineload.output;

import static java.util.Objects.requireNonNull;

import cineload.db.Database;
import cineload.db.Dialect;
import cineload.db.Lock;
import cineload.imports.DeletedFilms;
import cineload.imports.Entries;
import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.imports.ResultTracker;
import cineload.imports.Versions;
import cineload.library.Export;
import cineload.match.Status;
import cineload.problem.OpenProblems;
import cineload.problem.Problem;
import cineload.problem.ProblemSubject;
import cineload.time.Alarms;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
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

  /** A thread takes several imports only up to this many rows, so a large one delays no other. */
  private static final int ROWS_AT_ONCE = 5000;

  private final Database database;
  private final Imports imports;
  private final Versions versions;
  private final Entries entries;
  private final ResultTracker tracker;
  private final ResultFiles files;
  private final BooleanSupplier working;
  private final OpenProblems problems;
  private final Alarms alarms;
  private final InstantSource steady;

  /** The imports being written (Instant.MAX), or waiting after a failure until the given time. */
  private final Map<Integer, Instant> taken = new ConcurrentHashMap<>();

  private final Map<Integer, Long> writtenRevisions = new ConcurrentHashMap<>();
  private final Set<Integer> copiesWanted = ConcurrentHashMap.newKeySet();

  public Results(
      Database database,
      Imports imports,
      Versions versions,
      Entries entries,
      ResultTracker tracker,
      ResultFiles files,
      BooleanSupplier working,
      OpenProblems problems,
      Alarms alarms,
      InstantSource steady) {
    this.database = database;
    this.versions = versions;
    this.imports = imports;
    this.entries = entries;
    this.tracker = tracker;
    this.files = files;
    this.working = working;
    this.problems = problems;
    this.alarms = alarms;
    this.steady = steady;
  }

  /** Claims some imports whose files are due. Each stays claimed until {@link #release}. */
  public synchronized List<Import> due() {
    taken.values().removeIf(steady.instant()::isAfter);
    Set<Integer> busy = Set.copyOf(taken.keySet());
    if (taken.values().stream().anyMatch(Instant.MAX::isAfter)) {
      alarms.named("results").ringIn(AFTER_FAILURE);
    }
    List<Import> due = new ArrayList<>(working.getAsBoolean() ? imports.settled() : List.of());
    imports.withIds(List.copyOf(copiesWanted)).stream()
        .filter(Import::isFinished)
        .forEach(due::add);
    List<Import> chosen = new ArrayList<>();
    long rows = 0;
    for (Import each : due.stream().filter(of -> !busy.contains(of.id())).toList()) {
      rows += each.counts().total();
      if (!chosen.isEmpty() && rows > ROWS_AT_ONCE) {
        alarms.named("results").ring();
        break;
      }
      if (taken.putIfAbsent(each.id(), Instant.MAX) == null) {
        chosen.add(each);
      }
    }
    return chosen;
  }

  /**
   * Whether an import is finished and its result is in this data folder. On MySQL, a process with
   * another folder may have finished the import; this call then requests a copy of its files here.
   */
  public boolean isDelivered(Import of) {
    if (!of.isFinished()) {
      return false;
    }
    boolean here =
        !copiesWanted.contains(of.id())
            && (allShareOneFolder()
                || Objects.equals(writtenRevisions.get(of.id()), of.revision()));
    if (!here) {
      wantCopy(of);
    }
    return here;
  }

  private boolean allShareOneFolder() {
    return database.dialect() == Dialect.SQLITE;
  }

  /** Requests a finished import's files again if the result file is gone. No one is notified. */
  public void restore(Import of) {
    if (of.isFinished() && !Files.exists(files.newest(of, ResultFiles.Kind.RESULT))) {
      wantCopy(of);
    }
  }

  private void wantCopy(Import of) {
    if (copiesWanted.add(of.id())) {
      alarms.ringAll();
    }
  }

  /** Writes an import's files as drafts, and publishes them unless a row has changed meanwhile. */
  public Import write(Import of) throws IOException {
    Import compared = draft(of);
    return isCurrent(of) ? publish(compared) : of;
  }

  private Import draft(Import of) throws IOException {
    files.deleteDrafts(of);
    Map<Status, Long> written;
    try (OutputStream result = newDraft(of, ResultFiles.Kind.RESULT);
        OutputStream misses =
            of.counts().misses() > 0
                ? newDraft(of, ResultFiles.Kind.MISSES)
                : OutputStream.nullOutputStream()) {
      written = ImportSheets.writeResultAndMisses(of, entries, result, misses);
    }
    if (Stream.of(Status.values())
            .anyMatch(status -> written.getOrDefault(status, 0L) != of.counts().of(status))
        && isCurrent(of)) {
      // The user has deleted films by hand, or the counts are wrong. In both cases the import has
      // to finish again.
      new DeletedFilms(database, tracker).requeue();
      database.write(Lock.EXCLUSIVE, () -> tracker.recount(of.id()));
    }
    Optional<Import> before = versions.before(of);
    if (before.isEmpty()) {
      return of;
    }
    try (OutputStream out = newDraft(of, ResultFiles.Kind.CHANGES)) {
      Export.csv(ImportSheets.changes(before.get(), of, versions), ',', out);
    }
    return of.with(versions.compare(before.get(), of));
  }

  /** Whether no row has changed since the import was found settled. */
  public boolean isCurrent(Import of) {
    return imports.find(of.id()).filter(now -> now.revision() == of.revision()).isPresent();
  }

  private Import publish(Import of) throws IOException {
    for (ResultFiles.Kind kind : ResultFiles.Kind.values()) {
      // A changes file stays when the version that it was compared with is gone.
      if (kind != ResultFiles.Kind.CHANGES || Files.exists(files.draft(of, kind))) {
        files.publish(of, kind);
      }
    }
    if (of.changes() != null && !of.isFinished()) {
      versions.save(of, of.changes());
    }
    if (!allShareOneFolder()) {
      writtenRevisions.put(of.id(), of.revision());
    }
    copiesWanted.remove(of.id());
    return of;
  }

  public Import finish(Import of) {
    // The next version may have been compared with this one before this one's rows had settled.
    versions
        .after(of)
        .filter(next -> next.isFinished() && !versions.compare(of, next).equals(next.changes()))
        .ifPresent(next -> database.inTransaction(Lock.SHARED, () -> tracker.reopen(next.id())));
    imports.markFinished(of);
    // Someone may copy the database's file without its log.
    database.checkpoint();
    if (!of.hasFilms()
        && of.partName().equals(of.name())
        && versions.before(of).filter(Import::hasFilms).isPresent()) {
      problems.report(
          ProblemSubject.source(of.name(), of.name()),
          Problem.usage(
              "Import %d has no film, though the version before it had some. Is it an error page?"
                  .formatted(of.id())));
    }
    LOG.info(
        "{} is finished. {}. Result: {}",
        of.tag(),
        of.counts().describe(),
        files.newest(of, ResultFiles.Kind.RESULT));
    return of;
  }

  /** Releases an import that {@link #due} claimed. If it is not finished, it is tried again. */
  public void release(Import of, @Nullable Throwable failure) {
    files.deleteDrafts(of);
    if (failure == null) {
      taken.remove(of.id());
    } else {
      // A large result is costly to write, so the wait before the next try grows with its size.
      Duration rest = AFTER_FAILURE.plusMillis(of.counts().total() / 10);
      problems.report(
          ProblemSubject.destination(
              "outbox",
              Problem.is(failure, Problem.Cause.BUSY)
                  ? "the files of import " + of.id()
                  : "the outbox"),
          failure,
          rest.multipliedBy(2));
      taken.put(of.id(), steady.instant().plus(rest));
    }
    alarms.ringAll();
  }

  /** Whether this process is writing an import's files, or is about to. */
  public synchronized boolean isBusy() {
    return taken.containsValue(Instant.MAX)
        || (working.getAsBoolean()
            && imports.settled().stream().anyMatch(of -> !taken.containsKey(of.id())));
  }

  /** Drops all claims on imports after the routes have stopped. */
  public void clear() {
    taken.clear();
  }

  private OutputStream newDraft(Import of, ResultFiles.Kind kind) throws IOException {
    Path draft = files.draft(of, kind);
    Files.createDirectories(requireNonNull(draft.getParent()));
    return Files.newOutputStream(draft);
  }
}
