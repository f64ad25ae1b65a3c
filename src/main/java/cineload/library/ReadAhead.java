package cineload.library;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads each chunk on another thread while the one before it is being written. */
public final class ReadAhead<T> implements Supplier<List<T>> {
  private final Supplier<List<T>> chunks;
  private @Nullable CompletableFuture<List<T>> ahead;

  private ReadAhead(Supplier<List<T>> chunks) {
    this.chunks = chunks;
  }

  /** The chunks up to the first that is empty. */
  public static <T> Stream<List<T>> of(Supplier<List<T>> chunks) {
    return Stream.generate(new ReadAhead<>(chunks)).takeWhile(chunk -> !chunk.isEmpty());
  }

  /** The items of those chunks. They can be read once. */
  @SuppressWarnings("StreamToIterable")
  public static <T> Iterable<T> items(Supplier<List<T>> chunks) {
    return of(chunks).flatMap(List::stream)::iterator;
  }

  /**
   * Processes several chunks in parallel, and supplies the results in their original order. An
   * empty list marks the end.
   */
  public static <A, B> Supplier<List<B>> sideBySide(
      Iterator<List<A>> chunks, Function<List<A>, List<B>> work, Executor threads, int atOnce) {
    Deque<CompletableFuture<List<B>>> underWay = new ArrayDeque<>();
    return () -> {
      while (underWay.size() < atOnce && chunks.hasNext()) {
        List<A> chunk = chunks.next();
        underWay.add(CompletableFuture.supplyAsync(() -> work.apply(chunk), threads));
      }
      return underWay.isEmpty() ? List.of() : underWay.remove().join();
    };
  }

  @Override
  public List<T> get() {
    List<T> chunk = ahead == null ? chunks.get() : ahead.join();
    ahead = chunk.isEmpty() ? null : CompletableFuture.supplyAsync(chunks);
    return chunk;
  }
}
