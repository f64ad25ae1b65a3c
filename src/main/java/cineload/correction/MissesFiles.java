package cineload.correction;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import cineload.db.Hash;
import cineload.imports.Affected;
import cineload.imports.Entries;
import cineload.imports.Entry;
import cineload.imports.Import;
import cineload.library.Formulas;
import cineload.library.Sheet;
import cineload.problem.Problem;
import cineload.read.Chunks;
import cineload.read.Listing;
import cineload.read.Row;
import cineload.title.Question;
import cineload.title.Wanted;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** Applies the corrections in the misses files of one submission. */
public final class MissesFiles {
  public static final String ID = "omdb_id";
  public static final String CHECK = "omdb_check";

  /** The rows that ask the same are null if this one is like no other. */
  private record Change(Entry entry, @Nullable Target alike, Question film) {}

  private final Corrector corrector;
  private final Map<Integer, Import> named = new HashMap<>();

  /** The questions that are corrected in more than one way, and so row by row. */
  private final Set<Target> contested = new HashSet<>();

  private MissesFiles(Corrector corrector) {
    this.corrector = corrector;
  }

  /**
   * Applies them, unless any line is in doubt. They are written a chunk at a time, so that other
   * writes go on; the origin lets a second run pass over what the first has done.
   *
   * @param checked hears of each import that they name, once all lines have passed their check
   */
  public static Affected apply(
      Corrector corrector, List<Listing> files, String origin, IOConsumer<Import> checked)
      throws IOException {
    MissesFiles misses = new MissesFiles(corrector);
    misses.check(files);
    IOConsumer.forEach(misses.named.values(), checked);
    Affected affected = Affected.NONE;
    for (Listing file : files) {
      try (Chunks chunks = file.chunks()) {
        while (chunks.hasNext()) {
          affected = affected.and(misses.propose(misses.read(chunks.next()), origin));
        }
      }
    }
    return corrector.toFollow(affected, misses.named.keySet());
  }

  /**
   * The short marks by which a misses file from another database is noticed. The first is written.
   * A file from version 2 may have the second.
   */
  public static List<String> checks(Import of, Entry entry) {
    String place = "row:" + entry.importId() + ":" + entry.row().line();
    Wanted wanted = entry.asked() != null ? entry.asked() : of.layout().reader().apply(entry.row());
    String asked =
        wanted instanceof Wanted.Unusable bad
            ? bad.text().isEmpty() ? place : "invalid:" + bad.text() + "?"
            : ((Question) wanted).key();
    return Stream.of(asked, place).map(text -> "c" + Hash.of(text).hex().substring(0, 7)).toList();
  }

  private void check(List<Listing> files) throws IOException {
    Map<Target, Integer> hashes = new HashMap<>();
    for (Listing file : files) {
      try (Chunks chunks = file.chunks()) {
        while (chunks.hasNext()) {
          for (Change change : read(chunks.next())) {
            int hash = change.film.key().hashCode();
            if (change.alike != null && hashes.computeIfAbsent(change.alike, any -> hash) != hash) {
              contested.add(change.alike);
            }
          }
        }
      }
    }
  }

  private Affected propose(List<Change> changes, String origin) {
    return changes.stream()
        .map(
            each ->
                new Corrector.Choice(
                    each.entry, Optional.of(each.film), contested.contains(each.alike)))
        .collect(groupingBy(choice -> choice.entry().importId()))
        .entrySet()
        .stream()
        .map(
            each ->
                corrector.correct(
                    requireNonNull(named.get(each.getKey())), each.getValue(), origin))
        .reduce(Affected.NONE, Affected::and);
  }

  private List<Change> read(List<Row> rows) {
    Map<Integer, Map<Integer, Entry>> stored = new HashMap<>();
    rows.stream()
        .collect(
            Collectors.groupingBy(
                row -> number(row, Row.IMPORT),
                Collectors.mapping(row -> number(row, Row.LINE), Collectors.toList())))
        .forEach(
            (importId, lines) -> stored.put(importId, corrector.entries().at(importId, lines)));
    List<Change> changes = new ArrayList<>();
    for (Row row : rows) {
      Entry entry = entry(row, stored);
      Import of = requireNonNull(named.get(entry.importId()));
      correction(row, of, entry)
          .ifPresent(
              film ->
                  changes.add(new Change(entry, Corrector.allAlike(of, entry).orElse(null), film)));
    }
    return changes;
  }

  private Entry entry(Row row, Map<Integer, Map<Integer, Entry>> stored) {
    try {
      Import of = named.computeIfAbsent(number(row, Row.IMPORT), corrector.imports()::get);
      int importId = of.id();
      Entry entry = requireNonNull(stored.get(importId)).get(number(row, Row.LINE));
      if (entry == null) {
        throw Entries.missing(importId, number(row, Row.LINE));
      }
      String check = row.cell(CHECK).strip().toLowerCase(Locale.ROOT);
      if (!check.isEmpty() && !checks(of, entry).contains(check)) {
        throw Problem.badLine(
            row.line(),
            "this is not that row of import " + importId + ". Is it from another database?");
      }
      return entry;
    } catch (Problem problem) {
      throw problem.kind() == Problem.Cause.UNKNOWN
          ? Problem.badLine(row.line(), Problem.describe(problem))
          : problem;
    }
  }

  /** What was typed in omdb_id, or else what the row's own cells now ask, if that has changed. */
  private static Optional<Question> correction(Row row, Import of, Entry entry) {
    String typed = Formulas.restore(row.cell(ID)).strip();
    if (!typed.isEmpty()) {
      Wanted wanted = Corrector.parse(typed, of, entry);
      if (wanted instanceof Wanted.Unusable bad) {
        throw Problem.badLine(row.line(), "cannot use the correction: " + bad.reason() + ".");
      }
      return Optional.of((Question) wanted);
    }
    Map<String, String> cells = new LinkedHashMap<>(entry.row().cells());
    for (String column : of.layout().header()) {
      String edited = row.cells().get(Sheet.heading(column));
      if (edited != null && (!edited.isBlank() || cells.containsKey(column))) {
        cells.put(column, Formulas.restore(edited));
      }
    }
    Function<Row, Wanted> reader = of.layout().reader();
    return reader.apply(new Row(entry.row().line(), cells)) instanceof Question now
            && !(reader.apply(entry.row()) instanceof Question before
                && before.key().equals(now.key()))
        ? Optional.of(now)
        : Optional.empty();
  }

  private static int number(Row row, String column) {
    String cell = row.cell(column).strip().replaceFirst("[.,]0{1,2}$", "");
    if (!cell.matches("\\d{1,9}")) {
      throw Problem.badLine(row.line(), column + " must stay the number that cineload wrote.");
    }
    return Integer.parseInt(cell);
  }
}
