package cineload.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Writes rows as CSV in which no cell runs as a formula. */
public final class CsvWriter {
  /** Without a byte order mark, Excel misreads UTF-8. */
  private static final char BOM = '\uFEFF';

  private final StringBuilder line = new StringBuilder();
  private final CSVFormat format;
  private final Writer text;

  CsvWriter(char delimiter, OutputStream out) {
    format = CSVFormat.DEFAULT.builder().setDelimiter(delimiter).get();
    text = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
  }

  /** Begins with a byte order mark, for a file that may be opened in a spreadsheet. */
  public static CsvWriter withBom(char delimiter, OutputStream out) throws IOException {
    CsvWriter csv = new CsvWriter(delimiter, out);
    csv.text.write(BOM);
    return csv;
  }

  /** The line is built in memory first, because a writer takes a lock for each cell. */
  public void write(List<? extends @Nullable Object> cells) throws IOException {
    line.setLength(0);
    format.printRecord(line, Formulas.disarm(cells).toArray());
    text.append(line);
  }

  public void flush() throws IOException {
    text.flush();
  }
}
