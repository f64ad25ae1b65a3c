package cineload.library;

import static java.util.Objects.requireNonNull;

import cineload.db.imports.Affected;
import cineload.db.imports.Entries;
import cineload.db.imports.Entry;
import cineload.db.imports.Import;
import cineload.problem.Problem;
import cineload.read.Chunks;
import cineload.read.Listing;
import cineload.read.Row;
import cineload.result.Formulas;
import cineload.result.Sheet;
import cineload.title.Question;
import cineload.title.Wanted;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Applies the corrections in the misses files of one submission. */
public final class MissesFiles {
  private record Change(Entry entry, Question film) {}

  private final Corrector corrector;
  private final Map<Integer, Import> named = new HashMap<>();

  /** The questions that are corrected in more than one way, and so row by row. */
  private final Set<String> contested = new HashSet<>();

  private MissesFiles(Corrector corrector) {
    this.corrector = corrector;
  }

  /**
   * Applies them, unless any line is in doubt. They are written a chunk at a time, so that other
   * writes go on; the origin lets a second run pass over what the first has done.
   */
  public static Affected apply(Corrector corrector, List<Listing> files, String origin)
      throws IOException {
    MissesFiles misses = new MissesFiles(corrector);
    misses.check(files);
    Affected affected = Corrector.following(misses.named.values());
    for (Listing file : files) {
      try (Chunks chunks = file.chunks()) {
        while (chunks.hasNext()) {
          affected = affected.and(misses.propose(misses.read(chunks.next()), origin));
        }
      }
    }
    return affected;
  }

  private void check(List<Listing> files) throws IOException {
    Map<String, Integer> hashes = new HashMap<>();
    for (Listing file : files) {
      try (Chunks chunks = file.chunks()) {
        while (chunks.hasNext()) {
          for (Change change : read(chunks.next())) {
            int hash = change.film.key().hashCode();
            if (hashes.computeIfAbsent(change.entry.question(), any -> hash) != hash) {
              contested.add(change.entry.question());
            }
          }
        }
      }
    }
  }

  private Affected propose(List<Change> changes, String origin) {
    return corrector
        .corrections()
        .database()
        .write(
            () -> {
              Map<Integer, Question> byLookup = new LinkedHashMap<>();
              Set<Integer> linked =
                  corrector
                      .followers()
                      .linked(changes.stream().map(each -> each.entry.lookupId()).toList());
              for (Change change : changes) {
                if (contested.contains(change.entry.question())) {
                  byLookup.put(corrector.followers().splitOff(change.entry), change.film);
                } else {
                  if (linked.contains(change.entry.lookupId())) {
                    corrector
                        .followers()
                        .withAlike(change.entry)
                        .forEach(lookup -> byLookup.putIfAbsent(lookup, change.film));
                  }
                  byLookup.put(change.entry.lookupId(), change.film);
                }
              }
              return corrector.corrections().propose(byLookup, origin);
            });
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
      correction(row, requireNonNull(named.get(entry.importId())), entry)
          .ifPresent(film -> changes.add(new Change(entry, film)));
    }
    return changes;
  }

  private Entry entry(Row row, Map<Integer, Map<Integer, Entry>> stored) {
    try {
      int importId = named.computeIfAbsent(number(row, Row.IMPORT), corrector.imports()::get).id();
      Entry entry = requireNonNull(stored.get(importId)).get(number(row, Row.LINE));
      if (entry == null) {
        throw Entries.missing(importId, number(row, Row.LINE));
      }
      String check = row.cell(Sheet.CHECK).strip();
      if (!check.isEmpty() && !check.equalsIgnoreCase(entry.check())) {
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
    String typed = Formulas.restore(row.cell(Sheet.ID)).strip();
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
