package cineload.read.html;

import cineload.read.stream.Limits;
import cineload.read.stream.SheetSpool;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.math.NumberUtils;

/** Builds one table of a page, cell by cell. A cell that spans rows is repeated in each row. */
final class HtmlTable {
  private record Span(String text, int lastRow) {}

  final SheetSpool spool;
  final CellText text = new CellText();
  private final Map<Integer, Span> spans = new HashMap<>();
  private String link = "";
  private boolean inCell;
  private int row = 1;
  private int column;
  private int rowSpan;
  private int columnSpan;
  private int headings;
  private int cells;
  private boolean labelled;
  private boolean wide;

  HtmlTable(SheetSpool spool) {
    this.spool = spool;
  }

  void startCell(boolean heading, UnaryOperator<String> attributes) {
    endCell();
    while (spans.containsKey(column) && column < Limits.COLUMNS) {
      column++;
    }
    rowSpan = Math.min(NumberUtils.toInt(attributes.apply("rowspan")), 100_000);
    columnSpan = Math.min(NumberUtils.toInt(attributes.apply("colspan")), Limits.COLUMNS);
    headings += heading ? 1 : 0;
    cells++;
    inCell = true;
  }

  void link(String imdbId) {
    link = inCell && link.isEmpty() ? " https://www.imdb.com/title/" + imdbId + "/" : link;
  }

  void endCell() {
    String cell = (text.take() + link).strip();
    if (inCell) {
      spool.cell(column, cell);
      int end = Math.min(column + Math.max(1, columnSpan), Limits.COLUMNS);
      for (int covered = column; rowSpan > 1 && covered < end; covered++) {
        spans.put(covered, new Span(covered == column ? cell : "", row + rowSpan - 1));
      }
      column = end;
    }
    inCell = false;
    link = "";
  }

  void endRow() throws IOException {
    endCell();
    if (cells > 0) {
      spans.forEach((index, span) -> spool.cell(index, span.text));
      spans.values().removeIf(span -> span.lastRow <= row);
      spool.endRow(row++);
      labelled |= cells == 2 && headings == 1;
      wide |= cells > 2 || headings > 1;
    }
    column = 0;
    cells = 0;
    headings = 0;
  }

  /** False for a single row, and for a table of labels and values such as an infobox. */
  boolean mayBeList() {
    return row > 2 && (wide || !labelled);
  }
}
