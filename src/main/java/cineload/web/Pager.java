package cineload.web;

import java.util.function.IntFunction;

/** The links to the pages before and after one page of a long list. An empty link leads nowhere. */
public record Pager(int page, int pages, int size, String previousLink, String nextLink) {
  /**
   * @param link gives the address of a page from its number
   */
  static Pager of(Call call, int count, int size, IntFunction<String> link) {
    int pages = Math.max(1, (count + size - 1) / size);
    int page = Math.max(1, Math.min(pages, call.number("page", 1)));
    return new Pager(
        page,
        pages,
        size,
        page > 1 ? link.apply(page - 1) : "",
        page < pages ? link.apply(page + 1) : "");
  }

  int offset() {
    return (page - 1) * size;
  }
}
