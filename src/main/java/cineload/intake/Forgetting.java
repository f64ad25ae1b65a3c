package cineload.intake;

import cineload.config.Folders;
import cineload.imports.Counts;
import cineload.imports.Deliveries;
import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.imports.ListNames;
import cineload.output.ImportRemoval;
import cineload.output.ResultFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Stops and removes an import, or all that came in one file. */
public record Forgetting(
    Folders folders,
    Imports imports,
    ImportRemoval removal,
    Deliveries deliveries,
    ResultFiles files,
    InboxArchive archive) {
  private static final int MOST_FILES_NAMED = 3;

  /** What is lost if the import is forgotten. */
  public record Loss(
      int id,
      String name,
      int lists,
      long rows,
      long pending,
      int undelivered,
      int films,
      List<String> files) {
    public List<String> describe() {
      List<String> words = new ArrayList<>();
      words.add(
          "its "
              + (lists > 1 ? lists + " lists and their " : "")
              + Counts.rows(rows)
              + (pending > 0 ? ", with " + pending + " still waiting" : ""));
      if (undelivered > 0) {
        words.add(
            "the delivery of "
                + Counts.rows(undelivered)
                + " that \"row-settled\" or Kafka has yet to take");
      }
      words.add("any correction for a single row that no other version of the list has");
      words.add(Counts.number(films, "film") + " that no other import has");
      if (files.size() > MOST_FILES_NAMED) {
        words.add(files.size() + " result and misses files");
      } else {
        files.forEach(file -> words.add("the file " + file));
      }
      return words;
    }
  }

  private List<Import> chosen(int importId, boolean wholeFile) {
    Import of = imports.get(importId);
    return wholeFile ? imports.ofSameFile(of) : List.of(of);
  }

  public Loss loss(int importId, boolean wholeFile) {
    List<Import> all = chosen(importId, wholeFile);
    Counts counts = Counts.sum(all);
    return new Loss(
        importId,
        all.size() > 1 ? ListNames.file(all.get(0).name()) : all.get(0).name(),
        all.size(),
        counts.total(),
        counts.waiting(),
        all.stream().mapToInt(deliveries::queued).sum(),
        removal.films(all),
        all.stream()
            .flatMap(of -> files.unchanged(of).stream())
            .map(file -> folders.data().relativize(file).toString())
            .toList());
  }

  /** Removes the import. Its files go first, so that if one cannot be deleted, the rows remain. */
  public Loss forget(int importId, boolean wholeFile) throws IOException {
    Loss loss = loss(importId, wholeFile);
    List<Import> all = chosen(importId, wholeFile);
    for (Import of : all) {
      files.delete(of);
    }
    // The named import is removed last, so that repeating the call finishes an interrupted one.
    for (Import of :
        all.stream().sorted(Comparator.comparing(each -> each.id() == importId)).toList()) {
      removal.remove(of);
    }
    removal.eraseTraces();
    archive.fileAsDoneAll(ids -> ids.contains(importId) && imports.withIds(ids).isEmpty());
    return loss;
  }
}
