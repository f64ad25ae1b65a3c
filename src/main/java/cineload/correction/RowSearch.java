package cineload.correction;

import static java.util.stream.Collectors.joining;

import cineload.film.Film;
import cineload.imports.Entries;
import cineload.imports.Entry;
import cineload.imports.RowFilter;
import cineload.title.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The rows of an import that pass a filter and hold some words, in their cells or their film. */
public record RowSearch(Entries entries, int importId, RowFilter filter, String words) {
  private static final int CHUNK = 200;

  /** Some rows, and the lines from which the stretches before and after them begin. */
  public record Stretch(List<Entry> rows, OptionalInt previous, OptionalInt next) {}

  public Stretch from(int line, int size) {
    List<Entry> rows = rows(line, size + 1);
    List<Entry> before = beside(line, true, size);
    return new Stretch(
        rows.stream().limit(size).toList(),
        before.stream().mapToInt(entry -> entry.row().line()).min(),
        rows.stream().skip(size).mapToInt(entry -> entry.row().line()).findFirst());
  }

  public List<Entry> rows(int line, int size) {
    return beside(line, false, size);
  }

  private List<Entry> beside(int line, boolean before, int limit) {
    List<String> wanted =
        Stream.of(words.split("\\s+", -1))
            .map(Spelling::letters)
            .filter(word -> !word.isEmpty())
            .toList();
    List<Entry> found = new ArrayList<>();
    int from = line;
    while (found.size() < limit) {
      int size = wanted.isEmpty() ? limit : CHUNK;
      List<Entry> chunk =
          before
              ? entries.before(importId, from, filter, size)
              : entries.from(importId, from, filter, size);
      if (chunk.isEmpty()) {
        break;
      }
      chunk.stream()
          .filter(entry -> wanted.stream().allMatch(text(entry)::contains))
          .forEach(found::add);
      from = chunk.get(chunk.size() - 1).row().line() + (before ? 0 : 1);
    }
    return found.stream().limit(limit).toList();
  }

  private static String text(Entry entry) {
    return Stream.concat(
            entry.row().cells().values().stream(), Stream.ofNullable(entry.film()).map(Film::title))
        .map(Spelling::letters)
        .collect(joining(" "));
  }
}
