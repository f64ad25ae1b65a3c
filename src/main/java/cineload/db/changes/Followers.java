package cineload.db.changes;

import cineload.db.Database;
import cineload.db.Keys;
import cineload.db.Sql;
import cineload.db.imports.Entry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The lookups that take another's corrections for as long as they have none of their own: that of a
 * row which was split off to be corrected alone, and that of a question which differs from an
 * earlier one only by what its source adds.
 */
public record Followers(Database database) {
  record Follower(int lookupId, int follows, boolean split) {}

  /** Those that follow these lookups, directly or not, each after the one that it follows. */
  List<Follower> of(Collection<Integer> lookups) {
    List<Follower> found = new ArrayList<>(following("follows", lookups));
    if (!found.isEmpty()) {
      found.addAll(of(found.stream().map(Follower::lookupId).toList()));
    }
    return found;
  }

  /** Those of these lookups that follow another. */
  List<Follower> among(Collection<Integer> lookups) {
    return following("lookup_id", lookups);
  }

  private List<Follower> following(String column, Collection<Integer> lookups) {
    return database
        .sql(
            """
            SELECT * FROM follower f WHERE f.%s IN %s AND NOT EXISTS (
              SELECT 1 FROM correction c WHERE c.lookup_id = f.lookup_id AND (c.state = 'waiting' OR c.state = 'applied'))
            """
                .formatted(column, Sql.ids(lookups)))
        .query(Follower.class)
        .list();
  }

  /** These lookups and those that they are linked to, which may have no row of their own left. */
  Set<Integer> withLeaders(Collection<Integer> lookups) {
    Set<Integer> all = new HashSet<>(lookups);
    all.addAll(
        database.numbers("SELECT follows FROM follower WHERE lookup_id IN " + Sql.ids(lookups)));
    return all;
  }

  List<Integer> reach(Collection<Integer> lookups) {
    return Stream.concat(lookups.stream(), of(lookups).stream().map(Follower::lookupId)).toList();
  }

  /** Those of these lookups that follow another or are followed, which few do. */
  public Set<Integer> linked(Collection<Integer> lookups) {
    return Set.copyOf(
        database.numbers(
            "SELECT lookup_id FROM follower WHERE lookup_id IN %1$s UNION SELECT follows FROM follower WHERE follows IN %1$s"
                .formatted(Sql.ids(lookups))));
  }

  /** The lookups to correct for a row and all others that ask the same. */
  public Set<Integer> withAlike(Entry entry) {
    Set<Integer> lookups =
        new HashSet<>(
            database.numbers(
                "SELECT follows FROM follower WHERE split = 1 AND lookup_id = ?",
                entry.lookupId()));
    lookups.add(entry.lookupId());
    // Beside an id, the year may be the very thing that a correction is about.
    if (entry.asked() != null && entry.asked().imdbId() == null) {
      lookups.addAll(
          database.numbers(
              "SELECT follows FROM follower WHERE split = 0 AND lookup_id IN %1$s UNION SELECT lookup_id FROM follower WHERE split = 0 AND follows IN %1$s"
                  .formatted(Sql.ids(lookups))));
    }
    return lookups;
  }

  /** How many rows that is. */
  public int rowsAlike(Entry entry) {
    return rows(withAlike(entry));
  }

  int rows(Collection<Integer> lookups) {
    return database.number(
        "SELECT COUNT(*) FROM entry WHERE lookup_id IN " + Sql.ids(reach(lookups)));
  }

  /** Gives a row a lookup of its own, with the outcome that it has. Call it in a transaction. */
  public int splitOff(Entry entry) {
    String key = Keys.ofRow(entry.importId(), entry.row().line());
    int own = database.number("SELECT id FROM lookup WHERE question = ?", key);
    if (own == 0) {
      own = database.number("SELECT MAX(id) FROM lookup") + 1;
      database.update(
          "INSERT INTO lookup (id, question, %1$s) SELECT ?, ?, %1$s FROM lookup WHERE id = ?"
              .formatted(
                  "asked, correction, state, turn, list_length, since, imdb_id, reason, candidates,"
                      + " settled_at, lane, details, flagged"),
          own,
          key,
          entry.lookupId());
      database.update(
          "INSERT INTO follower (lookup_id, follows, split) VALUES (?, ?, 1)",
          own,
          entry.lookupId());
      database.update(
          "UPDATE entry SET lookup_id = ? WHERE import_id = ? AND line = ?",
          own,
          entry.importId(),
          entry.row().line());
      database.update(
          "UPDATE entry_mark SET lookup_id = ? WHERE lookup_id = ? AND import_id = ? AND line = ?",
          own,
          entry.lookupId(),
          entry.importId(),
          entry.row().line());
    }
    return own;
  }
}
