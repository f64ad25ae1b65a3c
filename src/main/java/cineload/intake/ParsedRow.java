package cineload.intake;

import cineload.imports.HistoryColumns;
import cineload.imports.MessageMetadata;
import cineload.match.Verdict;
import cineload.read.Row;
import cineload.title.Wanted;
import org.jspecify.annotations.Nullable;

/**
 * A row on its way into the database, with what it asks for.
 *
 * @param heldBack why it is not looked up; null unless the route "row" dropped it or failed
 */
public record ParsedRow(
    Row row,
    Wanted wanted,
    HistoryColumns history,
    Verdict.@Nullable Miss heldBack,
    MessageMetadata metadata) {
  public ParsedRow holdBack(Verdict.Miss why) {
    return new ParsedRow(row, wanted, history, why, metadata);
  }

  ParsedRow at(int line) {
    return new ParsedRow(new Row(line, row.cells()), wanted, history, heldBack, metadata);
  }
}
