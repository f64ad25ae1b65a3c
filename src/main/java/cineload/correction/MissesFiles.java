package cineload.correction;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import cineload.imports.Affected;
import cineload.imports.Entries;
import cineload.imports.Entry;
import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.problem.Problem;
import cineload.read.Chunks;
import cineload.read.Row;
import cineload.read.SurveyedList;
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
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Applies the corrections in the misses files of one submission. A line is for the rows that ask
 * what it asked, so it holds in any database and wherever those rows have moved.
 */
public final class MissesFiles {
  public static final String ID = "omdb_id";
  public static final String CANDIDATES = "omdb_candidates";

  /** How many rows of one question are searched for a row that has moved. */
  private static final int MOST_ALIKE = 20;

  /**
   * What a line asks for.
   *
   * @param entry its row; null if this database has none with those cells
   * @param film empty for no film
   */
  private record Change(int line, Target target, @Nullable Entry entry, Optional<Question> film) {}

  private record Position(int importId, int line) {}

  private final Corrector corrector;
  private final Imports imports;
  private final Entries entries;
  private final Map<Integer, Optional<Import>> importsById = new HashMap<>();
  private final Set<Import> named = new HashSet<>();

  /** The rows that were found by their cells, so that two equal lines get one each. */
  private final Set<Position> taken = new HashSet<>();

  /** The questions that are corrected in more than one way, and so row by row. */
  private final Set<Target> contested = new HashSet<>();

  MissesFiles(Corrector corrector, Imports imports, Entries entries) {
    this.imports = imports;
    this.entries = entries;
    this.corrector = corrector;
  }

  /**
   * Applies the files, or changes nothing if any line fails its check. They are written a chunk at
   * a time, so that other writes can go on. A second run with the same origin skips what is done.
   *
   * @param checked is called for each import that the files name, once all lines have passed
   */
  Affected apply(List<SurveyedList> files, String origin, IOConsumer<Import> checked)
      throws IOException {
    check(files);
    IOConsumer.forEach(named, checked);
    List<Affected> parts = new ArrayList<>();
    read(files, changes -> parts.add(store(changes, origin)));
    return corrector.toFollow(
        parts.stream().reduce(Affected.NONE, Affected::and),
        named.stream().map(Import::id).toList());
  }

  private void check(List<SurveyedList> files) throws IOException {
    Map<Target, Integer> choices = new HashMap<>();
    Map<Target, Integer> withoutRow = new HashMap<>();
    read(
        files,
        changes -> {
          for (Change change : changes) {
            int choice = change.film.map(Question::key).hashCode();
            if (choices.computeIfAbsent(change.target, any -> choice) != choice) {
              contested.add(change.target);
            }
            if (change.entry == null) {
              withoutRow.putIfAbsent(change.target, change.line);
            }
          }
        });
    for (Target target : contested) {
      if (withoutRow.containsKey(target)) {
        throw Problem.badLine(
            withoutRow.get(target),
            "this title is corrected in several ways, so each line needs its own row. Load its list"
                + " first.");
      }
    }
  }

  private Affected store(List<Change> changes, String origin) {
    Map<Target, Optional<Question>> withoutRow = new LinkedHashMap<>();
    Map<Integer, List<Corrector.Choice>> byImport = new TreeMap<>();
    for (Change change : changes) {
      if (change.entry == null) {
        withoutRow.put(change.target, change.film);
      } else {
        byImport
            .computeIfAbsent(change.entry.importId(), any -> new ArrayList<>())
            .add(
                new Corrector.Choice(change.entry, change.film, contested.contains(change.target)));
      }
    }
    Affected direct =
        withoutRow.isEmpty() ? Affected.NONE : corrector.correctAhead(withoutRow, origin);
    return byImport.entrySet().stream()
        .map(
            each ->
                corrector.correct(importOf(each.getKey()).orElseThrow(), each.getValue(), origin))
        .reduce(direct, Affected::and);
  }

  private void read(List<SurveyedList> files, Consumer<List<Change>> chunks) throws IOException {
    taken.clear();
    for (SurveyedList file : files) {
      Function<Row, Wanted> reader = file.layout().reader();
      try (Chunks rows = file.chunks()) {
        while (rows.hasNext()) {
          List<MissesLine> lines = rows.next().stream().map(MissesLine::of).toList();
          Map<Position, Entry> stored = atTheirLines(lines);
          chunks.accept(
              lines.stream()
                  .flatMap(
                      line ->
                          change(line, Optional.ofNullable(stored.get(position(line))), reader)
                              .stream())
                  .toList());
        }
      }
    }
  }

  private static Position position(MissesLine line) {
    return new Position(line.number(Row.IMPORT), line.number(Row.LINE));
  }

  private Map<Position, Entry> atTheirLines(List<MissesLine> lines) {
    Map<Position, Entry> stored = new HashMap<>();
    lines.stream()
        .map(MissesFiles::position)
        .collect(groupingBy(Position::importId, mapping(Position::line, toList())))
        .forEach(
            (importId, numbers) ->
                entries
                    .at(importId, numbers)
                    .forEach((line, entry) -> stored.put(new Position(importId, line), entry)));
    return stored;
  }

  /**
   * Returns the correction that a line asks for, if any.
   *
   * @param atItsLine the row at the line's import and line number in this database, which may be a
   *     different row
   * @param reader reads the line's own cells if their list is not in this database
   */
  private Optional<Change> change(
      MissesLine line, Optional<Entry> atItsLine, Function<Row, Wanted> reader) {
    RowCheck check =
        RowCheck.parse(line.check()).orElseGet(() -> workOutCheck(line, atItsLine, reader));
    Optional<Entry> entry = atItsLine.filter(row -> checkOf(row).equals(check));
    entry.map(this::importOf).ifPresent(named::add);
    if (line.typed().isEmpty() && check.hasCellsOf(line.own())) {
      return Optional.empty();
    }
    entry = entry.or(() -> moved(check));
    Optional<Question> film;
    if (!line.typed().isEmpty()) {
      Optional<Entry> row = entry;
      Integer year = reader.apply(line.own()) instanceof Question own ? own.year() : null;
      film =
          line.choice(
              text ->
                  row.map(its -> Corrector.parse(text, importOf(its), its))
                      .orElseGet(() -> Corrector.parse(text, year)));
    } else {
      film = mended(line, check, entry, reader);
      if (film.isEmpty()) {
        return Optional.empty();
      }
    }
    entry.map(this::importOf).ifPresent(named::add);
    return Optional.of(new Change(line.row().line(), check.target(), entry.orElse(null), film));
  }

  /** What the line's own cells ask now, if the user's edit has changed that. */
  private Optional<Question> mended(
      MissesLine line, RowCheck check, Optional<Entry> entry, Function<Row, Wanted> reader) {
    Function<Row, Wanted> its = entry.map(row -> importOf(row).layout().reader()).orElse(reader);
    Map<String, String> cells =
        new LinkedHashMap<>(entry.map(row -> row.row().cells()).orElse(Map.of()));
    line.own()
        .cells()
        .forEach(
            (column, cell) ->
                cells.compute(column, (name, was) -> was == null && cell.isBlank() ? null : cell));
    Target before =
        entry.map(row -> Target.allRows(its.apply(row.row()), row.row())).orElse(check.target());
    return its.apply(new Row(0, cells)) instanceof Question now
            && !Target.allRows(now).equals(before)
        ? Optional.of(now)
        : Optional.empty();
  }

  /**
   * Works out the check for a line whose omdb_check is empty or in version 2's format. Its cells
   * may have been edited, or its row may have moved.
   */
  private RowCheck workOutCheck(
      MissesLine line, Optional<Entry> atItsLine, Function<Row, Wanted> reader) {
    Wanted own =
        atItsLine.map(row -> importOf(row).layout().reader()).orElse(reader).apply(line.own());
    RowCheck byCells = RowCheck.of(Target.allRows(own, line.own()), line.own());
    if (line.check().isEmpty()) {
      boolean mayBeMended =
          line.typed().isEmpty() && atItsLine.filter(row -> row.film() == null).isPresent();
      return atItsLine
          .map(this::checkOf)
          .filter(row -> mayBeMended || row.target().equals(byCells.target()))
          .orElse(byCells);
    }
    return atItsLine
        .filter(
            row ->
                RowCheck.isOfVersion2(
                    line.check(),
                    RowCheck.asked(importOf(row), row),
                    row.importId(),
                    row.row().line()))
        .map(this::checkOf)
        .or(
            () ->
                Optional.of(byCells).filter(any -> RowCheck.isOfVersion2(line.check(), own, 0, 0)))
        .orElseThrow(
            () ->
                line.refusal(
                    Row.CHECK
                        + " fits neither its cells nor a row of this database. Leave it as cineload"
                        + " wrote it, or empty it."));
  }

  private Optional<Entry> moved(RowCheck check) {
    return entries.asking(check.target().question(), MOST_ALIKE).stream()
        .filter(
            row ->
                checkOf(row).equals(check)
                    && taken.add(new Position(row.importId(), row.row().line())))
        .findFirst();
  }

  private RowCheck checkOf(Entry entry) {
    return RowCheck.of(importOf(entry), entry);
  }

  private Import importOf(Entry entry) {
    return importOf(entry.importId())
        .orElseThrow(() -> Entries.missing(entry.importId(), entry.row().line()));
  }

  private Optional<Import> importOf(int id) {
    return importsById.computeIfAbsent(id, imports::find);
  }
}
