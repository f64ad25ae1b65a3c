package cineload.read;

import static java.util.Objects.requireNonNullElse;

import cineload.problem.Problem;
import cineload.title.TitleStyle;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.lang3.StringUtils;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads xlsx workbooks, each sheet as a table. */
final class Workbooks {
  private static final Pattern FORMAT_LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^\\]]*\\]|\\\\.");

  private Workbooks() {}

  /** The names of the sheets that a person sees. */
  static List<String> sheets(Path file) throws IOException {
    checkSize(file);
    try (ReadableWorkbook workbook = open(file)) {
      return workbook
          .getSheets()
          .filter(
              sheet ->
                  sheet.getVisibility() != SheetVisibility.HIDDEN
                      && sheet.getVisibility() != SheetVisibility.VERY_HIDDEN)
          .map(Sheet::getName)
          .toList();
    }
  }

  /** A sheet as a table. In a workbook of several, only a header shows that it lists films. */
  static Table table(Path file, String sheet, boolean alone, ColumnChoice choice)
      throws IOException {
    List<Line> head;
    try (Cursor<Line> lines = lines(file, sheet)) {
      head = Line.head(lines);
    }
    if (head.isEmpty()) {
      throw new Problem(Problem.Cause.NO_LIST, "The sheet is empty.");
    }
    Optional<Header> found = Header.find(head, choice);
    if (found.isEmpty() && !alone && !choice.isByNumber()) {
      throw Headless.noFilmColumn(head.get(0).cells());
    }
    Header header = found.orElseGet(() -> Headless.infer(head, choice));
    return new Table(
        "xlsx, sheet \"" + sheet + "\", " + header.describe(),
        TitleStyle.CELL,
        header.names(),
        () -> header.rows(lines(file, sheet)));
  }

  static boolean isEmpty(Path file, String sheet) throws IOException {
    try (Cursor<Line> lines = lines(file, sheet)) {
      return Line.head(lines).isEmpty();
    }
  }

  private static Cursor<Line> lines(Path file, String sheet) throws IOException {
    ReadableWorkbook workbook = open(file);
    var rows = workbook.findSheet(sheet).orElseThrow().openStream().iterator();
    return Cursor.of(
        () -> {
          try {
            if (!rows.hasNext()) {
              return null;
            }
            var row = rows.next();
            return new Line(row.getRowNum(), row.stream().map(Workbooks::text).toList());
          } catch (RuntimeException e) {
            throw damaged(e);
          }
        },
        workbook);
  }

  private static ReadableWorkbook open(Path file) throws IOException {
    try {
      return new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true));
    } catch (ExcelReaderException e) {
      throw damaged(e);
    }
  }

  private static Problem damaged(RuntimeException e) {
    return Problem.badFile("The workbook is damaged: " + Problem.describe(e));
  }

  private static String text(@Nullable Cell cell) {
    if (cell == null || cell.getValue() == null || cell.getType() == CellType.ERROR) {
      return "";
    }
    if (!(cell.getValue() instanceof BigDecimal number)) {
      return cell.getValue().toString();
    }
    if (cell.getType() == CellType.NUMBER && isDate(cell)) {
      return cell.asDate().toString().replace("T00:00", "");
    }
    // A spreadsheet shows 15 digits; the rest is the noise of binary fractions.
    BigDecimal shown = number.round(new MathContext(15)).stripTrailingZeros();
    return Math.abs(shown.scale()) > 30 ? shown.toString() : shown.toPlainString();
  }

  private static boolean isDate(Cell cell) {
    int builtIn = requireNonNullElse(cell.getDataFormatId(), 0);
    String format = requireNonNullElse(cell.getDataFormatString(), "");
    return (builtIn >= 14 && builtIn <= 17)
        || builtIn == 22
        || StringUtils.containsAny(FORMAT_LITERALS.matcher(format).replaceAll(""), "ydYD");
  }

  /** Sheets are streamed, but shared text and any one cell are held in memory. */
  private static void checkSize(Path file) throws IOException {
    long limit = Limits.unpackedBytes(Files.size(file));
    try (ZipFile zip = new ZipFile(file.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (entry.getName().endsWith(".xml")) {
          boolean streamed = entry.getName().contains("worksheets/");
          try (InputStream in = zip.getInputStream(entry)) {
            limit -=
                Limits.copy(
                    in,
                    new CellGauge(),
                    streamed ? limit : Math.min(limit, Limits.WORKBOOK_TEXT_BYTES),
                    streamed ? "The unpacked workbook" : "The text of the workbook");
          }
        }
      }
    }
  }

  /** Refuses XML with more text between two tags than a row may hold. */
  private static final class CellGauge extends OutputStream {
    private int run;

    @Override
    public void write(int next) {
      run = next == '<' ? 0 : run + 1;
      if (run > 4 * Limits.ROW_CHARS) {
        throw Problem.badFile(
            "A cell is longer than the limit of " + Limits.ROW_CHARS + " characters.");
      }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      for (int i = 0; i < length; i++) {
        write(bytes[offset + i]);
      }
    }
  }
}
