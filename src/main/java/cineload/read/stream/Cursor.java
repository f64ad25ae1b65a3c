package cineload.read.stream;

import java.io.Closeable;
import java.io.IOException;
import java.util.function.Function;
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

  /** Starts a pass over the items. */
  @FunctionalInterface
  interface Opener<T> {
    Cursor<T> open() throws IOException;
  }

  default <R> Cursor<R> map(Function<T, R> change) {
    return of(
        () -> {
          T item = next();
          return item == null ? null : change.apply(item);
        },
        this);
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
