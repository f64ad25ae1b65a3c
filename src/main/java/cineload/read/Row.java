package cineload.read;

import static java.util.stream.Collectors.joining;

import cineload.read.stream.Line;
import java.util.Map;
import java.util.TreeMap;

/**
 * A row of a list.
 *
 * @param line its line in the file; in a JSON array or a web page, its number from 1
 * @param cells the user's cells as given, by column name
 */
public record Row(int line, Map<String, String> cells) {
  /** A column in which a reader or a source can say why the row cannot be looked up. */
  public static final String PROBLEM = Line.PROBLEM;

  /** A list with both this column and {@link #LINE} is a misses file. */
  public static final String IMPORT = "omdb_import";

  public static final String LINE = "omdb_line";

  /** This column also marks a misses file. It records what a row originally asked for. */
  public static final String CHECK = "omdb_check";

  public String cell(String column) {
    return cells.getOrDefault(column, "");
  }

  /** A key that is equal for rows with the same cells, whatever their column order and line. */
  public String content() {
    return new TreeMap<>(cells)
        .entrySet().stream()
            .filter(cell -> !cell.getValue().isEmpty())
            .map(cell -> cell.getKey() + "\0" + cell.getValue())
            .collect(joining("\0"));
  }

  int length() {
    int length = 0;
    for (Map.Entry<String, String> cell : cells.entrySet()) {
      length += cell.getKey().length() + cell.getValue().length();
    }
    return length;
  }
}
