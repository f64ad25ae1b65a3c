package cineload.read;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads the items of a file one at a time. */
public interface Cursor<T> extends Closeable {
  /** The next item, or null at the end. */
  @Nullable T next() throws IOException;

  /** A source of items that ends with null. */
  @FunctionalInterface
  interface Step<T> {
    @Nullable T next() throws IOException;
  }

  static <T> Cursor<T> of(Step<T> step, Closeable resource) {
    return new Cursor<>() {
      @Override
      public @Nullable T next() throws IOException {
        return step.next();
      }

      @Override
      public void close() throws IOException {
        resource.close();
      }
    };
  }
}
