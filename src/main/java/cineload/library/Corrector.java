package cineload.library;

import static java.util.Objects.requireNonNull;

import cineload.db.imports.Affected;
import cineload.db.imports.Entries;
import cineload.db.imports.Entry;
import cineload.db.imports.Import;
import cineload.db.imports.Imports;
import cineload.db.queue.Corrections;
import cineload.film.ImdbId;
import cineload.problem.Problem;
import cineload.read.Chunks;
import cineload.read.Listing;
import cineload.read.Row;
import cineload.result.Formulas;
import cineload.result.Sheet;
import cineload.title.Question;
import cineload.title.TitleStyle;
import cineload.title.Titles;
import cineload.title.Wanted;
import cineload.title.Years;
import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Takes what the user says a row should be: one row's, or those in a misses file. */
public record Corrector(Imports imports, Entries entries, Corrections corrections) {
  private static final Pattern BARE_ID = Pattern.compile("(?i)tt\\d+|\\d{5,9}");

  /** Corrects a row, and every row that asks the same, to an id, a link or a better title. */
  public Affected fix(int importId, int line, String film) {
    Import of = imports.get(importId);
    Entry entry = entries.get(importId, line);
    Wanted wanted = parse(film, of, entry);
    if (wanted instanceof Wanted.Unusable bad) {
      throw Problem.usage("Cannot use this correction: " + bad.reason() + ".");
    }
    return corrections
        .propose(Map.of(entry.lookupId(), (Question) wanted), UUID.randomUUID().toString())
        .and(following(List.of(of)));
  }

  /**
   * Applies misses files, unless any line is in doubt. They are written a chunk at a time, so that
   * other writes go on; the origin lets a second run pass over what the first has done.
   */
  public Affected apply(List<Listing> files, String origin) throws IOException {
    Map<Integer, Import> named = new HashMap<>();
    Map<Integer, Integer> hashByLookup = new HashMap<>();
    for (Listing file : files) {
      try (Chunks chunks = file.chunks()) {
        chunks.forEachRemaining(rows -> read(rows, named, hashByLookup));
      }
    }
    Affected affected = following(named.values());
    for (Listing file : files) {
      try (Chunks chunks = file.chunks()) {
        while (chunks.hasNext()) {
          affected =
              affected.and(corrections.propose(read(chunks.next(), named, hashByLookup), origin));
        }
      }
    }
    return affected;
  }

  /** The corrections in some lines, by lookup. */
  private Map<Integer, Question> read(
      List<Row> rows, Map<Integer, Import> named, Map<Integer, Integer> hashByLookup) {
    Map<Integer, Map<Integer, Entry>> stored = new HashMap<>();
    rows.stream()
        .collect(
            Collectors.groupingBy(
                row -> number(row, Sheet.IMPORT),
                Collectors.mapping(row -> number(row, Sheet.LINE), Collectors.toList())))
        .forEach((importId, lines) -> stored.put(importId, entries.at(importId, lines)));
    Map<Integer, Question> byLookup = new LinkedHashMap<>();
    for (Row row : rows) {
      Entry entry = entry(row, named, stored);
      Optional<Question> correction =
          correction(row, requireNonNull(named.get(entry.importId())), entry);
      if (correction.isPresent()) {
        int hash = correction.get().key().hashCode();
        if (hashByLookup.computeIfAbsent(entry.lookupId(), any -> hash) != hash) {
          throw Problem.badLine(
              row.line(),
              "an earlier line corrects the same title to another film. Rows that ask the same get"
                  + " the same film, so tell them apart in the list itself, by a year or an id.");
        }
        byLookup.put(entry.lookupId(), correction.get());
      }
    }
    return byLookup;
  }

  private Entry entry(
      Row row, Map<Integer, Import> named, Map<Integer, Map<Integer, Entry>> stored) {
    try {
      int importId = named.computeIfAbsent(number(row, Sheet.IMPORT), imports::get).id();
      Entry entry = requireNonNull(stored.get(importId)).get(number(row, Sheet.LINE));
      if (entry == null) {
        throw Entries.missing(importId, number(row, Sheet.LINE));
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

  /** Those of these imports that a command should wait for, though nothing may have changed. */
  private static Affected following(Collection<Import> named) {
    return new Affected(
        0, named.stream().filter(Import::isRecorded).map(Import::id).collect(Collectors.toSet()));
  }

  /** What was typed in omdb_id, or else what the row's own cells now ask, if that has changed. */
  private static Optional<Question> correction(Row row, Import of, Entry entry) {
    String typed = Formulas.restore(row.cell(Sheet.ID)).strip();
    if (!typed.isEmpty()) {
      Wanted wanted = parse(typed, of, entry);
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

  /** A better title keeps the row's year, unless it brings its own. */
  private static Wanted parse(String text, Import of, Entry entry) {
    if (BARE_ID.matcher(text.strip()).matches()) {
      Optional<String> id = ImdbId.inIdCell(text.strip());
      if (id.isPresent()) {
        return Question.byId(id.get());
      }
    }
    Wanted wanted = Titles.parse(text, TitleStyle.CELL);
    Integer year =
        entry.asked() != null ? entry.asked().year() : of.layout().year(entry.row()).orElse(null);
    boolean mayKeepYear =
        wanted instanceof Question question
            && question.year() == null
            && Years.inCell(question.title()).isEmpty();
    return mayKeepYear ? Titles.parse(text, TitleStyle.CELL, "", year, null) : wanted;
  }

  private static int number(Row row, String column) {
    String cell = row.cell(column).strip().replaceFirst("[.,]0{1,2}$", "");
    if (!cell.matches("\\d{1,9}")) {
      throw Problem.badLine(row.line(), column + " must stay the number that cineload wrote.");
    }
    return Integer.parseInt(cell);
  }
}
