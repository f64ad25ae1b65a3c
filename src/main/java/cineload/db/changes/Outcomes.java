package cineload.db.changes;

import static java.util.Objects.requireNonNull;

import cineload.db.Database;
import cineload.db.Sql;
import cineload.db.films.Films;
import cineload.db.films.Marks;
import cineload.db.imports.Affected;
import cineload.db.imports.Tally;
import cineload.match.Status;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sets the outcomes of lookups from outside the queue. Call its methods in a transaction. */
public record Outcomes(Database database, Tally tally, Films films, Followers followers) {

  Map<Integer, Held> of(Collection<Integer> lookups) {
    Map<String, Map<String, String>> packed = films.pack(filmsOf(lookups));
    Map<Integer, Held> held = new HashMap<>();
    database
        .sql("SELECT * FROM lookup WHERE id IN " + Sql.ids(lookups))
        .query(
            row -> {
              held.put(
                  row.getInt("id"),
                  new Held(
                      Status.of(row.getString("state")),
                      row.getString("correction"),
                      row.getString("imdb_id"),
                      row.getString("reason"),
                      row.getString("candidates"),
                      row.getBoolean("flagged"),
                      row.getObject("settled_at") instanceof Number millis
                          ? Long.valueOf(millis.longValue())
                          : null,
                      packed.getOrDefault(row.getString("imdb_id"), Map.of())));
            });
    return held;
  }

  /** Gives lookups and their followers these outcomes, and keeps the films in step. */
  Affected put(Map<Integer, Held> own) {
    Map<Integer, Held> all = new HashMap<>(own);
    for (Followers.Follower each : followers.of(own.keySet())) {
      Held lead = requireNonNull(all.get(each.follows()));
      all.putIfAbsent(each.lookupId(), each.split() || lead.comesFromUser() ? lead : Held.OPEN);
    }
    List<String> formerFilms = filmsOf(all.keySet());
    Affected affected = Affected.NONE;
    for (Status status : all.values().stream().map(Held::status).distinct().toList()) {
      List<Integer> ids =
          all.keySet().stream()
              .filter(id -> requireNonNull(all.get(id)).status() == status)
              .toList();
      affected = affected.and(tally.move(ids, status, true));
    }
    List<@Nullable Object[]> rows = new ArrayList<>();
    all.forEach(
        (id, held) ->
            rows.add(
                Sql.row(
                    held.status().word(),
                    held.correction(),
                    held.imdbId(),
                    held.reason(),
                    held.candidates(),
                    held.flagged(),
                    held.settledAt(),
                    id)));
    database.updateEach(
        """
        UPDATE lookup SET state = ?, correction = ?, imdb_id = ?, reason = ?, candidates = ?, flagged = ?,
          settled_at = ?, lane = 'free', revision = revision + 1
        WHERE id = ?
        """,
        rows);
    own.values().stream().map(Held::film).filter(film -> !film.isEmpty()).forEach(films::unpack);
    new Marks(database).follow(all.keySet(), formerFilms);
    parkUnused(followers.withLeaders(all.keySet()));
    films.removeUnused(formerFilms);
    return affected;
  }

  /** Gives those of these that follow again what their leaders got from the user meanwhile. */
  void catchUp(Collection<Integer> lookups) {
    List<Followers.Follower> following = followers.among(lookups);
    if (!following.isEmpty()) {
      Map<Integer, Held> leaders = of(following.stream().map(Followers.Follower::follows).toList());
      Map<Integer, Held> due = new HashMap<>();
      following.forEach(
          each -> due.put(each.lookupId(), requireNonNull(leaders.get(each.follows()))));
      due.values().removeIf(held -> !held.comesFromUser());
      put(due);
    }
  }

  /** Has the imports that a correction of these lookups would reach finish anew. */
  Affected reopen(Collection<Integer> lookups) {
    return tally.reopen(followers.reach(lookups));
  }

  void cancelWaiting(Collection<Integer> lookups, Corrections.State as) {
    String askers =
        Sql.ids(
            database.numbers(
                "SELECT /*! STRAIGHT_JOIN */ a.id FROM correction c CROSS JOIN lookup a ON a.id ="
                    + " c.asked_by WHERE a.state = 'pending' AND c.lookup_id IN "
                    + Sql.ids(lookups)));
    database.update(
        "UPDATE lookup SET state = 'skipped', revision = revision + 1 WHERE id IN " + askers);
    database.update("UPDATE correction SET state = ? WHERE asked_by IN " + askers, Sql.word(as));
  }

  /**
   * Takes those of these lookups that no row has out of the queue, and their films out of the
   * table. A later row starts one again from its answers.
   */
  List<Integer> parkUnused(Collection<Integer> lookups) {
    List<Integer> unused =
        database.numbers(
            "SELECT id FROM lookup l WHERE NOT EXISTS (SELECT 1 FROM entry WHERE lookup_id = l.id)"
                + " AND id IN "
                + Sql.ids(lookups));
    if (!unused.isEmpty()) {
      List<String> theirs = filmsOf(unused);
      database.update(
          """
          UPDATE lookup SET state = 'pending', lane = 'parked', imdb_id = NULL, reason = NULL, flagged = 0,
            settled_at = NULL, revision = revision + 1
          WHERE (state = 'loaded' OR state = 'pending') AND id IN
          """
              + Sql.ids(unused));
      films.removeUnused(theirs);
    }
    return unused;
  }

  private List<String> filmsOf(Collection<Integer> lookups) {
    return database.texts(
        "SELECT DISTINCT imdb_id FROM lookup WHERE imdb_id IS NOT NULL AND id IN "
            + Sql.ids(lookups));
  }
}
