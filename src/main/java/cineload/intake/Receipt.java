package cineload.intake;

import cineload.imports.Counts;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/**
 * What a submission led to.
 *
 * @param imports the imports that it made, resumed or corrected
 * @param unchanged those of them that were finished, and that it has left as they were
 * @param made the import that it made, if that is all that it did
 * @param correctedRows for a misses file, how many rows it corrects
 * @param leftOut the files and sheets in it that are not lists
 */
public record Receipt(
    List<Integer> imports,
    Set<Integer> unchanged,
    OptionalInt made,
    OptionalInt correctedRows,
    boolean onlyCorrects,
    List<String> leftOut) {

  private static final int MOST_NAMED = 8;

  Receipt leaving(Set<Integer> asTheyWere) {
    return new Receipt(imports, asTheyWere, made, correctedRows, onlyCorrects, leftOut);
  }

  /** The imports whose files are yet to be written. */
  public List<Integer> awaited() {
    return imports.stream().filter(id -> !unchanged.contains(id)).toList();
  }

  /** What the user should know beyond the imports' own summaries. */
  public List<String> remarks(String file) {
    List<String> remarks = new ArrayList<>();
    if (!imports.isEmpty() && awaited().isEmpty()) {
      remarks.add(file + " has not changed since it was last loaded.");
    }
    correctedRows.ifPresent(
        rows ->
            remarks.add(
                file
                    + " corrects "
                    + Counts.rows(rows)
                    + "."
                    + (rows == 0
                        ? " Any corrections in it are stored, and apply to lists that you load"
                            + " later."
                        : "")));
    // Parts with a reason end in a full stop, and each gets a remark. The others share one, because
    // a site's export may have dozens.
    List<String> unread = leftOut.stream().filter(part -> !part.endsWith(".")).toList();
    if (!unread.isEmpty()) {
      String more =
          unread.size() > MOST_NAMED ? " and " + (unread.size() - MOST_NAMED) + " more" : "";
      remarks.add(
          "Left out of "
              + file
              + ": "
              + String.join(", ", unread.subList(0, Math.min(MOST_NAMED, unread.size())))
              + more);
    }
    leftOut.stream()
        .filter(part -> part.endsWith("."))
        .forEach(part -> remarks.add("Left out of " + file + ": " + part));
    return remarks;
  }
}
