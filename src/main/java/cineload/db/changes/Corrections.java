package cineload.db.changes;

import static java.util.Objects.requireNonNull;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Keys;
import cineload.db.Sql;
import cineload.db.imports.Affected;
import cineload.db.queue.Lookup;
import cineload.db.queue.Terms;
import cineload.match.Status;
import cineload.title.Question;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The users' corrections. Each has a lookup of its own ask for its film, and its rows keep their
 * outcome until that has found one.
 */
public record Corrections(Database database, Outcomes outcomes, Terms terms, Clock clock) {
  private static final Logger LOG = LoggerFactory.getLogger(Corrections.class);

  /** How far a correction has come. */
  public enum State {
    WAITING,
    APPLIED,
    MISSED,
    /** A newer one came while it waited, or its rows were forgotten. */
    REPLACED,
    UNDONE,
    /** The same was already in force, or waiting. */
    REPEATED
  }

  record Settled(int id, int lookupId, String asked, @Nullable String film, String reason) {}

  /** Queues corrections, by the lookup that each is for. One origin corrects a lookup only once. */
  public Affected propose(Map<Integer, Question> byLookup, String origin) {
    return database.write(
        () -> {
          Map<Integer, String> wanted = new LinkedHashMap<>();
          byLookup.forEach((lookup, question) -> wanted.put(lookup, Json.write(question)));
          wanted.keySet().removeAll(corrected(byLookup.keySet(), origin));
          return add(wanted, origin);
        });
  }

  /** Marks the rows of lookups as no film. That needs no answer, and so holds at once. */
  public Affected skip(Set<Integer> lookups, String origin) {
    return database.write(
        () -> {
          Map<Integer, Held> former = outcomes.of(lookups);
          former.keySet().removeAll(corrected(lookups, origin));
          outcomes.cancelWaiting(former.keySet(), State.REPLACED);
          former.values().removeIf(held -> held.status() == Status.NO_FILM);
          former.forEach(
              (lookup, held) ->
                  database.update(
                      "INSERT INTO correction (id, lookup_id, origin, state, made_at, former)"
                          + " VALUES (?, ?, ?, 'applied', ?, ?)",
                      lastId() + 1,
                      lookup,
                      origin,
                      clock.millis(),
                      Json.write(held)));
          former.replaceAll((lookup, held) -> Held.noFilm(clock.millis()));
          return outcomes.put(former);
        });
  }

  private Set<Integer> corrected(Set<Integer> lookups, String origin) {
    return Set.copyOf(
        database.numbers(
            "SELECT lookup_id FROM correction WHERE origin = ? AND lookup_id IN "
                + Sql.ids(lookups),
            origin));
  }

  private int lastId() {
    return database.number("SELECT MAX(id) FROM correction");
  }

  private Affected add(Map<Integer, String> wanted, String origin) {
    Map<Integer, String> inForce = inForce(wanted.keySet());
    int id = lastId();
    int asking = database.number("SELECT MAX(id) FROM lookup");
    // They take turns with the rows of lists, as if they were one.
    int turn = database.number("SELECT COUNT(*) FROM correction WHERE origin = ?", origin);
    long since = terms.freshSince(clock.instant()).toEpochMilli();
    List<Integer> changed = new ArrayList<>();
    List<@Nullable Object[]> lookups = new ArrayList<>();
    List<@Nullable Object[]> corrections = new ArrayList<>();
    for (Map.Entry<Integer, String> each : wanted.entrySet()) {
      id++;
      if (each.getValue().equals(inForce.get(each.getKey()))) {
        corrections.add(
            Sql.row(id, each.getKey(), null, origin, Sql.word(State.REPEATED), clock.millis()));
      } else {
        changed.add(each.getKey());
        lookups.add(
            Sql.row(
                ++asking, Keys.ofCorrection(id), each.getValue(), since, terms.details(), ++turn));
        corrections.add(
            Sql.row(id, each.getKey(), asking, origin, Sql.word(State.WAITING), clock.millis()));
      }
    }
    outcomes.cancelWaiting(changed, State.REPLACED);
    database.updateEach(
        "INSERT INTO lookup (id, question, asked, since, details, turn, state, purpose, lane)"
            + " VALUES (?, ?, ?, ?, ?, ?, 'pending', 'correction', 'free')",
        lookups);
    database.updateEach(
        "INSERT INTO correction (id, lookup_id, asked_by, origin, state, made_at) VALUES (?, ?, ?,"
            + " ?, ?, ?)",
        corrections);
    return outcomes.reopen(changed);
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
  public void conclude(List<Integer> askers) {
    List<Settled> settled =
        database
            .sql(
                """
                SELECT c.id, c.lookup_id, a.asked, a.imdb_id AS film, a.reason
                FROM correction c JOIN lookup a ON a.id = c.asked_by
                WHERE a.settled_at IS NOT NULL AND c.asked_by IN
                """
                    + Sql.ids(askers))
            .query(Settled.class)
            .list();
    Map<Integer, Held> former = outcomes.of(settled.stream().map(Settled::lookupId).toList());
    Map<Integer, Held> found = new HashMap<>();
    List<@Nullable Object[]> states = new ArrayList<>();
    for (Settled each : settled) {
      Question question = Json.read(each.asked, Json.QUESTION);
      if (each.film == null) {
        LOG.info("{}", Standing.missed(question.label(), each.reason));
        states.add(Sql.row(Sql.word(State.MISSED), null, each.id));
      } else {
        String reason = Lookup.corrected(question, each.reason);
        found.put(each.lookupId, Held.corrected(each.asked, each.film, reason, clock.millis()));
        states.add(
            Sql.row(
                Sql.word(State.APPLIED),
                Json.write(requireNonNull(former.get(each.lookupId))),
                each.id));
      }
    }
    database.update("UPDATE lookup SET imdb_id = NULL WHERE id IN " + Sql.ids(askers));
    database.updateEach("UPDATE correction SET state = ?, former = ? WHERE id = ?", states);
    outcomes.put(found);
    outcomes.catchUp(former.keySet());
  }

  /** The newest correction of each corrected row of an import, between two lines. */
  public List<Standing> standings(int importId, int firstLine, int lastLine) {
    return database
        .sql(
            """
            SELECT e.line, a.asked, c.state, a.reason, c.origin
            FROM correction c JOIN entry e ON e.lookup_id = c.lookup_id LEFT JOIN lookup a ON a.id = c.asked_by
            WHERE e.import_id = ? AND e.line BETWEEN ? AND ? AND c.id = (
              SELECT MAX(id) FROM correction
              WHERE lookup_id = c.lookup_id AND state IN ('waiting', 'applied', 'missed'))
            ORDER BY e.line
            """,
            importId,
            firstLine,
            lastLine)
        .query(
            (row, n) ->
                new Standing(
                    row.getInt(1),
                    Standing.film(row.getString(2)),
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

  /** How many rows the corrections of one origin are for. */
  public int rows(String origin) {
    List<Integer> lookups =
        database.numbers("SELECT lookup_id FROM correction WHERE origin = ? ", origin);
    return outcomes.followers().rows(lookups);
  }
}
