package cineload.intake;

import cineload.film.ImdbId;
import cineload.problem.Problem;
import cineload.read.Chunks;
import cineload.read.Listing;
import cineload.read.Row;
import cineload.report.Formulas;
import cineload.report.Sheet;
import cineload.store.Entry;
import cineload.store.Import;
import cineload.store.Requeue;
import cineload.store.Store;
import cineload.title.Question;
import cineload.title.TitleStyle;
import cineload.title.Titles;
import cineload.title.Wanted;
import cineload.title.Years;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Applies what the user says a row should be: one row's, or those in a misses file. */
public final class Corrections {
  private static final Pattern BARE_ID = Pattern.compile("(?i)tt\\d+|\\d{5,9}");

  private final Store store;

  public Corrections(Store store) {
    this.store = store;
  }

  /** Corrects a row, and every row that asks the same, to an id, a link or a better title. */
  public Requeue.Effect fix(int importId, int line, String film) {
    Import of = store.imports().get(importId);
    Entry entry = store.entries().get(importId, line);
    Wanted wanted = parse(film, of, entry);
    if (wanted instanceof Wanted.Unusable bad) {
      throw Problem.usage("Cannot use this correction: " + bad.reason() + ".");
    }
    return store
        .requeue()
        .correct(Map.of(entry.lookupId(), (Question) wanted))
        .and(new Requeue.Effect(0, Set.of(importId)));
  }

  /** Applies a misses file: all of it or, if any line is in doubt, none. */
  Requeue.Effect apply(Listing misses) throws IOException {
    Map<Integer, Import> imports = new HashMap<>();
    Map<Integer, Question> byLookup = new LinkedHashMap<>();
    try (Chunks pages = misses.chunks()) {
      while (pages.hasNext()) {
        for (Row row : pages.next()) {
          collect(row, imports, byLookup);
        }
      }
    }
    return store.requeue().correct(byLookup).and(new Requeue.Effect(0, imports.keySet()));
  }

  private void collect(Row row, Map<Integer, Import> imports, Map<Integer, Question> byLookup) {
    try {
      Import of = imports.computeIfAbsent(number(row, Sheet.IMPORT), store.imports()::get);
      Entry entry = store.entries().get(of.id(), number(row, Sheet.LINE));
      String check = row.cell(Sheet.CHECK).strip();
      if (!check.isEmpty() && !check.equalsIgnoreCase(entry.check())) {
        throw Problem.badLine(
            row.line(),
            "this is not that row of import " + of.id() + ". Is it from another database?");
      }
      Optional<Question> correction = correction(row, of, entry);
      if (correction.isPresent()
          && !byLookup
              .computeIfAbsent(entry.lookupId(), id -> correction.get())
              .equals(correction.get())) {
        throw Problem.badLine(
            row.line(),
            "an earlier line corrects the same title to another film. Rows that ask the same get"
                + " the same film, so tell them apart in the list itself, by a year or an id.");
      }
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
    Wanted now = of.layout().reader().apply(new Row(entry.row().line(), cells));
    return now instanceof Question question
            && (entry.asked() == null || !question.key().equals(entry.asked().key()))
        ? Optional.of(question)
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
