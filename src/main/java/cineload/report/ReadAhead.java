package cineload.report;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads each page on another thread while the one before it is being written. */
final class ReadAhead<T> implements Supplier<List<T>> {
  private final Supplier<List<T>> pages;
  private @Nullable CompletableFuture<List<T>> ahead;

  ReadAhead(Supplier<List<T>> pages) {
    this.pages = pages;
  }

  @Override
  public List<T> get() {
    List<T> page = ahead == null ? pages.get() : ahead.join();
    ahead = page.isEmpty() ? null : CompletableFuture.supplyAsync(pages);
    return page;
  }
}
