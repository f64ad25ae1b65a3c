package cineload.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;

/** The lookup table as a queue. */
public final class Lookups {
  /** The turn of a lookup that may need no request, and so is looked at even during a pause. */
  static final long AT_ONCE = -1;

  private final Database database;

  public Lookups(Database database) {
    this.database = database;
  }

  /** The pending lookups whose turn is next. */
  public List<Lookup> next(int limit, Collection<Integer> except) {
    return select("", limit, except);
  }

  /** Pending lookups that may need no request. */
  public List<Lookup> nextFree(int limit, Collection<Integer> except) {
    return select("AND turn < 0", limit, except);
  }

  /** Sends lookups that turned out to need a request to the front of the ordinary queue. */
  public void markNotFree(Collection<Integer> ids) {
    if (!ids.isEmpty()) {
      database.update(
          jdbc ->
              jdbc.update("UPDATE lookup SET turn = 0 WHERE turn < 0 AND id IN " + Sql.ids(ids)));
    }
  }

  /** How many questions wait. */
  public int pending() {
    return database.read(
        jdbc -> Sql.number(jdbc, "SELECT COUNT(*) FROM lookup WHERE state = 'pending'"));
  }

  private List<Lookup> select(String condition, int limit, Collection<Integer> except) {
    return database.read(
        jdbc ->
            jdbc.query(
                ("SELECT id, question, asked, correction, revision, turn, stride, since FROM lookup"
                        + " WHERE state = 'pending' %s AND id NOT IN %s ORDER BY turn, id LIMIT ?")
                    .formatted(condition, Sql.ids(except)),
                (row, n) -> read(row),
                limit));
  }

  private static Lookup read(ResultSet row) throws SQLException {
    String correction = row.getString(4);
    return new Lookup(
        row.getInt(1),
        row.getString(2),
        Json.read(correction == null ? row.getString(3) : correction, Json.QUESTION),
        correction != null,
        row.getInt(5),
        row.getLong(6),
        row.getInt(7),
        Instant.ofEpochMilli(row.getLong(8)));
  }
}
