package cineload.intake;

import cineload.imports.Cells;
import cineload.imports.Import;
import cineload.title.Question;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A row as the route "row" sees it. What the row does not give is null. */
public record IncomingRow(
    int line,
    @Nullable String title,
    @Nullable Integer year,
    @Nullable String imdbId,
    Cells cells) {
  public static IncomingRow of(ParsedRow row, Import into) {
    Cells cells = new Cells(row.row(), into.layout().header());
    return row.wanted() instanceof Question question
        ? new IncomingRow(
            row.row().line(),
            StringUtils.defaultIfEmpty(question.title(), null),
            question.year(),
            question.imdbId(),
            cells)
        : new IncomingRow(row.row().line(), null, null, null, cells);
  }
}
