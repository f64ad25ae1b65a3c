package cineload.correction;

import static java.util.stream.Collectors.toSet;

import cineload.db.Database;
import cineload.db.Hash;
import cineload.db.Json;
import cineload.db.Paging;
import cineload.db.Sql;
import cineload.imports.Affected;
import cineload.imports.CurrentSettings;
import cineload.imports.MatchSettings;
import cineload.imports.Outcome;
import cineload.imports.OutcomeKey;
import cineload.imports.ResultTracker;
import cineload.imports.RowSet;
import cineload.imports.RowSql;
import cineload.title.Question;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads and writes the table correction. */
public record Corrections(
    ResultTracker tracker, Database database, CorrectedRows rows, CurrentSettings current) {
  private static final Logger LOG = LoggerFactory.getLogger(Corrections.class);

  /** A row's newest correction. */
  public record OfRow(int line, Correction correction) {}

  /**
   * Stores what the user chose for each target: a question, or nothing for no film. A target is
   * passed over if this origin has already corrected it, or if the choice repeats its newest
   * correction. Call it in an exclusive transaction.
   */
  Affected add(Map<Target, Optional<Question>> choices, String origin) {
    Set<Hash> questions = choices.keySet().stream().map(Target::question).collect(toSet());
    Map<Target, List<Correction>> earlier = rows.inForce(questions);
    Set<Target> done =
        database
            .sql(
                "SELECT * FROM correction WHERE origin = ? AND question IN " + Hash.list(questions),
                origin)
            .query((row, n) -> Correction.read(row).target())
            .set();
    int id = lastId();
    List<Correction> added = new ArrayList<>();
    for (Map.Entry<Target, Optional<Question>> choice : choices.entrySet()) {
      Question wanted = choice.getValue().orElse(null);
      if (!done.contains(choice.getKey()) && !repeats(earlier.get(choice.getKey()), wanted)) {
        Correction.State state =
            wanted == null ? Correction.State.APPLIED : Correction.State.WAITING;
        added.add(new Correction(++id, choice.getKey(), wanted, state, null, origin));
      }
    }
    store(added);
    Outcome.store(
        database,
        added.stream()
            .filter(each -> each.wanted() == null)
            .map(each -> Outcome.noFilm(each.outcomeKey(), current.clock().millis()))
            .toList());
    return rows.update(questions);
  }

  private static boolean repeats(@Nullable List<Correction> earlier, @Nullable Question wanted) {
    return earlier != null
        && earlier.get(0).state() != Correction.State.MISSED
        && Objects.equals(earlier.get(0).wanted(), wanted);
  }

  /** Stores corrections with this process's settings, and changes no row yet. */
  public void store(List<Correction> corrections) {
    MatchSettings settings = current.matching();
    database.updateEach(
        "INSERT INTO correction (id, question, scope, wanted, origin, state, reason, namesakes,"
            + " details, answers_since) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        corrections.stream()
            .map(
                each ->
                    Sql.row(
                        each.id(),
                        each.target().question().bytes(),
                        each.target().scope(),
                        each.wanted() == null ? null : Json.write(each.wanted()),
                        each.origin(),
                        Sql.word(each.state()),
                        each.reason(),
                        Sql.word(settings.namesakes()),
                        settings.details(),
                        settings.answersSince()))
            .toList());
  }

  /** The keys of those of these corrections that still wait. */
  public Set<OutcomeKey> stillWaiting(List<Integer> ids) {
    return ids.isEmpty()
        ? Set.of()
        : database
            .sql("SELECT * FROM correction WHERE state = 'waiting' AND id IN " + Sql.ids(ids))
            .query((row, n) -> Correction.read(row).outcomeKey())
            .set();
  }

  /**
   * Notes what the judge decided for corrections, by their ids, and applies those that found a
   * film.
   */
  public void conclude(Map<Integer, Outcome> decided) {
    if (decided.isEmpty()) {
      return;
    }
    List<@Nullable Object[]> states = new ArrayList<>();
    decided.forEach(
        (id, outcome) ->
            states.add(
                Sql.row(
                    Sql.word(
                        outcome.imdbId() == null
                            ? Correction.State.MISSED
                            : Correction.State.APPLIED),
                    outcome.reason(),
                    id)));
    database.updateEach("UPDATE correction SET state = ?, reason = ? WHERE id = ?", states);
    database.scan(
        "SELECT * FROM correction WHERE state = 'missed' AND id IN " + Sql.ids(decided.keySet()),
        row -> LOG.info("{}", Correction.read(row).note()));
    Set<Hash> questions =
        decided.values().stream().map(each -> each.key().question()).collect(toSet());
    rows.update(questions);
    // Their imports have waited for this, even if no row has changed.
    database
        .numbers(
            RowSql.SELECT
                + "DISTINCT e.import_id"
                + RowSet.asking(questions)
                    .and("e.correction_id IN " + Sql.ids(decided.keySet()))
                    .sql())
        .forEach(tracker::reopen);
  }

  /** The id of the correction that was made last; 0 if there is none. */
  public int lastId() {
    return Math.max(0, database.number("SELECT MAX(id) FROM correction"));
  }

  public boolean any() {
    return database.exists("SELECT 1 FROM correction");
  }

  /**
   * The newest choice for each target of these questions: a film's id if it was found, else what
   * was asked for, or nothing for no film.
   */
  public Map<Target, Optional<Question>> choices(Collection<Hash> questions) {
    Map<Target, Optional<Question>> choices = new LinkedHashMap<>();
    String those = " question IN " + Hash.list(questions);
    Map<OutcomeKey, String> films = new HashMap<>();
    database.scan(
        "SELECT question, variant, imdb_id FROM outcome WHERE imdb_id IS NOT NULL AND variant "
            + OutcomeKey.OF_CORRECTION
            + " AND"
            + those,
        row -> films.put(OutcomeKey.read(row, 1), row.getString(3)));
    database.scan(
        "SELECT * FROM correction WHERE state IN ('waiting', 'applied') AND"
            + those
            + " ORDER BY id",
        row -> {
          Correction each = Correction.read(row);
          choices.put(
              each.target(),
              Optional.ofNullable(films.get(each.outcomeKey()))
                  .map(Question::byId)
                  .or(() -> Optional.ofNullable(each.wanted())));
        });
    return choices;
  }

  /** The corrected rows of an import, read lazily. */
  public Stream<OfRow> ofRows(int importId) {
    if (!any()) {
      return Stream.empty();
    }
    return Paging.<OfRow>after(
            last -> ofRows(importId, last.map(OfRow::line).orElse(0) + 1, Integer.MAX_VALUE))
        .flatMap(List::stream);
  }

  private List<OfRow> ofRows(int importId, int firstLine, int lastLine) {
    return database
        .sql(
            RowSql.SELECT
                + "e.line, c.* FROM entry e CROSS JOIN correction c ON c.id = e.correction_id WHERE"
                + " e.import_id = ? AND e.line BETWEEN ? AND ? ORDER BY e.line LIMIT 1000",
            importId,
            firstLine,
            lastLine)
        .query((row, n) -> new OfRow(row.getInt("line"), Correction.read(row)))
        .list();
  }

  /** A row's newest correction. */
  public Optional<Correction> ofRow(int importId, int line) {
    return ofRows(importId, line, line).stream().findFirst().map(OfRow::correction);
  }

  /** The correction that gives a row its result. */
  public Optional<Correction> inForce(int importId, int line) {
    return database
        .sql(
            "SELECT e.corrected_as, c.* FROM entry e JOIN correction c ON c.question = e.question"
                + " WHERE e.import_id = ? AND e.line = ?",
            importId,
            line)
        .query(
            (row, n) -> {
              String variant = row.getString("corrected_as");
              return Optional.of(Correction.read(row))
                  .filter(each -> each.outcomeKey().variant().equals(variant));
            })
        .list()
        .stream()
        .flatMap(Optional::stream)
        .findFirst();
  }

  /** How many rows of these imports have a correction that waits. */
  public int waiting(Collection<Integer> imports) {
    return database.number(
        RowSql.SELECT
            + "COUNT(*)"
            + RowSql.WAITING_CORRECTIONS
            + "AND e.import_id IN "
            + Sql.ids(imports));
  }

  /** How many rows have a correction of this origin as their newest. */
  public int rowsOf(String origin) {
    return database.number(
        RowSql.SELECT
            + "COUNT(*) FROM correction c CROSS JOIN entry e ON e.question = c.question AND"
            + " e.correction_id = c.id WHERE c.origin = ?",
        origin);
  }

  /** Deletes these questions' single-row corrections whose row is no longer in any list. */
  public void dropOrphans(Set<Hash> questions) {
    String ofOneRow = " WHERE " + Target.IS_ONE_ROW + " AND c.question IN " + Hash.list(questions);
    List<Correction> own =
        database
            .sql("SELECT * FROM correction c" + ofOneRow)
            .query((row, n) -> Correction.read(row))
            .list();
    Set<Target> present = rows.present(own.stream().map(Correction::target).collect(toSet()));
    List<Correction> orphans =
        own.stream().filter(each -> !present.contains(each.target())).toList();
    database.updateEach(
        "DELETE FROM correction WHERE id = ?",
        orphans.stream().map(each -> Sql.row(each.id())).toList());
    database.updateEach(
        "DELETE FROM outcome WHERE question = ? AND variant = ?",
        orphans.stream()
            .map(Correction::outcomeKey)
            .map(key -> Sql.row(key.question().bytes(), key.variant()))
            .toList());
  }
}
