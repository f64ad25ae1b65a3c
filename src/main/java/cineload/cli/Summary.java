package cineload.cli;

import cineload.app.Factory;
import cineload.config.Folders;
import cineload.correction.Correction;
import cineload.correction.RowSearch;
import cineload.imports.Counts;
import cineload.imports.Import;
import cineload.imports.ListNames;
import cineload.imports.RowFilter;
import cineload.match.Status;
import cineload.output.ResultFiles;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * Tells the user what has become of one file's lists.
 *
 * @param origin marks the corrections that this command has made
 */
record Summary(Host host, Factory factory, Folders folders, String origin) {
  void print(List<Import> lists) {
    if (lists.size() == 1) {
      printCounts(lists.get(0));
    } else {
      printCounts(lists);
    }
    for (Import each : lists) {
      String which = lists.size() == 1 ? "" : each.partName() + ": ";
      remarks(each, lists.size() == 1).forEach(remark -> host.say("  %s%s", which, remark));
    }
  }

  private void printCounts(Import of) {
    host.say("Import %d, %s. %s.", of.id(), of.name(), of.counts().describe());
    if (of.isFinished()) {
      host.say("  Result: %s", factory.files().newest(of, ResultFiles.Kind.RESULT));
      if (of.counts().misses() > 0) {
        host.say("  Misses: %s", factory.files().newest(of, ResultFiles.Kind.MISSES));
      }
      if (of.changes() != null) {
        host.say(
            "  Changes: %s (%d added, %d removed)",
            factory.files().newest(of, ResultFiles.Kind.CHANGES),
            of.changes().added(),
            of.changes().removed());
      }
    }
  }

  private void printCounts(List<Import> lists) {
    Import first = lists.get(0);
    Counts counts = Counts.sum(lists);
    host.say(
        "Imports %d to %d, %s. %d lists with %s.",
        first.id(),
        lists.get(lists.size() - 1).id(),
        ListNames.file(first.name()),
        lists.size(),
        counts.describe());
    if (lists.stream().anyMatch(Import::isFinished)) {
      host.say("  Results: a file for each list in %s", folders.outbox());
    }
    if (counts.misses() > 0) {
      host.say(
          "  To review: %s, on the page at /review/%d or in the misses files in %s",
          Counts.rows(new RowSearch(factory.entries(), lists, RowFilter.REVIEW, "").count()),
          first.id(),
          folders.deadLetter());
    }
    Import.detailsToCome(counts).ifPresent(words -> host.say("  %s", words));
    lists.stream()
        .filter(each -> each.replacedBy() != null)
        .findFirst()
        .ifPresent(
            each -> host.say("  It does not count, because you have loaded a newer export."));
  }

  private List<String> remarks(Import of, boolean alone) {
    List<String> remarks = new ArrayList<>(alone ? of.remarks() : of.remarksOnList());
    List<Integer> flagged = factory.entries().flagged(of.id());
    if (!flagged.isEmpty()) {
      remarks.add(
          "Flagged: %s whose IMDb id contradicts the year beside it, at line %s"
              .formatted(
                  Counts.rows(flagged.size()),
                  StringUtils.abbreviate(StringUtils.join(flagged, ", "), 60)));
    }
    if (of.lowMatchRate() && of.counts().reported(Status.LOADED) * 2 < of.counts().total()) {
      remarks.add(of.lowMatchRateWarning());
    }
    factory
        .corrections()
        .ofRows(of.id())
        .filter(
            row ->
                row.correction().state() == Correction.State.MISSED
                    && row.correction().origin().startsWith(origin))
        .forEach(row -> remarks.add("Line " + row.line() + ": " + row.correction().note()));
    return remarks;
  }
}
