package cineload.correction;

import static java.util.stream.Collectors.joining;

import cineload.db.Paging;
import cineload.film.Film;
import cineload.imports.Entries;
import cineload.imports.Entry;
import cineload.imports.Import;
import cineload.imports.RowFilter;
import cineload.title.Spelling;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The rows of an import that pass a filter and hold some words, in their cells or their film. */
public record RowSearch(Entries entries, Import of, RowFilter filter, String words) {

  /** Some rows, and the lines from which the stretches before and after them begin. */
  public record Stretch(List<Entry> rows, OptionalInt previous, OptionalInt next) {}

  public Stretch from(int line, int size) {
    List<Entry> rows = rows(line, size + 1).toList();
    return new Stretch(
        rows.stream().limit(size).toList(),
        beside(line, true, size).mapToInt(entry -> entry.row().line()).min(),
        rows.stream().skip(size).mapToInt(entry -> entry.row().line()).findFirst());
  }

  /** They are read as they are taken, a chunk at a time, since a row may be large. */
  public Stream<Entry> rows(int line, int size) {
    return beside(line, false, size);
  }

  private Stream<Entry> beside(int line, boolean before, int limit) {
    List<String> wanted =
        Stream.of(words.split("\\s+", -1))
            .map(Spelling::letters)
            .filter(word -> !word.isEmpty())
            .toList();
    int size =
        Math.max(
            1, Math.min(of.layout().chunkRows(), wanted.isEmpty() ? limit : Integer.MAX_VALUE));
    return Paging.<Entry>after(
            last ->
                before
                    ? entries.before(
                        of.id(), last.map(entry -> entry.row().line()).orElse(line), filter, size)
                    : entries.from(
                        of.id(),
                        last.map(entry -> entry.row().line() + 1).orElse(line),
                        filter,
                        size))
        .flatMap(List::stream)
        .filter(entry -> wanted.isEmpty() || wanted.stream().allMatch(text(entry)::contains))
        .limit(limit);
  }

  private static String text(Entry entry) {
    return Stream.concat(
            entry.row().cells().values().stream(), Stream.ofNullable(entry.film()).map(Film::title))
        .map(Spelling::letters)
        .collect(joining(" "));
  }
}
