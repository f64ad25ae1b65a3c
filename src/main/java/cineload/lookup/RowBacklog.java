package cineload.lookup;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import cineload.correction.CorrectedRows;
import cineload.db.Database;
import cineload.db.Lock;
import cineload.imports.OutcomeKey;
import cineload.imports.ResultTracker;
import cineload.imports.RowSql;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * The unsettled rows of all imports. Imports take turns, and three cursors go through each. The
 * first screens the rows: it tries the index and the stored answers, whatever the quota. The second
 * asks OMDb for the details of the films that the index has identified. The third asks once for
 * each remaining row, and starts again for the rows that need a further request.
 *
 * <p>The cursors only decide the order. A row waits until its outcome is committed, so a cursor
 * that is lost in a crash loses no row.
 */
public final class RowBacklog implements Backlog {
  private static final int LINES_COUNTED_AT_ONCE = 20_000;
  private static final Duration BETWEEN_STORES = Duration.ofSeconds(2);

  /** The cursors of one import. */
  private static final class Cursors {
    final ImportCursor screened;
    final ImportCursor identified = new ImportCursor(0);
    final ImportCursor asked;
    boolean firstPass;

    /** No row up to this line waits. */
    int settledLine;

    Cursors(ImportProgress of) {
      screened = new ImportCursor(requireNonNullElse(of.screenedLine(), 0));
      asked = new ImportCursor(of.askedLine());
      firstPass = of.firstPass();
    }
  }

  private final Map<Integer, Cursors> cursors = new HashMap<>();
  private final Database database;
  private final PendingRows rows;
  private final PendingRows identifiedRows;
  private final PendingRows rowsToAsk;
  private final BooleanSupplier hasIndex;
  private final ResultTracker tracker;
  private final CorrectedRows corrected;
  private final InstantSource steady;
  private Instant storedAt = Instant.MIN;
  private int lastScreened;
  private int lastAsked;

  public RowBacklog(
      Database database,
      ResultTracker tracker,
      CorrectedRows corrected,
      BooleanSupplier hasIndex,
      InstantSource steady) {
    this.hasIndex = hasIndex;
    this.steady = steady;
    this.database = database;
    rows = new PendingRows(database, RowSql.WAITS);
    identifiedRows = new PendingRows(database, PendingRows.IDENTIFIED);
    rowsToAsk = new PendingRows(database, PendingRows.WORTH_ASKING);
    this.tracker = tracker;
    this.corrected = corrected;
  }

  /** Also counts the rows that were recorded since the last call, and stores the cursors. */
  @Override
  public List<Lookup> toScreen(int limit, Set<OutcomeKey> except) {
    List<ImportProgress> open = open();
    cursors.keySet().retainAll(open.stream().map(ImportProgress::id).collect(toSet()));
    List<ImportProgress> due =
        open.stream()
            .filter(of -> of.waiting() > 0 && cursors(of).screened.line() < of.countedLine())
            .toList();
    RoundRobin turns = new RoundRobin(limit, due.size(), except);
    for (ImportProgress of : inTurn(due, lastScreened)) {
      if (turns.share() > 0) {
        lastScreened = of.id();
        take(rows, of, cursors(of).screened, of.countedLine(), turns);
      }
    }
    // While lookups are in flight, the cursors are stored only now and then, to save writes.
    if (except.isEmpty() || steady.instant().isAfter(storedAt.plus(BETWEEN_STORES))) {
      storedAt = steady.instant();
      open.forEach(this::store);
    }
    open.stream().filter(of -> of.countedLine() < of.recordedLine()).forEach(this::count);
    return turns.lookups();
  }

  @Override
  public List<Lookup> toAsk(int limit, Set<OutcomeKey> except) {
    List<ImportProgress> due = open().stream().filter(of -> of.waiting() > 0).toList();
    RoundRobin turns = new RoundRobin(limit, due.size(), except);
    for (ImportProgress of : inTurn(due, lastAsked)) {
      if (turns.share() > 0) {
        lastAsked = of.id();
        ask(of, cursors(of), turns);
      }
    }
    return turns.lookups();
  }

  private void ask(ImportProgress of, Cursors its, RoundRobin turns) {
    if (hasIndex.getAsBoolean()) {
      // Up to this line, the outcomes of screening are committed.
      int committed = its.screened.safeLine();
      if (take(identifiedRows, of, its.identified, committed, turns)
          || of.reading()
          || committed < of.recordedLine()) {
        return;
      }
    }
    int screened = its.screened.line();
    if (!take(rowsToAsk, of, its.asked, screened, turns)
        && screened >= of.recordedLine()
        && startAgain(of, its)) {
      take(rowsToAsk, of, its.asked, screened, turns);
    }
  }

  @Override
  public void ended(List<Attempt> attempts) {
    for (Attempt attempt : attempts) {
      if (attempt.lookup().purpose() instanceof Lookup.ForRow row
          && cursors.containsKey(row.importId())) {
        Cursors its = cursors.get(row.importId());
        (attempt.screening() ? List.of(its.screened) : List.of(its.identified, its.asked))
            .forEach(cursor -> cursor.ended(row.line()));
        if (!attempt.isDecided() && attempt.wanted() == null) {
          its.screened.backTo(row.line()); // A step failed. It may need no request.
        } else if (!attempt.isDecided() && !attempt.screening() && attempt.paid() == null) {
          // The request was not sent or not answered, so the row has to be read again.
          (attempt.lookup().isIdentified() && hasIndex.getAsBoolean() ? its.identified : its.asked)
              .backTo(row.line());
        }
      }
    }
  }

  @Override
  public void reset() {
    cursors.clear();
  }

  private List<ImportProgress> open() {
    List<ImportProgress> open = ImportProgress.select(database, ImportProgress.HAS_WORK);
    for (ImportProgress of : open) {
      if (of.screenedLine() == null) {
        database.update("UPDATE import SET screened_line = 0 WHERE id = ?", of.id());
        cursors(of).screened.moveTo(0);
        cursors(of).identified.moveTo(0);
        cursors(of).settledLine = 0;
      }
    }
    return open;
  }

  private Cursors cursors(ImportProgress of) {
    return cursors.computeIfAbsent(of.id(), id -> new Cursors(of));
  }

  /** The imports in order, beginning after the import that had the last turn. */
  private static List<ImportProgress> inTurn(List<ImportProgress> imports, int last) {
    return imports.stream().sorted(Comparator.comparing(of -> of.id() <= last)).toList();
  }

  /** Adds the cursor's next lookups to the round. Returns false if there are none up to upTo. */
  private static boolean take(
      PendingRows rows, ImportProgress of, ImportCursor cursor, int upTo, RoundRobin turns) {
    PendingRows.Found next = rows.read(of, cursor.line(), upTo, turns.share(), turns.taken());
    cursor.moveTo(next.line());
    next.lookups().forEach(lookup -> cursor.started(((Lookup.ForRow) lookup.purpose()).line()));
    turns.add(next.lookups());
    return !next.lookups().isEmpty();
  }

  /** Begins the next pass at the first row that waits. Returns false if there is none. */
  private boolean startAgain(ImportProgress of, Cursors its) {
    Optional<Integer> first = rows.first(of, its.settledLine);
    if (first.isPresent()) {
      its.settledLine = first.get() - 1;
      its.asked.moveTo(its.settledLine);
      its.firstPass = false;
    } else if (database.number("SELECT pending + identified FROM import WHERE id = ?", of.id())
        > 0) {
      // Two workers may have counted the same rows, for a moment while one took over.
      its.settledLine = 0;
      database.write(Lock.SHARED, () -> tracker.recount(of.id()));
    }
    return first.isPresent();
  }

  /** Applies existing corrections to newly recorded rows, and adds the rows to the counts. */
  private void count(ImportProgress of) {
    int upTo = Math.min(of.recordedLine(), of.countedLine() + LINES_COUNTED_AT_ONCE);
    database.inTransaction(
        Lock.SHARED,
        () -> {
          corrected.updateNew(of.id(), of.countedLine(), upTo);
          tracker.add(of.id(), of.countedLine(), upTo);
        });
  }

  private void store(ImportProgress of) {
    Cursors its = cursors(of);
    int screened = its.screened.safeLine();
    int asked = its.asked.safeLine();
    if (screened != requireNonNullElse(of.screenedLine(), 0)
        || asked != of.askedLine()
        || its.firstPass != of.firstPass()) {
      database.update(
          "UPDATE import SET screened_line = ?, asked_line = ?, first_pass = ? WHERE id = ? AND"
              + " screened_line IS NOT NULL",
          screened,
          asked,
          its.firstPass,
          of.id());
    }
  }
}
