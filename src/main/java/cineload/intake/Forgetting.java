package cineload.intake;

import cineload.imports.Counts;
import cineload.imports.Deliveries;
import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.output.ImportRemoval;
import cineload.output.ResultFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Stops and removes an import. */
public record Forgetting(
    Imports imports,
    ImportRemoval removal,
    Deliveries deliveries,
    ResultFiles files,
    InboxArchive archive) {

  /** What goes with an import. */
  public record Loss(
      int id,
      String name,
      long rows,
      long pending,
      int undelivered,
      int films,
      List<String> files) {
    public List<String> describe() {
      List<String> words = new ArrayList<>();
      words.add(
          "its " + Counts.rows(rows) + (pending > 0 ? ", with " + pending + " still waiting" : ""));
      if (undelivered > 0) {
        words.add(
            "the delivery of "
                + Counts.rows(undelivered)
                + " that \"row-settled\" or Kafka has yet to take");
      }
      words.add("any correction for a single row that no other version of the list has");
      words.add(films + (films == 1 ? " film" : " films") + " that no other import has");
      files.forEach(file -> words.add("the file " + file));
      return words;
    }
  }

  public Loss loss(int importId) {
    Import of = imports.get(importId);
    return new Loss(
        of.id(),
        of.name(),
        of.counts().total(),
        of.counts().waiting(),
        deliveries.queued(of),
        removal.films(of),
        files.unchanged(of).stream()
            .map(file -> files.folders().data().relativize(file).toString())
            .toList());
  }

  /** A file that cannot be deleted stops it before anything else is lost. */
  public Loss forget(int importId) throws IOException {
    Loss loss = loss(importId);
    Import of = imports.get(importId);
    files.delete(of);
    removal.remove(of);
    // They may have been written again meanwhile.
    files.delete(of);
    archive.fileAsDoneAll(ids -> ids.contains(importId) && imports.withIds(ids).isEmpty());
    return loss;
  }
}
