package cineload.intake;

import cineload.db.Lock;
import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.imports.Replacements;
import cineload.library.DiaryRereader;
import cineload.library.StaleFilms;
import cineload.problem.Problem;
import cineload.read.Layout;
import cineload.read.choice.ReadOptions;

/**
 * Changes the read options of stored imports. Their ratings and viewings are read again, which
 * needs no request.
 */
public record OptionChanges(
    StaleFilms staleFilms, Imports imports, DiaryRereader diaries, Replacements replacements) {
  /** Applies the options to every list of the file that the import came from. */
  public void apply(int importId, ReadOptions options) {
    for (Import each : imports.ofSameFile(imports.get(importId))) {
      if (!each.isRecorded()) {
        throw new Problem(
            Problem.Cause.BUSY, "The file is still being read. Try again in a moment.");
      }
      Layout layout = each.layout();
      apply(each, layout.choosing(layout.chosen().overriddenBy(options), layout.source()));
    }
  }

  /** Gives an import the layout that its list has when read with other options. */
  Import apply(Import of, Layout now) {
    diaries.read(of, now, ReadOptions.NONE);
    if (!now.chosen().versions().equals(of.layout().chosen().versions())) {
      replacements.decideAgain(imports.get(of.id()));
      staleFilms.update(Lock.EXCLUSIVE);
    }
    return imports.get(of.id());
  }
}
