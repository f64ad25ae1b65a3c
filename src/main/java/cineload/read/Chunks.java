package cineload.read;

import cineload.read.stream.Cursor;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows in chunks of a bounded size, for a streaming split. */
public final class Chunks implements Iterator<List<Row>>, Closeable {
  private final Cursor<Row> rows;
  private final int size;
  private @Nullable Row ahead;

  Chunks(Cursor<Row> rows, int size) throws IOException {
    this.rows = rows;
    this.size = size;
    ahead = rows.next();
  }

  @Override
  public boolean hasNext() {
    return ahead != null;
  }

  @Override
  public List<Row> next() {
    List<Row> chunk = new ArrayList<>();
    try {
      for (; ahead != null && chunk.size() < size; ahead = rows.next()) {
        chunk.add(ahead);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return chunk;
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
