package cineload.read.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A sheet that is written to disk cell by cell, and then read as lines. A row that exceeds a limit
 * is cut just past the limit, so that the file is refused later only if this sheet lists films.
 */
public final class SheetSpool {
  private static final int WAITING_BYTES = 1 << 16;

  private final String name;
  private final ScratchFolder scratch;
  private final SizeBudget budget;
  private final Map<Integer, String> row = new HashMap<>();
  private int width;
  private int length;
  private final ByteArrayOutputStream waiting = new ByteArrayOutputStream();
  private final DataOutputStream out = new DataOutputStream(waiting);
  private @Nullable Path file;

  SheetSpool(String name, ScratchFolder scratch, SizeBudget budget) {
    this.name = name;
    this.scratch = scratch;
    this.budget = budget;
  }

  /** Sets a cell of the current row. Columns count from 0. */
  public void cell(int column, String text) {
    int index = Math.min(column, Limits.COLUMNS);
    width = Math.max(width, index + 1);
    if (!text.isEmpty() && length <= Limits.ROW_CHARS) {
      row.put(index, text);
      length += text.length();
    }
  }

  public void endRow(int number) throws IOException {
    endRows(number, 1);
  }

  /** Ends the current row and writes it {@code count} times, numbered from {@code first}. */
  public void endRows(int first, int count) throws IOException {
    if (!new Line(first, List.copyOf(row.values())).isBlank()) {
      budget.spend((8L + length + 6L * row.size()) * count);
      for (int i = 0; i < count; i++) {
        write(first + i);
      }
    }
    row.clear();
    width = 0;
    length = 0;
  }

  private void write(int number) throws IOException {
    out.writeInt(number);
    out.writeShort(width);
    out.writeShort(row.size());
    for (Map.Entry<Integer, String> cell : row.entrySet()) {
      byte[] text = cell.getValue().getBytes(UTF_8);
      out.writeShort(cell.getKey());
      out.writeInt(text.length);
      out.write(text);
    }
    if (waiting.size() > WAITING_BYTES) {
      flush();
    }
  }

  private void flush() throws IOException {
    if (waiting.size() > 0) {
      file = file == null ? scratch.newFile() : file;
      Files.write(file, waiting.toByteArray(), StandardOpenOption.APPEND);
      waiting.reset();
    }
  }

  /** Ends the sheet and returns its lines, unless it is empty. */
  public Optional<LineSource> finish() throws IOException {
    flush();
    return Optional.ofNullable(file).map(path -> new LineSource(name, () -> open(path)));
  }

  private static Cursor<Line> open(Path file) throws IOException {
    DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)));
    return Cursor.of(() -> in.available() > 0 ? read(in) : null, in);
  }

  private static Line read(DataInputStream in) throws IOException {
    int number = in.readInt();
    List<String> cells = new ArrayList<>(Collections.nCopies(in.readShort(), ""));
    for (int filled = in.readShort(); filled > 0; filled--) {
      cells.set(in.readShort(), new String(in.readNBytes(in.readInt()), UTF_8));
    }
    return new Line(number, cells);
  }
}
