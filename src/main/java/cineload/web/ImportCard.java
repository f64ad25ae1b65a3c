package cineload.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.correction.RowSearch;
import cineload.db.Sql;
import cineload.imports.Changes;
import cineload.imports.Counts;
import cineload.imports.Entries;
import cineload.imports.Import;
import cineload.imports.ListNames;
import cineload.imports.RowFilter;
import cineload.match.Status;
import cineload.read.choice.ReadOption;
import cineload.read.diary.Diary;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One file on the dashboard, with its progress. Empty text stands for nothing.
 *
 * @param id the id of its first import
 * @param toReview how many rows its review has
 * @param parts its lists, if it has several
 * @param versions how many versions its list has; 0 if it has one, or if the page shows them all
 * @param profiles the profiles to pick from, if the user has yet to pick one
 * @param rule the choices for whether a new version replaces or adds to the earlier ones
 */
public record ImportCard(
    int id,
    String name,
    String state,
    String progress,
    long rows,
    long toReview,
    List<Share> shares,
    List<String> doubts,
    List<Part> parts,
    String changes,
    int versions,
    String versionsLink,
    List<String> profiles,
    List<PreviewForm.Choice> rule) {
  /** The rows of one outcome, and where they lie on the bar, in per cent. */
  public record Share(String status, String label, long rows, double from, double width) {}

  /** One of several lists in a file. */
  public record Part(int id, String name, String counts, long misses) {}

  public boolean hasParts() {
    return !parts.isEmpty();
  }

  public boolean hasProfiles() {
    return !profiles.isEmpty();
  }

  /**
   * @param versions how many versions its list has; 0 if the page shows them all
   */
  static ImportCard of(
      List<Import> lists, Optional<String> estimate, Entries entries, int versions) {
    Import first = lists.get(0);
    boolean several = lists.size() > 1;
    Counts counts = Counts.sum(lists);
    Import slowest = lists.stream().min(Comparator.comparing(Import::state)).orElseThrow();
    Changes changes = several ? null : first.changes();

    String rule = first.layout().chosen().versions().map(Sql::word).orElse(ReadOption.AUTO);
    return new ImportCard(
        first.id(),
        several ? ListNames.file(first.name()) : first.name(),
        slowest.state().word(),
        progress(slowest, counts, estimate),
        counts.total(),
        several && counts.misses() > 0
            ? new RowSearch(entries, lists, RowFilter.REVIEW, "").count()
            : counts.misses(),
        shares(counts),
        (several ? remarks(lists, counts) : first.remarks())
            .stream().map(PageWording::withHint).toList(),
        lists.stream()
            .filter(any -> several)
            .map(
                of ->
                    new Part(of.id(), of.partName(), of.counts().describe(), of.counts().misses()))
            .toList(),
        changes == null ? "" : changes.added() + " added, " + changes.removed() + " removed",
        versions > 1 ? versions : 0,
        "/?list=" + URLEncoder.encode(first.name(), UTF_8),
        lists.stream()
            .flatMap(of -> Stream.ofNullable(of.layout().diary().profiles()))
            .filter(Diary.Profiles::awaitChoice)
            .flatMap(people -> people.names().stream())
            .distinct()
            .toList(),
        Stream.of(ReadOption.AUTO, "replace", "add")
            .map(word -> new PreviewForm.Choice(word, word.equals(rule)))
            .toList());
  }

  private static String progress(Import slowest, Counts counts, Optional<String> estimate) {
    if (slowest.isFinished()) {
      return slowest.replacedBy() == null ? "finished" : "replaced";
    } else if (estimate.isPresent()) {
      return "done " + estimate.get();
    } else if (!slowest.isRecorded()) {
      return "reading";
    }
    return counts.waiting() > 0 ? "waiting" : slowest.isOpen() ? "open for messages" : "finishing";
  }

  private static List<Share> shares(Counts counts) {
    List<Share> shares = new ArrayList<>();
    double from = 0;
    for (Status status : Status.REPORTED) {
      if (counts.reported(status) > 0) {
        double width = Math.round(10_000.0 * counts.reported(status) / counts.total()) / 100.0;
        shares.add(new Share(status.word(), status.label(), counts.reported(status), from, width));
        from += width;
      }
    }
    return shares;
  }

  private static List<String> remarks(List<Import> lists, Counts counts) {
    return Stream.concat(
            Import.detailsToCome(counts).stream(),
            lists.stream()
                .flatMap(
                    of -> of.remarksOnList().stream().map(remark -> of.partName() + ": " + remark)))
        .toList();
  }
}
