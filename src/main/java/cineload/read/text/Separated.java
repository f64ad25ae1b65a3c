package cineload.read.text;

import cineload.problem.Problem;
import cineload.read.stream.Cursor;
import cineload.read.stream.Line;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntConsumer;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;

/** One way to cut a text file into cells. */
public record Separated(String separator, Quotes quotes, boolean padded) {
  /** What a quotation mark means. */
  public enum Quotes {
    /** It encloses a cell, which may span lines. */
    STRICT,
    /** Text may follow it in the cell. No cell may then span lines, which could swallow rows. */
    STRAY,
    /** Nothing. */
    NONE
  }

  public Separated with(Quotes other) {
    return new Separated(separator, other, padded);
  }

  /** The first lines, as far as they can be read. */
  public List<Line> head(String text) throws IOException {
    Cursor<Line> lines = lines(new StringReader(text), line -> {});
    return Line.head(
        Cursor.of(
            () -> {
              try {
                return lines.next();
              } catch (Problem cutOffOrNotThisSeparator) {
                return null;
              }
            },
            lines));
  }

  /** Whether the whole file can be cut in this way. */
  public boolean reads(TextFile file) throws IOException {
    try (Cursor<Line> lines = open(file)) {
      while (lines.next() != null) {}
      return true;
    } catch (Problem strayQuote) {
      return false;
    }
  }

  public Cursor<Line> open(TextFile file) throws IOException {
    Text text = file.open();
    return lines(text, text::startRow);
  }

  private Cursor<Line> lines(Reader reader, IntConsumer rowStarts) throws IOException {
    CSVParser parser =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator)
            .setQuote(quotes == Quotes.NONE ? null : Character.valueOf('"'))
            .setTrailingData(quotes == Quotes.STRAY)
            .setIgnoreSurroundingSpaces(padded)
            .setIgnoreEmptyLines(false)
            .get()
            .parse(reader);
    Iterator<CSVRecord> records = parser.iterator();
    return Cursor.of(
        () -> {
          int number = (int) parser.getCurrentLineNumber() + 1;
          rowStarts.accept(number);
          try {
            return records.hasNext() ? checked(new Line(number, records.next().toList())) : null;
          } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CSVException) {
              throw unclosed(number);
            }
            throw e.getCause();
          }
        },
        parser);
  }

  private Line checked(Line line) {
    if (quotes == Quotes.STRAY
        && line.cells().stream().anyMatch(cell -> StringUtils.containsAny(cell, '\n', '\r'))) {
      throw unclosed(line.number());
    }
    return line;
  }

  private static Problem unclosed(int line) {
    return Problem.badLine(
        line, "a quoted cell is not closed. Inside quotes, write a quotation mark twice.");
  }

  /** A line that is one cell, without the quotes around it, if it has any. */
  public static Line unquoted(Line line) {
    String text = line.cells().get(0).strip();
    String inside = text.length() > 1 ? text.substring(1, text.length() - 1) : "";
    boolean quoted = text.equals('"' + inside + '"') && !inside.replace("\"\"", "").contains("\"");
    return quoted ? new Line(line.number(), List.of(inside.replace("\"\"", "\""))) : line;
  }

  public String describe() {
    return separator.equals("\t") ? "tab-separated" : "separated by \"" + separator + "\"";
  }
}
