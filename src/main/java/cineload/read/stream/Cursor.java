package cineload.read.stream;

import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;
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

  /** Concatenates several cursors, opening only one at a time. */
  static <T> Cursor<T> joined(Iterator<Opener<T>> parts) {
    return new Cursor<>() {
      private Cursor<T> part = of(() -> null, () -> {});

      @Override
      public @Nullable T next() throws IOException {
        T item = part.next();
        for (; item == null && parts.hasNext(); item = part.next()) {
          part.close();
          part = parts.next().open();
        }
        return item;
      }

      @Override
      public void close() throws IOException {
        part.close();
      }
    };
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
