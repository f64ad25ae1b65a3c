package cineload.read.stream;

import cineload.film.ImdbId;
import cineload.title.Spelling;
import cineload.title.Years;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The cells of one line, row or record, in any format.
 *
 * @param names the cells' names if the format has them, as JSON does; empty if a header names them
 */
public record Line(int number, List<String> names, List<String> cells) {
  /** The name of a cell that says why the line cannot be looked up. */
  public static final String PROBLEM = "cineload_problem";

  /** Lines that are kept to detect the header are cut to about this length, to save memory. */
  private static final int HEAD_LINE_CHARS = 20_000;

  private static final Pattern RULE = Pattern.compile("(?=[^-=─═]{0,9}[-=─═]{3})[-=+|: ─-╿]++");

  public Line(int number, List<String> cells) {
    this(number, List.of(), cells);
  }

  public static Line of(int number, Map<String, String> fields) {
    return new Line(number, List.copyOf(fields.keySet()), List.copyOf(fields.values()));
  }

  /** The first lines that are not blank. Huge lines after the first have their cells cut. */
  public static List<Line> head(Cursor<Line> lines) throws IOException {
    List<Line> head = new ArrayList<>();
    for (Line line = lines.next(); line != null; line = lines.next()) {
      if (!line.isBlank()
          && head.add(head.isEmpty() ? line : line.shortened())
          && head.size() == Limits.HEAD_LINES) {
        break;
      }
    }
    return head;
  }

  private Line shortened() {
    int share = Math.max(20, HEAD_LINE_CHARS / cells.size());
    return cells.stream().mapToInt(String::length).sum() <= HEAD_LINE_CHARS
        ? this
        : new Line(
            number, names, cells.stream().map(cell -> StringUtils.left(cell, share)).toList());
  }

  /** A copy of this line with one more named cell. */
  public Line with(String name, String cell) {
    return new Line(
        number,
        Stream.concat(names.stream(), Stream.of(name)).toList(),
        Stream.concat(cells.stream(), Stream.of(cell)).toList());
  }

  /** Adds the year or decade of the heading above the line, unless the line has a year or id. */
  public Line under(String period) {
    return period.isEmpty()
            || names.size() != cells.size()
            || cells.stream().anyMatch(Line::hasYearOrId)
        ? this
        : with("Heading", period);
  }

  private static boolean hasYearOrId(String cell) {
    return Years.inCell(cell).isPresent() || ImdbId.find(cell).isPresent();
  }

  /** The cell without its padding; empty if the line is too short to have it. */
  public String cell(int index) {
    return index < cells.size() ? cells.get(index).strip() : "";
  }

  /** Whether the line holds nothing, or only a rule of a drawn table. */
  public boolean isBlank() {
    for (String cell : cells) {
      if (!isBlank(cell)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isBlank(String cell) {
    // A code fence comes along when a table is copied from a chat or a wiki.
    return cell.isBlank()
        || (!Character.isLetterOrDigit(cell.charAt(0))
            && (cell.startsWith("```")
                || RULE.matcher(cell).matches()
                || Spelling.clean(cell).isEmpty()));
  }

  /** How many cells there are, up to the last that holds something. */
  public int width() {
    int width = cells.size();
    while (width > 0 && cells.get(width - 1).isBlank()) {
      width--;
    }
    return width;
  }
}
