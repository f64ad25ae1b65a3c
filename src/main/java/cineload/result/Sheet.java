package cineload.result;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import cineload.db.films.FilmColumn;
import cineload.db.films.Films;
import cineload.db.imports.Entries;
import cineload.db.imports.Entry;
import cineload.db.imports.Import;
import cineload.db.imports.Versions;
import cineload.film.Film;
import cineload.match.Status;
import cineload.read.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table to write out, read from the database a chunk at a time.
 *
 * @param chunks each call gives the next chunk of rows, and an empty one at the end
 */
public record Sheet(List<String> header, Supplier<List<List<@Nullable Object>>> chunks) {

  public static final String CHECK = "omdb_check";
  public static final String ID = "omdb_id";

  private static final String STATUS = "omdb_status";
  private static final String REASON = "omdb_reason";

  /** Every row of an import, with its film. */
  public static Sheet result(Import of, Entries entries) {
    List<String> added = new ArrayList<>(List.of(STATUS, REASON));
    added.addAll(filmHeadings());
    added.add(Row.LINE);
    return ofEntries(
        of,
        entries,
        Entries.ANY,
        added,
        (entry, cells) -> {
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
        entries,
        Entries.MISSES,
        List.of(Row.IMPORT, Row.LINE, STATUS, REASON, "omdb_candidates", ID, CHECK),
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
                entry.check()));
  }

  /** The films that a version of a list has added, and then those that it has removed. */
  public static Sheet changes(Import earlier, Import later, Versions versions) {
    Supplier<List<List<@Nullable Object>>> added = onlyIn(later, earlier, "added", versions);
    Supplier<List<List<@Nullable Object>>> removed = onlyIn(earlier, later, "removed", versions);
    return new Sheet(
        List.of("omdb_change", ID, FilmColumn.TITLE.heading(), FilmColumn.YEAR.heading()),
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

  public static Sheet catalogue(Films films) {
    AtomicReference<String> last = new AtomicReference<>("");
    return new Sheet(
        filmHeadings(),
        () -> {
          List<Film> chunk = films.after(requireNonNull(last.get()));
          chunk.forEach(film -> last.set(film.imdbId()));
          return chunk.stream().map(FilmColumn::cells).toList();
        });
  }

  /** The heading of a user's column, moved aside if it could be taken for one of cineload's. */
  public static String heading(String column) {
    return column.matches("(?i)(given_)*omdb_.*") ? "given_" + column : column;
  }

  private static List<String> filmHeadings() {
    return FilmColumn.ALL.stream().map(FilmColumn::heading).toList();
  }

  private static Sheet ofEntries(
      Import of,
      Entries entries,
      Set<Status> statuses,
      List<String> added,
      BiConsumer<Entry, List<@Nullable Object>> addCells) {
    List<String> own = of.layout().header();
    AtomicInteger last = new AtomicInteger();
    return new Sheet(
        Stream.concat(own.stream().map(Sheet::heading), added.stream()).toList(),
        () -> {
          List<List<@Nullable Object>> chunk = new ArrayList<>();
          for (Entry entry :
              entries.after(of.id(), last.get(), statuses, of.layout().chunkRows())) {
            List<@Nullable Object> cells = new ArrayList<>(own.size() + added.size());
            own.forEach(column -> cells.add(entry.row().cell(column)));
            addCells.accept(entry, cells);
            chunk.add(cells);
            last.set(entry.row().line());
          }
          return chunk;
        });
  }

  /** The rows. They can be read once. */
  @SuppressWarnings("StreamToIterable")
  Iterable<List<@Nullable Object>> rows() {
    return ReadAhead.of(chunks).flatMap(List::stream)::iterator;
  }
}
