package cineload.imports;

import static java.util.stream.Collectors.joining;

import cineload.db.Database;
import cineload.db.Lock;
import cineload.read.Layout;
import cineload.read.choice.VersionRule;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which versions of a list count. A replaced version keeps its rows, but is left out of the
 * user's history and spends no more requests. Each method is safe to repeat after a crash.
 */
public record Replacements(Database database, Imports imports, ResultTracker tracker) {
  private static final String ADDS =
      "It adds to the version before, which still counts. If it should replace that, load it with"
          + " --versions replace.";

  private static final String IF_WRONG =
      " If the versions should add up, load it with --versions add.";

  /** Compares a fully recorded version with the versions that are not replaced. */
  public void add(Import version) {
    compare(version, Integer.MAX_VALUE);
  }

  /** Like {@link #add}, but ignores the imports that came after this version. */
  public void addToEarlier(Import version) {
    compare(version, version.id());
  }

  private void compare(Import version, int lastId) {
    List<Import> others =
        version.stream() || rule(version).filter(VersionRule.ADD::equals).isPresent()
            ? List.of()
            : ofSameFileName(
                    version,
                    "replaced_by IS NULL AND state <> 'reading' AND stream = 0 AND id <= " + lastId)
                .stream()
                .filter(
                    other ->
                        other.id() != version.id()
                            && (isSameList(other, version) || other.firstId() != version.firstId()))
                .toList();
    for (Import other : others) {
      boolean isOlder =
          ListNames.isDatedBefore(version.name(), other.name())
              || (version.id() < other.id()
                  && !ListNames.isDatedBefore(other.name(), version.name()));
      if (imports.find(version.id()).filter(now -> now.replacedBy() == null).isPresent()) {
        compare(isOlder ? version : other, isOlder ? other : version);
      }
    }
    ofSameFileName(version, "replaced_by IS NOT NULL AND state <> 'finished'")
        .forEach(new StoppedRows(database, tracker)::stop);
  }

  /** Decides again for all versions of a list, such as after the user has changed its rule. */
  public void decideAgain(Import newest) {
    if (rule(newest).filter(VersionRule.REPLACE::equals).isEmpty()) {
      ofSameFileName(newest, "replaced_by IS NOT NULL").stream()
          .filter(each -> isSameList(each, newest))
          .forEach(this::countAgain);
    }
    note(newest, null);
    add(newest);
  }

  /**
   * Call this once a version is marked as forgotten. The versions that it replaced count again,
   * unless it was replaced itself.
   */
  public void remove(int forgotten) {
    String replaced = " WHERE replaced_by = " + forgotten;
    database.inTransaction(
        Lock.EXCLUSIVE,
        () -> {
          int next = database.number("SELECT replaced_by FROM import WHERE id = ?", forgotten);
          if (next != 0) {
            database.update("UPDATE import SET replaced_by = ?" + replaced, next);
          }
        });
    imports.withIds(database.numbers("SELECT id FROM import" + replaced)).forEach(this::countAgain);
    // Any that are left are forgotten too, and must not pass their own versions on to this one.
    database.update("UPDATE import SET replaced_by = NULL" + replaced);
  }

  /** The imports of all versions of a list's file, oldest first. */
  private List<Import> ofSameFileName(Import of, String condition) {
    return imports.withIds(
        database.numbers(
            "SELECT id FROM import WHERE (list_key = ? OR file_key = ?) AND " + condition,
            ListNames.key(of.name()),
            ListNames.fileKey(of.name())));
  }

  private static boolean isSameList(Import one, Import other) {
    return ListNames.key(one.name()).equals(ListNames.key(other.name()));
  }

  /** The rule that the user chose, or else the source's rule if that rule is "add". */
  private static Optional<VersionRule> rule(Import of) {
    return of.layout()
        .chosen()
        .versions()
        .or(
            () ->
                Optional.ofNullable(of.layout().source().versions())
                    .filter(VersionRule.ADD::equals));
  }

  private void compare(Import earlier, Import later) {
    Layout layout = later.layout();
    boolean inExport = !layout.siteName().isEmpty() && !later.partName().equals(later.name());
    if (!isSameList(earlier, later)) {
      // A site's export is complete, so a list that the later export lacks has been deleted.
      if (inExport
          && earlier.layout().siteName().equals(layout.siteName())
          && imports.ofSameFile(later).stream().noneMatch(list -> isSameList(list, earlier))) {
        replace(earlier, later, "");
      }
      return;
    }
    Optional<VersionRule> rule = rule(later);
    boolean whole = inExport || layout.source().versions() == VersionRule.REPLACE;
    if (rule.map(VersionRule.REPLACE::equals)
        .orElseGet(
            () ->
                new VersionComparison(database, List.of(earlier.id()), later.id())
                    .replaces(whole))) {
      replace(earlier, later, whole || rule.isPresent() ? "" : IF_WRONG);
    } else if (rule.isEmpty() && !layout.diary().isEmpty() && replacedBy(later).isEmpty()) {
      note(later, ADDS);
    }
  }

  private void replace(Import earlier, Import later, String advice) {
    List<Integer> all = Stream.concat(replacedBy(later).stream(), Stream.of(earlier.id())).toList();
    String loss = describeLoss(new VersionComparison(database, all, later.id()));
    note(later, loss == null ? null : loss + advice);
    database.inTransaction(
        Lock.EXCLUSIVE,
        // The user may have forgotten the later version meanwhile.
        () -> imports.find(later.id()).ifPresent(any -> setReplacedBy(earlier, later.id())));
  }

  private List<Integer> replacedBy(Import later) {
    return database.numbers(
        "SELECT id FROM import WHERE replaced_by = ? AND state <> 'forgotten'", later.id());
  }

  private static @Nullable String describeLoss(VersionComparison rows) {
    int viewings = rows.lostViewings();
    int ratings = rows.lostRatings();
    String lost =
        Stream.of(
                viewings == 0 ? "" : Counts.number(viewings, "viewing"),
                ratings == 0 ? "" : Counts.number(ratings, "rating"))
            .filter(words -> !words.isEmpty())
            .collect(joining(" and "));
    return lost.isEmpty()
        ? null
        : lost
            + (viewings + ratings == 1
                ? " of the version before is not in this one, and no longer counts."
                : " of the version before are not in this one, and no longer count.");
  }

  private void note(Import of, @Nullable String words) {
    database.update("UPDATE import SET version_note = ? WHERE id = ?", words, of.id());
  }

  private void countAgain(Import of) {
    new StoppedRows(database, tracker).resume(of, () -> setReplacedBy(of, null));
  }

  private void setReplacedBy(Import of, @Nullable Integer later) {
    tracker.markFilmsStale(RowSet.of(of.id()).and("e.viewings IS NOT NULL"));
    database.update("UPDATE import SET replaced_by = ? WHERE id = ?", later, of.id());
  }
}
