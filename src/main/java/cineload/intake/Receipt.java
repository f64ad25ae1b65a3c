package cineload.intake;

import cineload.db.imports.Counts;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * What a submission led to.
 *
 * @param imports the imports that it made, resumed or corrected
 * @param made the import that it made, if that is all that it did
 * @param correctedRows for a misses file, how many rows it corrects
 * @param leftOut the files and sheets in it that are not lists
 */
public record Receipt(
    List<Integer> imports,
    OptionalInt made,
    OptionalInt correctedRows,
    boolean onlyCorrects,
    List<String> leftOut) {

  /** What the user should know beyond the imports' own summaries. */
  public List<String> remarks(String file) {
    List<String> remarks = new ArrayList<>();
    correctedRows.ifPresent(rows -> remarks.add(file + " corrects " + Counts.rows(rows) + "."));
    leftOut.forEach(part -> remarks.add("Left out of " + file + ": " + part));
    return remarks;
  }
}
