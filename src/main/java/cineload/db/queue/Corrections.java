package cineload.db.queue;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Keys;
import cineload.db.Sql;
import cineload.db.films.Films;
import cineload.db.imports.Affected;
import cineload.db.imports.Tally;
import cineload.match.Status;
import cineload.title.Question;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The users' corrections. Each has a lookup of its own ask for its film, and its rows keep their
 * outcome until that has found one.
 */
public record Corrections(Database database, Tally tally, Films films, Terms terms, Clock clock) {
  private static final Logger LOG = LoggerFactory.getLogger(Corrections.class);

  /** How far a correction has come. */
  public enum State {
    WAITING,
    APPLIED,
    MISSED,
    /** A newer one came while it waited. */
    REPLACED
  }

  /** The newest correction of a row. The reason is its own lookup's, once that is settled. */
  public record Standing(
      int line, String film, State state, @Nullable String reason, String origin) {
    /** What a person who sees the row's outcome should also know. */
    public String describe() {
      return switch (state) {
        case WAITING -> "The correction to " + film + " waits for its turn.";
        case MISSED ->
            "The correction to " + film + " found no film, and changed nothing: " + reason + ".";
        case APPLIED, REPLACED -> "";
      };
    }
  }

  record Settled(
      int id,
      int lookupId,
      int askedBy,
      String asked,
      @Nullable String film,
      String reason,
      @Nullable String formerFilm) {}

  /** Queues corrections, by the lookup that each is for. One origin corrects a lookup only once. */
  public Affected propose(Map<Integer, Question> byLookup, String origin) {
    return database.write(
        () -> {
          Map<Integer, String> wanted = new LinkedHashMap<>();
          byLookup.forEach((lookup, question) -> wanted.put(lookup, Json.write(question)));
          database
              .sql(
                  "SELECT lookup_id FROM correction WHERE origin = ? AND lookup_id IN "
                      + Sql.ids(byLookup.keySet()),
                  origin)
              .query(
                  row -> {
                    wanted.remove(row.getInt(1));
                  });
          return add(wanted, origin);
        });
  }

  private Affected add(Map<Integer, String> wanted, String origin) {
    Map<Integer, String> inForce = inForce(wanted.keySet());
    int id = database.number("SELECT MAX(id) FROM correction");
    int asking = database.number("SELECT MAX(id) FROM lookup");
    long since = clock.instant().minus(terms.missLifetime()).toEpochMilli();
    List<Integer> changed = new ArrayList<>();
    List<@Nullable Object[]> lookups = new ArrayList<>();
    List<@Nullable Object[]> corrections = new ArrayList<>();
    for (Map.Entry<Integer, String> each : wanted.entrySet()) {
      id++;
      if (each.getValue().equals(inForce.get(each.getKey()))) {
        corrections.add(
            Sql.row(id, each.getKey(), null, origin, Sql.word(State.APPLIED), clock.millis()));
      } else {
        changed.add(each.getKey());
        lookups.add(
            Sql.row(++asking, Keys.ofCorrection(id), each.getValue(), since, terms.details()));
        corrections.add(
            Sql.row(id, each.getKey(), asking, origin, Sql.word(State.WAITING), clock.millis()));
      }
    }
    List<Integer> idle =
        database
            .sql(
                "SELECT /*! STRAIGHT_JOIN */ a.id FROM correction c CROSS JOIN lookup a ON a.id ="
                    + " c.asked_by WHERE a.state = 'pending' AND c.lookup_id IN "
                    + Sql.ids(changed))
            .query((row, n) -> row.getInt(1))
            .list();
    database.update(
        "UPDATE lookup SET state = 'skipped', revision = revision + 1 WHERE id IN "
            + Sql.ids(idle));
    database.update("UPDATE correction SET state = 'replaced' WHERE asked_by IN " + Sql.ids(idle));
    database.updateEach(
        "INSERT INTO lookup (id, question, asked, since, details, state, purpose, lane) VALUES (?,"
            + " ?, ?, ?, ?, 'pending', 'correction', 'free')",
        lookups);
    database.updateEach(
        "INSERT INTO correction (id, lookup_id, asked_by, origin, state, made_at) VALUES (?, ?, ?,"
            + " ?, ?, ?)",
        corrections);
    return tally.reopen(changed);
  }

  /** For each lookup, the correction that waits or else the one that gave it its film. */
  private Map<Integer, String> inForce(Collection<Integer> lookups) {
    Map<Integer, String> inForce = new HashMap<>();
    database
        .sql(
            """
            SELECT l.id, COALESCE(
              (SELECT /*! STRAIGHT_JOIN */ a.asked FROM correction c CROSS JOIN lookup a ON a.id = c.asked_by
               WHERE c.lookup_id = l.id AND a.state = 'pending'),
              CASE WHEN l.state = 'loaded' THEN l.correction END)
            FROM lookup l WHERE l.id IN
            """
                + Sql.ids(lookups))
        .query(
            row -> {
              inForce.put(row.getInt(1), row.getString(2));
            });
    return inForce;
  }

  /** Acts on those of these asking lookups that the running transaction has settled. */
  void conclude(List<Integer> askers) {
    List<Settled> settled =
        database
            .sql(
                """
                SELECT c.id, c.lookup_id, c.asked_by, a.asked, a.imdb_id AS film, a.reason, l.imdb_id AS former_film
                FROM correction c JOIN lookup a ON a.id = c.asked_by JOIN lookup l ON l.id = c.lookup_id
                WHERE a.settled_at IS NOT NULL AND c.asked_by IN
                """
                    + Sql.ids(askers))
            .query(Settled.class)
            .list();
    List<Settled> found = settled.stream().filter(each -> each.film != null).toList();
    tally.move(found.stream().map(Settled::lookupId).toList(), Status.LOADED, true);
    database.updateEach(
        "UPDATE lookup SET correction = ?, state = 'loaded', imdb_id = ?, reason = ?, candidates ="
            + " NULL, flagged = 0, settled_at = ?, revision = revision + 1 WHERE id = ?",
        found.stream()
            .map(
                each ->
                    Sql.row(
                        each.asked,
                        each.film,
                        reason(question(each.asked), each.reason),
                        clock.millis(),
                        each.lookupId))
            .toList());
    database.update("UPDATE lookup SET imdb_id = NULL WHERE id IN " + Sql.ids(askers));
    database.updateEach(
        "UPDATE correction SET state = ? WHERE id = ?",
        settled.stream()
            .map(
                each ->
                    Sql.row(Sql.word(each.film == null ? State.MISSED : State.APPLIED), each.id))
            .toList());
    found.stream().map(Settled::formerFilm).filter(Objects::nonNull).forEach(films::removeIfUnused);
    settled.stream()
        .filter(each -> each.film == null)
        .forEach(
            each ->
                LOG.info(
                    "The correction to {} found no film, and changed nothing: {}.",
                    question(each.asked).label(),
                    each.reason));
  }

  /** The newest correction of each corrected row of an import, between two lines. */
  public List<Standing> standings(int importId, int firstLine, int lastLine) {
    return database
        .sql(
            """
            SELECT e.line, a.asked, c.state, a.reason, c.origin
            FROM correction c JOIN entry e ON e.lookup_id = c.lookup_id JOIN lookup a ON a.id = c.asked_by
            WHERE e.import_id = ? AND e.line BETWEEN ? AND ? AND c.id = (
              SELECT MAX(id) FROM correction WHERE lookup_id = c.lookup_id AND asked_by IS NOT NULL)
            ORDER BY e.line
            """,
            importId,
            firstLine,
            lastLine)
        .query(
            (row, n) ->
                new Standing(
                    row.getInt(1),
                    question(row.getString(2)).label(),
                    Sql.constant(State.class, row.getString(3)),
                    row.getString(4),
                    row.getString(5)))
        .list();
  }

  /** How many rows of these imports have a correction that waits. */
  public int waiting(Collection<Integer> imports) {
    return database.number(
        "SELECT /*! STRAIGHT_JOIN */ COUNT(*) FROM correction c CROSS JOIN entry e ON e.lookup_id ="
            + " c.lookup_id WHERE c.state = 'waiting' AND e.import_id IN "
            + Sql.ids(imports));
  }

  static String reason(Question correction, String reason) {
    return "corrected to " + correction.label() + "; " + reason;
  }

  private static Question question(String json) {
    return Json.read(json, Json.QUESTION);
  }
}
