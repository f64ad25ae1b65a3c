package cineload.read;

import cineload.read.choice.Role;
import cineload.read.choice.Roles;
import java.util.regex.Pattern;

/** Detects whether a column named just "IMDb" holds ids without their "tt", rather than scores. */
final class BareIds {
  private static final Pattern SCORE = Pattern.compile("[1-9]\\d{0,2}([.,]\\d+)?( ?[/%].*)?");

  /** Excludes 30000 to 49999: a spreadsheet may turn a score into a date with such a number. */
  private static final Pattern ID = Pattern.compile("(?![34]\\d{4}\\b)\\d{5,8}([.,]0+)?");

  private String column = "";
  private boolean ruledOut;

  void see(Row row, Columns columns) {
    for (String name : columns.links) {
      if (name.strip().equalsIgnoreCase("imdb")) {
        String cell = row.cell(name).strip();
        ruledOut |= columns.hasIds() || SCORE.matcher(cell).matches();
        column = ID.matcher(cell).matches() ? name.strip() : column;
      }
    }
  }

  /** Gives the column the role of ids, if some cell looked like an id and none like a score. */
  Roles roles() {
    return ruledOut || column.isEmpty() ? Roles.NONE : Roles.of(Role.ID, column);
  }
}
