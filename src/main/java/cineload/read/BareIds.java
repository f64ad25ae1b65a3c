package cineload.read;

import cineload.read.choice.Role;
import cineload.read.choice.Roles;
import java.util.regex.Pattern;

/**
 * Finds out whether a column named just "IMDb", which often holds scores, holds ids without "tt".
 */
final class BareIds {
  private static final Pattern SCORE = Pattern.compile("[1-9]\\d{0,2}([.,]\\d+)?( ?[/%].*)?");

  /** A spreadsheet may have made a date of a score, and a number near 45,000 of that. */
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

  /** That column as the one of ids, if all rows have shown it to be. */
  Roles roles() {
    return ruledOut || column.isEmpty() ? Roles.NONE : Roles.of(Role.ID, column);
  }
}
