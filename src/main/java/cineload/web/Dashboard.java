package cineload.web;

import cineload.db.imports.Counts;
import cineload.db.imports.Import;
import cineload.db.imports.Refusals;
import cineload.match.Status;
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
    List<Refusals.Refusal> refusals,
    List<Item> imports,
    String newerLink,
    String olderLink) {

  /** An import with its progress. */
  public record Item(
      int id,
      String name,
      String state,
      String progress,
      long rows,
      long misses,
      List<Share> shares,
      List<String> doubts) {}

  /** The rows of one outcome, and where they lie on the bar, in per cent. */
  public record Share(String status, String label, long rows, double from, double width) {}

  static Item item(Import of, Optional<String> estimate) {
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
                    !of.isRecorded() ? "reading" : counts.pending() > 0 ? "waiting" : "finishing");
    return new Item(
        of.id(),
        of.name(),
        of.state().word(),
        progress,
        counts.total(),
        counts.misses(),
        shares,
        of.layout().diary().doubts());
  }
}
