package cineload.correction;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import cineload.db.Database;
import cineload.db.Lock;
import cineload.film.Candidate;
import cineload.film.ImdbId;
import cineload.imports.Affected;
import cineload.imports.Entries;
import cineload.imports.Entry;
import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.imports.OutcomeKey;
import cineload.imports.RowSet;
import cineload.imports.RowSql;
import cineload.library.StaleFilms;
import cineload.problem.Problem;
import cineload.read.SurveyedList;
import cineload.title.Question;
import cineload.title.TitleStyle;
import cineload.title.Titles;
import cineload.title.Wanted;
import cineload.title.Years;
import java.io.IOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** Applies the user's corrections to rows. */
public record Corrector(
    CorrectedRows rows,
    Database database,
    Imports imports,
    Entries entries,
    Corrections corrections,
    StaleFilms staleFilms) {
  private static final Pattern BARE_ID = Pattern.compile("(?i)tt\\d+|\\d{5,9}");

  /**
   * A correction of a row and, unless onlyThisRow is set, of every row that asks the same.
   *
   * @param film an id, a link or a better title; null if it is no film
   */
  public record Fix(int importId, int line, @Nullable String film, boolean onlyThisRow) {}

  /** What the user chose for a row: a question, or nothing if it is no film. */
  record Choice(Entry entry, Optional<Question> film, boolean onlyThisRow) {}

  /** Makes a correction. A second call with the same origin changes nothing. */
  public Affected fix(Fix fix, String origin) {
    Import of = imports.get(fix.importId);
    Entry entry = entries.get(fix.importId, fix.line);
    Optional<Question> film = readChoice(requireNonNullElse(fix.film, TypedChoice.SKIP), of, entry);
    Affected affected = correct(of, List.of(new Choice(entry, film, fix.onlyThisRow)), origin);
    staleFilms.update(Lock.EXCLUSIVE);
    return toFollow(affected, List.of(of.id()));
  }

  /** Returns nothing for "no film", and throws a {@link Problem} for text that names none. */
  public static Optional<Question> readChoice(String typed, Import of, Entry entry) {
    return TypedChoice.read(
        typed.strip(),
        entry.candidates().stream().map(Candidate::imdbId).toList(),
        text -> parse(text, of, entry),
        cause -> Problem.usage("Cannot use this correction: " + cause));
  }

  /**
   * Stores choices for rows of one import. A row's own correction overrides one for all rows, so a
   * row that has one also gets the new choice as its own.
   */
  Affected correct(Import of, List<Choice> choices, String origin) {
    return database.write(
        Lock.EXCLUSIVE,
        () -> {
          Set<Integer> lines =
              choices.stream().map(each -> each.entry.row().line()).collect(toSet());
          Map<Integer, Target> own = rows.targets(of.id(), lines);
          Set<Integer> heldBack = heldBack(of, lines);
          Set<Target> corrected =
              rows.inForce(own.values().stream().map(Target::question).collect(toSet())).keySet();
          Map<Target, Optional<Question>> byTarget = new LinkedHashMap<>();
          for (Choice choice : choices) {
            int line = choice.entry.row().line();
            Target row =
                Optional.ofNullable(own.get(line))
                    .orElseThrow(() -> Entries.missing(of.id(), line));
            Optional<Target> all =
                allAlike(of, choice.entry)
                    .filter(any -> !choice.onlyThisRow && !heldBack.contains(line));
            all.ifPresent(target -> byTarget.put(target, choice.film));
            if (all.isEmpty() || corrected.contains(row)) {
              byTarget.put(row, choice.film);
            }
          }
          return corrections.add(byTarget, origin);
        });
  }

  /**
   * Applies misses files that were handed back. {@link MissesFiles#apply} explains the parameters.
   */
  public Affected apply(List<SurveyedList> files, String origin, IOConsumer<Import> checked)
      throws IOException {
    return new MissesFiles(this, imports, entries).apply(files, origin, checked);
  }

  /** Makes one choice for many rows, as one step that can be undone. */
  public void fixAll(Stream<Entry> rows, BulkCorrection.Action action, String origin) {
    new BulkCorrection(this, database, imports, action, origin).apply(rows);
    staleFilms.update(Lock.EXCLUSIVE);
  }

  /** Stores choices for questions that no list has yet. */
  Affected correctAhead(Map<Target, Optional<Question>> choices, String origin) {
    return database.write(Lock.EXCLUSIVE, () -> corrections.add(choices, origin));
  }

  private Set<Integer> heldBack(Import of, Set<Integer> lines) {
    return Set.copyOf(
        database.numbers(
            RowSql.SELECT + "e.line" + RowSet.at(of.id(), lines).and(Entries.HELD_BACK).sql()));
  }

  /** The target for all rows that ask the same as this one. Empty if the row has no text. */
  static Optional<Target> allAlike(Import of, Entry entry) {
    if (entry.asked() != null) {
      return Optional.of(Target.allRows(entry.asked()));
    }
    return of.layout().reader().apply(entry.row()) instanceof Wanted.Unusable bad
            && !bad.text().isEmpty()
        ? Optional.of(new Target(OutcomeKey.questionOf(bad, entry.row()), ""))
        : Optional.empty();
  }

  /** How many rows a correction of this one would change, unless it is for this row only. */
  public int rowsAlike(Import of, Entry entry) {
    int line = entry.row().line();
    return allAlike(of, entry)
        .filter(any -> heldBack(of, Set.of(line)).isEmpty())
        .map(
            all ->
                1
                    + database.number(
                        RowSql.SELECT
                            + "COUNT(*)"
                            + RowSet.asking(List.of(all.question()))
                                .and(
                                    "? IN ('', e.variant) AND NOT (e.import_id = ? AND e.line = ?)"
                                        + " AND NOT "
                                        + Entries.HELD_BACK)
                                .and("c.id IS NULL OR c.state = 'missed' OR c.scope IN ('', ?)")
                                .sql("LEFT JOIN correction c ON c.id = e.correction_id"),
                        all.scope(),
                        of.id(),
                        line,
                        all.scope()))
        .orElse(1);
  }

  /**
   * Returns the imports that a command should wait for: the named ones, even if unchanged, and the
   * affected ones that are not open for messages. An import that is still being read is left out,
   * because it may belong to another process.
   */
  Affected toFollow(Affected affected, Collection<Integer> named) {
    return new Affected(
        affected.rows(),
        imports.withIds(affected.and(new Affected(0, Set.copyOf(named))).imports()).stream()
            .filter(
                each ->
                    named.contains(each.id())
                        ? each.isRecorded()
                        : each.isRecorded() && !each.isOpen())
            .map(Import::id)
            .collect(Collectors.toCollection(TreeSet::new)));
  }

  /** Parses what someone typed to name a film. */
  static Wanted read(String text) {
    return Optional.of(text.strip())
        .filter(BARE_ID.asMatchPredicate())
        .flatMap(ImdbId::inIdCell)
        .<Wanted>map(Question::byId)
        .orElseGet(() -> Titles.parse(text, TitleStyle.CELL));
  }

  /** A better title keeps the row's year, unless it brings its own. */
  static Wanted parse(String text, Import of, Entry entry) {
    return parse(
        text,
        entry.asked() != null ? entry.asked().year() : of.layout().year(entry.row()).orElse(null));
  }

  static Wanted parse(String text, @Nullable Integer year) {
    Wanted wanted = read(text);
    boolean mayKeepYear =
        wanted instanceof Question question
            && question.imdbId() == null
            && question.year() == null
            && question.decade() == null
            && !Years.endsTitle(question.title());
    return mayKeepYear ? Titles.parse(text, TitleStyle.CELL, "", year, null) : wanted;
  }
}
