package cineload.db.queue;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** The lookup table as a queue. */
public record Lookups(Database database) {

  /** The pending lookups whose turn is next in a lane. */
  public List<Lookup> next(Lookup.Lane lane, int limit, Collection<Integer> except) {
    // The list of exceptions is long, and most lanes are mostly empty.
    if (!except.isEmpty() && !anyIn(lane)) {
      return List.of();
    }
    return database
        .sql(
            """
            SELECT id, question, purpose, asked, correction, revision, turn, list_length, since,
              details, imdb_id
            FROM lookup WHERE state = 'pending' AND lane = ? AND id NOT IN %s
            ORDER BY turn, id LIMIT ?
            """
                .formatted(Sql.ids(except)),
            Sql.word(lane),
            limit)
        .query((row, n) -> read(row))
        .list();
  }

  /** A lookup in whatever state, unless it asks nothing. */
  public Optional<Lookup> asking(int id) {
    return database
        .sql("SELECT * FROM lookup WHERE id = ? AND COALESCE(correction, asked) IS NOT NULL", id)
        .query((row, n) -> read(row))
        .optional();
  }

  /** Moves lookups that need a request out of the free lane, perhaps behind their list's others. */
  public void makePaid(Collection<Integer> ids, boolean behind) {
    if (!ids.isEmpty()) {
      database.update(
          "UPDATE lookup SET lane = 'paid', turn = turn + ? * list_length WHERE lane = 'free' AND"
              + " id IN "
              + Sql.ids(ids),
          behind ? 1 : 0);
    }
  }

  /** Moves all that waits to the free lane, unless the index of that date has seen it. */
  public void screenAgain(Instant index) {
    if (database.number(
            "SELECT COUNT(*) FROM cineload WHERE screened_with < ?", index.toEpochMilli())
        > 0) {
      database.inTransaction(
          () -> {
            database.update(
                "UPDATE lookup SET lane = 'free' WHERE state = 'pending' AND purpose <> 'refresh'"
                    + " AND lane <> 'parked'");
            database.update("UPDATE cineload SET screened_with = ?", index.toEpochMilli());
          });
    }
  }

  /** How many questions wait. */
  public int pending() {
    return database.number(
        "SELECT COUNT(*) FROM lookup WHERE state = 'pending' AND lane <> 'parked'");
  }

  public boolean anyIn(Lookup.Lane lane) {
    return !next(lane, 1, List.of()).isEmpty();
  }

  private static Lookup read(ResultSet row) throws SQLException {
    String correction = row.getString("correction");
    return new Lookup(
        row.getInt("id"),
        row.getString("question"),
        Sql.constant(Lookup.Purpose.class, row.getString("purpose")),
        Json.read(correction == null ? row.getString("asked") : correction, Json.QUESTION),
        correction != null,
        row.getInt("revision"),
        row.getLong("turn"),
        row.getInt("list_length"),
        Instant.ofEpochMilli(row.getLong("since")),
        row.getBoolean("details"),
        row.getString("imdb_id"));
  }
}
