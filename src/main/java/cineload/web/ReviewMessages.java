package cineload.web;

import cineload.correction.Correction;
import cineload.correction.Corrections;
import cineload.imports.Counts;
import cineload.imports.Entries;
import cineload.imports.Entry;
import cineload.imports.Imports;
import java.util.List;
import java.util.Optional;

/**
 * Tells the user what became of their last action in the review. The address names the action, and
 * the words are worked out from the present state, so they stay true after a reload or Back.
 */
record ReviewMessages(Imports imports, Corrections corrections, Entries entries) {
  List<Review.Message> of(Call call, int importId) {
    if (!call.text("undone").isEmpty()) {
      return call.number("last", 0) == corrections.lastId() ? List.of(undone(call)) : List.of();
    } else if (!call.text("bulk").isEmpty()) {
      int rows = corrections.rowsOf(call.text("bulk"));
      return List.of(
          new Review.Message(
              rows == 0
                  ? "No row was changed."
                  : "Your choice holds for " + Counts.rows(rows) + ".",
              "",
              rows > 0,
              false));
    }
    int line = call.number("did", 0);
    // The correction is read first. If it is applied meanwhile, the page still polls for the row.
    Optional<Correction> correction = corrections.ofRow(importId, line);
    return entries.at(importId, List.of(line)).values().stream()
        .map(row -> of(row, correction))
        .toList();
  }

  private Review.Message undone(Call call) {
    int rows = call.number("undone", 0);
    String where =
        imports
            .find(call.number("in", 0))
            .map(of -> " at line " + call.number("at", 0) + " of " + of.name())
            .orElse("");
    return new Review.Message(
        rows > 0
            ? "The correction" + where + " was taken back, for " + Counts.rows(rows) + "."
            : "Nothing was taken back, because that correction no longer holds.",
        "",
        rows > 0,
        false);
  }

  private Review.Message of(Entry row, Optional<Correction> correction) {
    String line = "Line " + row.row().line();

    Optional<Correction> open = correction.filter(each -> !each.note().isEmpty());
    if (open.isPresent()) {
      return new Review.Message(
          line + ": " + open.get().note(),
          "",
          false,
          open.get().state() == Correction.State.WAITING);
    }
    int rows = correction.map(each -> corrections.rowsOf(each.origin())).orElse(0);
    Link film =
        row.film() == null ? Link.plain(row.status().reported().label()) : Link.film(row.film());
    return new Review.Message(
        line
            + " is "
            + film.text()
            + "."
            + (rows > 1 ? " That changed " + Counts.rows(rows) + "." : ""),
        film.to(),
        correction.isPresent(),
        false);
  }
}
