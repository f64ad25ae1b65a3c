package cineload.db.queue;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;

/** The lookup table as a queue. */
public record Lookups(Database database) {

  /** The pending lookups whose turn is next in a lane. */
  public List<Lookup> next(Lookup.Lane lane, int limit, Collection<Integer> except) {
    return database
        .sql(
            """
            SELECT id, question, purpose, asked, correction, revision, turn, list_length, since
            FROM lookup WHERE state = 'pending' AND lane = ? AND id NOT IN %s
            ORDER BY turn, id LIMIT ?
            """
                .formatted(Sql.ids(except)),
            Sql.word(lane),
            limit)
        .query((row, n) -> read(row))
        .list();
  }

  /** Moves lookups that turned out to need a request out of the free lane. */
  public void makePaid(Collection<Integer> ids) {
    if (!ids.isEmpty()) {
      database.update("UPDATE lookup SET lane = 'paid' WHERE id IN " + Sql.ids(ids));
    }
  }

  /** How many questions wait. */
  public int pending() {
    return database.number("SELECT COUNT(*) FROM lookup WHERE state = 'pending'");
  }

  /** Whether any may yet be settled with no request. */
  public boolean anyFree() {
    return !next(Lookup.Lane.FREE, 1, List.of()).isEmpty();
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
        Instant.ofEpochMilli(row.getLong("since")));
  }
}
