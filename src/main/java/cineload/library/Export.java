package cineload.library;

import cineload.problem.Problem;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/** Writes a sheet in one of three formats. */
public final class Export {
  private static final int XLSX_ROWS = 1_048_576;
  private static final int XLSX_CELL_CHARS = 32_767;

  private Export() {}

  /** Writes CSV with a byte order mark, for a file that may be opened in a spreadsheet. */
  public static void csv(Sheet sheet, char delimiter, OutputStream out) throws IOException {
    write(sheet, CsvWriter.withBom(delimiter, out));
  }

  /** For standard output, where another program would take a BOM for part of the first heading. */
  public static void csvWithoutBom(Sheet sheet, char delimiter, OutputStream out)
      throws IOException {
    write(sheet, new CsvWriter(delimiter, out));
  }

  private static void write(Sheet sheet, CsvWriter csv) throws IOException {
    csv.write(sheet.header());
    for (List<@Nullable Object> row : sheet.rows()) {
      csv.write(row);
    }
    csv.flush();
  }

  public static void jsonLines(Sheet sheet, OutputStream out) throws IOException {
    JsonGenerator json = new ObjectMapper().createGenerator(out).setRootValueSeparator(null);
    for (List<@Nullable Object> row : sheet.rows()) {
      json.writeStartObject();
      for (int column = 0; column < row.size(); column++) {
        json.writePOJOField(sheet.header().get(column), row.get(column));
      }
      json.writeEndObject();
      json.writeRaw('\n');
    }
    json.flush();
  }

  public static void xlsx(Sheet sheet, OutputStream out) throws IOException {
    Workbook workbook = new Workbook(out, "cineload", "1.0");
    Worksheet films = workbook.newWorksheet("Films");
    writeRow(films, 0, sheet.header());
    int number = 1;
    for (List<@Nullable Object> row : sheet.rows()) {
      writeRow(films, number++, row);
      if (number % 1000 == 0) {
        films.flush();
      }
    }
    workbook.finish();
  }

  private static void writeRow(Worksheet sheet, int number, List<? extends @Nullable Object> row) {
    for (int column = 0; column < row.size(); column++) {
      String text = Objects.toString(row.get(column), "");
      if (number >= XLSX_ROWS || text.length() > XLSX_CELL_CHARS) {
        throw Problem.badFile(
            "Row %d does not fit: xlsx holds %d rows, and %d characters in a cell. Export as CSV."
                .formatted(number, XLSX_ROWS, XLSX_CELL_CHARS));
      }
      if (row.get(column) instanceof Number value) {
        sheet.value(number, column, value);
      } else if (!text.isEmpty()) {
        sheet.inlineString(number, column, text);
      }
    }
  }
}
