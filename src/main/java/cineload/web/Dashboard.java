package cineload.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.imports.Changes;
import cineload.imports.Counts;
import cineload.imports.Import;
import cineload.imports.Versions;
import cineload.intake.Submissions;
import cineload.match.Status;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The model of the page at "/". */
public record Dashboard(
    int requestsToday,
    int films,
    long waiting,
    List<String> notices,
    boolean needsKey,
    List<Submissions.Refusal> refusals,
    String list,
    List<Item> imports,
    String newerLink,
    String olderLink) {

  /**
   * An import with its progress.
   *
   * @param changes in words; empty if it has none
   * @param versions how many its list has, if the page shows only this one of several
   */
  public record Item(
      int id,
      String name,
      String state,
      String progress,
      long rows,
      long misses,
      List<Share> shares,
      List<String> doubts,
      String changes,
      int versions,
      String versionsLink) {}

  /** The rows of one outcome, and where they lie on the bar, in per cent. */
  public record Share(String status, String label, long rows, double from, double width) {}

  static Item item(Import of, Optional<String> estimate, Versions versions, boolean grouped) {
    Counts counts = of.counts();
    List<Share> shares = new ArrayList<>();
    double from = 0;
    for (Status status : Status.REPORTED) {
      if (counts.reported(status) > 0) {
        double width = Math.round(10_000.0 * counts.reported(status) / counts.total()) / 100.0;
        shares.add(new Share(status.word(), status.label(), counts.reported(status), from, width));
        from += width;
      }
    }
    String progress =
        of.isFinished()
            ? "finished"
            : estimate
                .map(time -> "done " + time)
                .orElse(
                    !of.isRecorded()
                        ? "reading"
                        : of.isOpen() && counts.waiting() == 0
                            ? "open for messages"
                            : counts.waiting() > 0 ? "waiting" : "finishing");
    Changes changes = of.changes();
    int all = grouped ? versions.count(of) : 0;
    return new Item(
        of.id(),
        of.name(),
        of.state().word(),
        progress,
        counts.total(),
        counts.misses(),
        shares,
        of.remarks(),
        changes == null ? "" : changes.added() + " added, " + changes.removed() + " removed",
        all > 1 ? all : 0,
        "/?list=" + URLEncoder.encode(of.name(), UTF_8));
  }
}
