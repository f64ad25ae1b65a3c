package cineload.read;

import cineload.title.Spelling;
import java.io.IOException;
import java.io.LineNumberReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The cells of one line, or of one row of a sheet, before columns have names. */
record Line(int number, List<String> cells) {
  /** The lines of a text file, each as a single cell. */
  static Cursor<Line> open(Path file) throws IOException {
    Text text = new Text(file);
    LineNumberReader lines = new LineNumberReader(text);
    return Cursor.of(
        () -> {
          int number = lines.getLineNumber() + 1;
          text.startRow(number);
          String line = lines.readLine();
          return line == null ? null : new Line(number, List.of(line));
        },
        lines);
  }

  /** The first lines that are not blank. */
  static List<Line> head(Cursor<Line> lines) throws IOException {
    List<Line> head = new ArrayList<>();
    for (Line line = lines.next(); line != null; line = lines.next()) {
      if (!line.isBlank() && head.add(line) && head.size() == Limits.HEAD_LINES) {
        break;
      }
    }
    return head;
  }

  /** The cell without its padding; empty if the line is too short to have it. */
  String cell(int index) {
    return index < cells.size() ? cells.get(index).strip() : "";
  }

  boolean isBlank() {
    for (String cell : cells) {
      // A code fence comes along when a table is copied from a chat or a wiki.
      if (!cell.isBlank() && !cell.startsWith("```") && !Spelling.clean(cell).isEmpty()) {
        return false;
      }
    }
    return true;
  }

  /** How many cells there are, up to the last that holds something. */
  int width() {
    int width = cells.size();
    while (width > 0 && cells.get(width - 1).isBlank()) {
      width--;
    }
    return width;
  }
}
