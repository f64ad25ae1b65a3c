package cineload.read;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows in pages of a bounded size, for a streaming split. */
public final class Pages implements Iterator<List<Row>>, Closeable {
  private final Cursor<Row> rows;
  private final int size;
  private @Nullable Row ahead;

  Pages(Cursor<Row> rows, int size) throws IOException {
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
    List<Row> page = new ArrayList<>();
    try {
      for (; ahead != null && page.size() < size; ahead = rows.next()) {
        page.add(ahead);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return page;
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
