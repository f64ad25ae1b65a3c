package cineload.output;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import cineload.correction.MissesFiles;
import cineload.correction.RowCheck;
import cineload.db.Paging;
import cineload.film.Episode;
import cineload.imports.Entries;
import cineload.imports.Entry;
import cineload.imports.Import;
import cineload.imports.Versions;
import cineload.library.CsvWriter;
import cineload.library.ReadAhead;
import cineload.library.Sheet;
import cineload.match.Status;
import cineload.movie.FilmColumn;
import cineload.read.Layout;
import cineload.read.Row;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables of an import's result, misses and changes files. */
public final class ImportSheets {
  private static final String STATUS = "omdb_status";
  private static final String REASON = "omdb_reason";

  /** Reading a chunk of rows takes longer than writing it. */
  private static final int CHUNKS_AT_ONCE = 3;

  private ImportSheets() {}

  /**
   * The columns of a table with a row for each entry: the user's own, and then those that are
   * added.
   */
  public record EntryColumns(
      List<String> own, List<String> added, BiConsumer<Entry, List<@Nullable Object>> addCells) {
    List<String> header() {
      return Stream.concat(own.stream().map(Sheet::heading), added.stream()).toList();
    }

    List<@Nullable Object> cells(Entry entry) {
      List<@Nullable Object> cells = new ArrayList<>(own.size() + added.size());
      own.forEach(column -> cells.add(entry.row().cell(column)));
      addCells.accept(entry, cells);
      return cells;
    }

    /** Each call of the supplier gives the next chunk, and an empty one at the end. */
    public Sheet sheet(Supplier<List<Entry>> chunks) {
      return new Sheet(header(), () -> chunks.get().stream().map(this::cells).toList());
    }
  }

  /** Every row of an import, with its film. */
  public static Sheet result(Import of, Entries entries) {
    return resultColumns(of.layout()).sheet(rows(of, entries));
  }

  /** Writes both tables in one pass over the rows, and returns how many rows had each status. */
  static Map<Status, Long> writeResultAndMisses(
      Import of, Entries entries, OutputStream resultFile, OutputStream missesFile)
      throws IOException {
    EntryColumns ofResult = resultColumns(of.layout());
    EntryColumns ofMisses = missColumns(of);
    CsvWriter result = CsvWriter.withBom(',', resultFile);
    CsvWriter misses = CsvWriter.withBom(',', missesFile);
    result.write(ofResult.header());
    misses.write(ofMisses.header());
    Map<Status, Long> written = new EnumMap<>(Status.class);
    for (Entry row : ReadAhead.items(rows(of, entries))) {
      written.merge(row.status(), 1L, Long::sum);
      result.write(ofResult.cells(row));
      if (Entries.MISSES.contains(row.status())) {
        misses.write(ofMisses.cells(row));
      }
    }
    result.flush();
    misses.flush();
    return written;
  }

  /** Supplies an import's rows a chunk at a time, and an empty chunk at the end. */
  private static Supplier<List<Entry>> rows(Import of, Entries entries) {
    return ReadAhead.sideBySide(
        entries.lineChunks(of).iterator(),
        lines -> entries.from(of.id(), lines.get(0), lines.size()),
        ForkJoinPool.commonPool(),
        CHUNKS_AT_ONCE);
  }

  public static EntryColumns resultColumns(Layout layout) {
    List<String> added = new ArrayList<>(List.of(STATUS, REASON));
    FilmColumn.ALL.forEach(column -> added.add(column.heading()));
    Collections.addAll(added, "omdb_episode_id", "omdb_episode_name", "omdb_match", Row.LINE);
    return new EntryColumns(
        layout.header(),
        added,
        (entry, cells) -> {
          cells.add(entry.status().reported().word());
          cells.add(entry.reason());
          cells.addAll(filmCells(entry));
          Episode episode = requireNonNullElse(entry.episode(), Episode.NONE);
          Collections.addAll(
              cells,
              episode.imdbId(),
              episode.name(),
              entry.grade() == null ? null : entry.grade().word(),
              entry.row().line());
        });
  }

  /** A series has no season or episode number, so these columns show the episode of the row. */
  private static List<@Nullable Object> filmCells(Entry entry) {
    List<@Nullable Object> cells = FilmColumn.cells(entry.film());
    if (entry.episode() != null) {
      cells.set(FilmColumn.ALL.indexOf(FilmColumn.SEASON), entry.episode().season());
      cells.set(FilmColumn.ALL.indexOf(FilmColumn.EPISODE), entry.episode().number());
    }
    return cells;
  }

  /** The rows that did not load, with a column for the user's correction. */
  public static Sheet misses(Import of, Entries entries) {
    return missColumns(of).sheet(oneByOne(entries.missChunks(of)));
  }

  private static EntryColumns missColumns(Import of) {
    return new EntryColumns(
        of.layout().header(),
        List.of(
            Row.IMPORT,
            Row.LINE,
            STATUS,
            REASON,
            MissesFiles.CANDIDATES,
            MissesFiles.ID,
            Row.CHECK),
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
                RowCheck.of(of, entry).text()));
  }

  /** The films that a version of a list has added, and then those that it has removed. */
  public static Sheet changes(Import earlier, Import later, Versions versions) {
    return new Sheet(
        List.of(
            "omdb_change",
            FilmColumn.ID.heading(),
            FilmColumn.TITLE.heading(),
            FilmColumn.YEAR.heading()),
        oneByOne(
            Stream.concat(
                onlyIn(later, earlier, "added", versions),
                onlyIn(earlier, later, "removed", versions))));
  }

  private static Stream<List<List<@Nullable Object>>> onlyIn(
      Import has, Import lacks, String change, Versions versions) {
    return Paging.<Versions.ListedFilm>after(
            last -> versions.onlyIn(has, lacks, last.map(Versions.ListedFilm::line).orElse(0)))
        .map(chunk -> chunk.stream().map(film -> changeCells(change, film)).toList());
  }

  private static List<@Nullable Object> changeCells(String change, Versions.ListedFilm film) {
    return Arrays.asList(change, film.imdbId(), film.title(), film.year());
  }

  /** Supplies the next chunk at each call, and an empty one at the end. */
  private static <T> Supplier<List<T>> oneByOne(Stream<List<T>> chunks) {
    Iterator<List<T>> rest = chunks.iterator();
    return () -> rest.hasNext() ? rest.next() : List.of();
  }
}
