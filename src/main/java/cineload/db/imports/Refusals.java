package cineload.db.imports;

import cineload.db.Database;
import cineload.problem.Problem;
import java.time.Clock;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** The files from the inbox and from uploads that were not loaded, or not all of them. */
public record Refusals(Database database, Clock clock) {
  private static final int LONGEST_CAUSE = 4000;

  /** A file and the cause. If it is not refused whole, the cause names what was left out of it. */
  public record Refusal(int id, String name, boolean whole, String cause) {}

  /** Notes a file once, however often it is read, and what a feed always leaves out only once. */
  public void add(String origin, String name, boolean whole, String cause) {
    String kept = StringUtils.abbreviate(cause, LONGEST_CAUSE);
    database.inTransaction(
        () -> {
          if (database.number(
                  "SELECT id FROM refusal WHERE origin = ? OR (whole = 0 AND name = ? AND cause ="
                      + " ?) LIMIT 1",
                  origin,
                  name,
                  kept)
              == 0) {
            database.update(
                "INSERT INTO refusal (origin, name, whole, cause, refused_at) VALUES (?, ?, ?, ?,"
                    + " ?)",
                origin,
                name,
                whole,
                kept,
                clock.millis());
          }
        });
  }

  /** The newest that are not dismissed. */
  public List<Refusal> listed() {
    return database
        .sql(
            "SELECT id, name, whole, cause FROM refusal WHERE dismissed = 0 ORDER BY id DESC LIMIT"
                + " 100")
        .query(Refusal.class)
        .list();
  }

  public void dismiss(int id) {
    if (database.update("UPDATE refusal SET dismissed = 1 WHERE id = ?", id) == 0) {
      throw new Problem(Problem.Cause.UNKNOWN, "There is no refused file " + id + ".");
    }
  }

  /** How many files have been refused whole, dismissed or not. */
  public int count() {
    return database.number("SELECT COUNT(*) FROM refusal WHERE whole = 1");
  }
}
