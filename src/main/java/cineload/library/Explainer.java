package cineload.library;

import cineload.db.changes.Corrections;
import cineload.db.changes.Standing;
import cineload.db.imports.Entries;
import cineload.db.imports.Entry;
import cineload.db.queue.Lookup;
import cineload.db.queue.Lookups;
import cineload.dispatch.Attempt;
import cineload.dispatch.Backlog;
import cineload.match.Explanation;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.provider.index.IndexFolder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells how a row was read, asked and judged, by judging it again from what is stored. */
public record Explainer(
    Entries entries, Lookups lookups, Corrections corrections, Backlog backlog, IndexFolder index) {

  /**
   * A row and the way to its outcome.
   *
   * @param notes what else bears on it, such as a correction
   */
  public record Report(
      int importId,
      int line,
      Map<String, String> cells,
      String status,
      String reason,
      @Nullable String imdbId,
      List<String> notes,
      List<String> readings,
      List<Explanation.Asked> requests,
      List<Explanation.Weighed> works) {}

  public Report explain(int importId, int line) {
    Entry entry = entries.get(importId, line);
    List<String> notes = new ArrayList<>();
    corrections.standings(importId, line, line).stream()
        .map(Standing::describe)
        .filter(note -> !note.isEmpty())
        .forEach(notes::add);
    Explanation steps = Explanation.NONE;
    Optional<Lookup> asking = lookups.asking(entry.lookupId());
    if (asking.isPresent() && entry.status() != Status.NO_FILM) {
      Lookup lookup = asking.get();
      if (lookup.corrected()) {
        notes.add("It is asked as you corrected it.");
      }
      // The row may have been judged before there was an index, or under the other rule.
      List<Attempt> ways = backlog.judgeEveryWay(lookup);
      Optional<Attempt> same =
          ways.stream().filter(way -> agrees(way.verdict(), entry)).findFirst();
      if (same.isEmpty()
          && Set.of(Status.LOADED, Status.UNSURE, Status.NOT_FOUND).contains(entry.status())) {
        notes.add(
            "Today's rules, index or answers lead elsewhere, as shown. \"retry --loaded\" applies"
                + " them.");
      }
      Attempt way = same.orElse(ways.get(0));
      steps = Explanation.of(way.brief(), index.current(), way.answers());
    }
    return new Report(
        importId,
        line,
        entry.row().cells(),
        entry.status().reported().word(),
        entry.reason(),
        entry.film() == null ? null : entry.film().imdbId(),
        notes,
        steps.readings(),
        steps.requests(),
        steps.works());
  }

  private static boolean agrees(Verdict verdict, Entry entry) {
    return verdict instanceof Verdict.Match match
        ? entry.film() != null && entry.film().imdbId().equals(match.film().imdbId())
        : verdict.status() == entry.status();
  }
}
