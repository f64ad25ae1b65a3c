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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The rows of one file's lists that pass a filter and have the search words in their cells or their
 * film's title. They are ordered by import and line.
 */
public record RowSearch(Entries entries, List<Import> lists, RowFilter filter, String words) {
  /**
   * A page of rows.
   *
   * @param count how many rows pass the filter, whatever their words
   * @param earlier the rows of the page before, the nearest first
   * @param next the first row of the page after
   */
  public record Page(int count, List<Entry> rows, List<Entry> earlier, Optional<Entry> next) {}

  /** The page that starts at a line. The filter is applied once, because that reads every row. */
  public Page from(int importId, int line, int size) {
    int count = 0;
    List<Entry> earlier = new ArrayList<>();
    List<Entry> later = new ArrayList<>();
    for (Import of : lists) {
      int[] lines =
          RowSet.halves(of)
              .map(half -> entries.lines(passing(half)))
              .flatMapToInt(half -> half)
              .toArray();
      count += lines.length;
      int before =
          (int)
              IntStream.of(lines)
                  .filter(each -> of.id() < importId || (of.id() == importId && each < line))
                  .count();
      earlier.addAll(
          0, read(of, IntStream.range(0, before).map(back -> lines[before - 1 - back]), size));
      later.addAll(read(of, IntStream.of(lines).skip(before), size + 1 - later.size()));
    }
    return new Page(
        count,
        later.stream().limit(size).toList(),
        earlier.stream().limit(size).toList(),
        later.stream().skip(size).findFirst());
  }

  /** The first rows at these lines that hold the words. */
  private List<Entry> read(Import of, IntStream lines, int limit) {
    List<Entry> found = new ArrayList<>();
    PrimitiveIterator.OfInt left = lines.iterator();
    while (left.hasNext() && found.size() < limit) {
      List<Integer> chunk = new ArrayList<>();
      while (left.hasNext() && chunk.size() < chunkSize(of, limit)) {
        chunk.add(left.next());
      }
      Map<Integer, Entry> rows = entries.at(of.id(), chunk);
      chunk.stream()
          .flatMap(each -> Stream.ofNullable(rows.get(each)))
          .filter(holdsWords())
          .limit(limit - found.size())
          .forEach(found::add);
    }
    return found;
  }

  /** The rows from a line on. They are read lazily in chunks, since a row may be large. */
  public Stream<Entry> rows(int importId, int line, int limit) {
    return lists.stream()
        .filter(of -> of.id() >= importId)
        .flatMap(
            of ->
                Paging.<Entry>after(
                    last -> {
                      int after =
                          last.map(entry -> entry.row().line())
                              .orElse(of.id() == importId ? line - 1 : 0);
                      return entries.first(
                          passing(RowSet.between(of.id(), after, Integer.MAX_VALUE)),
                          chunkSize(of, limit));
                    }))
        .flatMap(List::stream)
        .filter(holdsWords())
        .limit(limit);
  }

  /** How many rows pass the filter, whatever their words. */
  public int count() {
    return lists.stream().mapToInt(of -> entries.count(passing(RowSet.of(of.id())))).sum();
  }

  private int chunkSize(Import of, int limit) {
    return Math.max(
        1, Math.min(of.layout().chunkRows(), words.isBlank() ? limit : Integer.MAX_VALUE));
  }

  private RowSet passing(RowSet rows) {
    return filter.of(rows, lists.stream().map(Import::id).toList());
  }

  private Predicate<Entry> holdsWords() {
    List<String> wanted =
        Stream.of(StringUtils.split(words))
            .map(word -> StringUtils.defaultIfEmpty(Spelling.letters(word), word))
            .toList();
    return entry -> wanted.isEmpty() || wanted.stream().allMatch(text(entry)::contains);
  }

  private static String text(Entry entry) {
    return Stream.concat(
            entry.row().cells().values().stream(), Stream.ofNullable(entry.film()).map(Film::title))
        .map(text -> Spelling.letters(text) + " " + text)
        .collect(joining(" "));
  }
}
