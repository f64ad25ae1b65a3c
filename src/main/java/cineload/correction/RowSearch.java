package cineload.correction;

import static java.util.stream.Collectors.joining;

import cineload.db.Paging;
import cineload.film.Film;
import cineload.imports.Entries;
import cineload.imports.Entry;
import cineload.imports.Import;
import cineload.imports.RowFilter;
import cineload.imports.RowSet;
import cineload.title.Spelling;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The rows of one file's lists that pass a filter and hold some words, in their cells or their
 * film. They are in the order of their imports and lines.
 */
public record RowSearch(Entries entries, List<Import> lists, RowFilter filter, String words) {
  /**
   * A page of rows.
   *
   * @param earlier the rows of the page before, the nearest first
   * @param next the first row of the page after
   */
  public record Page(List<Entry> rows, List<Entry> earlier, Optional<Entry> next) {}

  public Page from(int importId, int line, int size) {
    List<Entry> rows = rows(importId, line, size + 1).toList();
    return new Page(
        rows.stream().limit(size).toList(),
        beside(importId, line, true, size).toList(),
        rows.stream().skip(size).findFirst());
  }

  /** They are read as they are taken, a chunk at a time, since a row may be large. */
  public Stream<Entry> rows(int importId, int line, int size) {
    return beside(importId, line, false, size);
  }

  /** How many rows pass the filter, whatever their words. */
  public int count() {
    return lists.stream().mapToInt(of -> entries.count(passing(RowSet.of(of.id())))).sum();
  }

  private RowSet passing(RowSet rows) {
    return filter.of(rows, lists.stream().map(Import::id).toList());
  }

  private Stream<Entry> beside(int importId, int line, boolean before, int limit) {
    List<String> wanted =
        Stream.of(words.split("\\s+", -1))
            .map(Spelling::letters)
            .filter(word -> !word.isEmpty())
            .toList();
    int edge = before ? Integer.MAX_VALUE : 0;
    return lists.stream()
        .filter(of -> before ? of.id() <= importId : of.id() >= importId)
        .sorted(Comparator.comparingInt(of -> before ? -of.id() : of.id()))
        .flatMap(
            of ->
                inList(
                    of,
                    of.id() == importId ? line : edge,
                    before,
                    wanted.isEmpty() ? limit : Integer.MAX_VALUE))
        .filter(entry -> wanted.isEmpty() || wanted.stream().allMatch(text(entry)::contains))
        .limit(limit);
  }

  private Stream<Entry> inList(Import of, int line, boolean before, int limit) {
    int size = Math.max(1, Math.min(of.layout().chunkRows(), limit));
    return Paging.<Entry>after(
            last -> {
              Optional<Integer> reached = last.map(entry -> entry.row().line());
              RowSet rows =
                  before
                      ? RowSet.between(of.id(), 0, reached.orElse(line) - 1)
                      : RowSet.between(of.id(), reached.orElse(line - 1), Integer.MAX_VALUE);
              return entries.first(passing(rows), before, size);
            })
        .flatMap(List::stream);
  }

  private static String text(Entry entry) {
    return Stream.concat(
            entry.row().cells().values().stream(), Stream.ofNullable(entry.film()).map(Film::title))
        .map(Spelling::letters)
        .collect(joining(" "));
  }
}
