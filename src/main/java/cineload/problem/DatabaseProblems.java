package cineload.problem;

import org.apache.commons.lang3.StringUtils;

/** Builds the user's messages for database failures. "said" is the database's own message. */
public final class DatabaseProblems {
  private static final String LOCKED = "another process keeps it locked";

  private DatabaseProblems() {}

  public static Problem rejectedValue(String said) {
    return new Problem(Problem.Cause.REJECTED, "the database rejected a value: " + said);
  }

  public static Problem refusedLogin(String database, String said) {
    return Problem.usage(
        "%s refuses cineload: %s. Check CINELOAD_DB_URL, CINELOAD_DB_USER and CINELOAD_DB_PASSWORD. The database must exist; if the account may not create tables, apply schema.sql by hand."
            .formatted(database, StringUtils.stripEnd(said, ".")));
  }

  public static Problem locked(String database) {
    return unusable(
        database,
        LOCKED
            + ". Is a cineload command suspended (Ctrl-Z), or has some program left a transaction"
            + " open?");
  }

  public static boolean isLocked(Problem problem) {
    return Problem.describe(problem).contains(LOCKED);
  }

  public static Problem unusable(String database, String said) {
    return new Problem(Problem.Cause.DATABASE, "Cannot use " + database + ": " + said);
  }
}
