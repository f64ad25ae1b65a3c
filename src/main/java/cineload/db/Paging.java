package cineload.db;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a long result a page at a time, each with a query of its own. */
public final class Paging {
  private Paging() {}

  /**
   * Streams the pages until one is empty. Each page after the first is read only when needed.
   *
   * @param query gives the page after an element, or the first page if there is none
   */
  public static <T> Stream<List<T>> after(Function<Optional<T>, List<T>> query) {
    return Stream.iterate(
        query.apply(Optional.empty()),
        page -> !page.isEmpty(),
        page -> query.apply(Optional.of(page.get(page.size() - 1))));
  }
}
