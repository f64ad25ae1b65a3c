package cineload.intake;

import cineload.imports.Envelope;
import cineload.imports.MarkColumns;
import cineload.match.Verdict;
import cineload.read.Row;
import cineload.title.Wanted;
import org.jspecify.annotations.Nullable;

/**
 * A row on its way into the database, with what it asks for.
 *
 * @param heldBack why it is not to be asked, if the route "row" did not pass it on
 */
public record NewRow(
    Row row, Wanted wanted, MarkColumns mark, Verdict.@Nullable Miss heldBack, Envelope envelope) {
  public NewRow holdBack(Verdict.Miss why) {
    return new NewRow(row, wanted, mark, why, envelope);
  }

  NewRow at(int line) {
    return new NewRow(new Row(line, row.cells()), wanted, mark, heldBack, envelope);
  }
}
