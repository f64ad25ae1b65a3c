package cineload.read.text;

import static java.util.Objects.requireNonNull;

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
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;

/** A format of delimited text: its separator, its quoting and whether its cells are padded. */
public record DelimitedText(String separator, Quotes quotes, boolean padded) {
  /** A comma that cannot be part of a title, unlike those in "I, Robot" and "20,000 Leagues". */
  private static final Pattern SEPARATING_COMMA = Pattern.compile(",(?! |\\d{3}\\b|$)|, \\d{4}\\b");

  /** What a quotation mark means. */
  public enum Quotes {
    /** Quotes enclose a cell, which may span lines. */
    STRICT,
    /** Text may follow a closing quote. No cell may span lines, as that could swallow rows. */
    STRAY,
    /** Quotes are ordinary characters. */
    NONE
  }

  public DelimitedText with(Quotes other) {
    return new DelimitedText(separator, other, padded);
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

  /** Whether the whole file can be parsed in this format. */
  public boolean reads(TextFile file) throws IOException {
    try (Cursor<Line> lines = open(file)) {
      while (lines.next() != null) {}
      return true;
    } catch (Problem strayQuote) {
      return false;
    }
  }

  public Cursor<Line> open(TextFile file) throws IOException {
    TextReader text = file.open();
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

  /** Whether the separator occurs in the text, not counting commas that could be in a title. */
  public boolean separates(String text) {
    return separator.equals(",") ? SEPARATING_COMMA.matcher(text).find() : text.contains(separator);
  }

  /** Splits a row that a spreadsheet quoted as one cell, if the result fits the table's width. */
  public Line unwrapped(Line line, int width) {
    if (line.width() != 1 || !separates(line.cell(0))) {
      return line;
    }
    try (Cursor<Line> inside = lines(new StringReader(line.cells().get(0)), number -> {})) {
      List<String> cells = requireNonNull(inside.next()).cells();
      boolean fits =
          (cells.size() == width && line.cells().size() == 1) || (cells.size() > 2 && width > 2);
      return fits && inside.next() == null ? new Line(line.number(), cells) : line;
    } catch (IOException | Problem noRow) {
      return line;
    }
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
