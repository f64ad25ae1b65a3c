package cineload.output;

import static java.util.stream.Collectors.joining;

import cineload.correction.MissesFiles;
import cineload.imports.Entries;
import cineload.imports.Entry;
import cineload.imports.Import;
import cineload.imports.RowFilter;
import cineload.imports.Versions;
import cineload.library.Sheet;
import cineload.movie.FilmColumn;
import cineload.read.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables of an import's result, misses and changes files. */
public final class ImportSheets {
  private static final String STATUS = "omdb_status";
  private static final String REASON = "omdb_reason";

  private ImportSheets() {}

  /** Every row of an import, with its film. */
  public static Sheet result(Import of, Entries entries) {
    return result(of, entries, entry -> {});
  }

  static Sheet result(Import of, Entries entries, Consumer<Entry> observer) {
    List<String> added = new ArrayList<>(List.of(STATUS, REASON));
    FilmColumn.ALL.forEach(column -> added.add(column.heading()));
    added.add(Row.LINE);
    return ofEntries(
        of,
        line -> entries.from(of.id(), line, RowFilter.ALL, of.layout().chunkRows()),
        added,
        (entry, cells) -> {
          observer.accept(entry);
          cells.add(entry.status().reported().word());
          cells.add(entry.reason());
          cells.addAll(FilmColumn.cells(entry.film()));
          cells.add(entry.row().line());
        });
  }

  /** The rows that did not load, with a column for the user's correction. */
  public static Sheet misses(Import of, Entries entries) {
    return ofEntries(
        of,
        line -> entries.missesFrom(of.id(), line, of.layout().chunkRows()),
        List.of(
            Row.IMPORT,
            Row.LINE,
            STATUS,
            REASON,
            "omdb_candidates",
            MissesFiles.ID,
            MissesFiles.CHECK),
        (entry, cells) ->
            Collections.addAll(
                cells,
                of.id(),
                entry.row().line(),
                entry.status().word(),
                entry.reason(),
                entry.candidates().stream()
                    .map(work -> work.imdbId() + " " + work.label())
                    .collect(joining(" | ")),
                "",
                MissesFiles.checks(of, entry).get(0)));
  }

  /** The films that a version of a list has added, and then those that it has removed. */
  public static Sheet changes(Import earlier, Import later, Versions versions) {
    Supplier<List<List<@Nullable Object>>> added = onlyIn(later, earlier, "added", versions);
    Supplier<List<List<@Nullable Object>>> removed = onlyIn(earlier, later, "removed", versions);
    return new Sheet(
        List.of(
            "omdb_change",
            FilmColumn.ID.heading(),
            FilmColumn.TITLE.heading(),
            FilmColumn.YEAR.heading()),
        () -> Optional.of(added.get()).filter(chunk -> !chunk.isEmpty()).orElseGet(removed));
  }

  private static Supplier<List<List<@Nullable Object>>> onlyIn(
      Import has, Import lacks, String change, Versions versions) {
    AtomicInteger last = new AtomicInteger();
    return () -> {
      List<Versions.Listed> chunk = versions.onlyIn(has, lacks, last.get());
      last.set(chunk.isEmpty() ? Integer.MAX_VALUE : chunk.get(chunk.size() - 1).line());
      return chunk.stream()
          .map(
              film ->
                  Arrays.<@Nullable Object>asList(change, film.imdbId(), film.title(), film.year()))
          .toList();
    };
  }

  private static Sheet ofEntries(
      Import of,
      IntFunction<List<Entry>> fromLine,
      List<String> added,
      BiConsumer<Entry, List<@Nullable Object>> addCells) {
    List<String> own = of.layout().header();
    AtomicInteger last = new AtomicInteger();
    return new Sheet(
        Stream.concat(own.stream().map(Sheet::heading), added.stream()).toList(),
        () -> {
          List<List<@Nullable Object>> chunk = new ArrayList<>();
          for (Entry entry : fromLine.apply(last.get() + 1)) {
            List<@Nullable Object> cells = new ArrayList<>(own.size() + added.size());
            own.forEach(column -> cells.add(entry.row().cell(column)));
            addCells.accept(entry, cells);
            chunk.add(cells);
            last.set(entry.row().line());
          }
          return chunk;
        });
  }
}
