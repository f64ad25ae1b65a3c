package cineload.imports;

import cineload.db.Sql;
import cineload.match.Namesakes;
import java.sql.ResultSet;
import java.sql.SQLException;

/**
 * The settings with which an import or a correction was submitted. They apply no matter which
 * process does the lookups.
 *
 * @param details whether OMDb may be asked
 * @param answersSince stored answers from before this time are ignored, unless they never expire
 */
public record MatchSettings(Namesakes namesakes, boolean details, long answersSince) {

  public static MatchSettings read(ResultSet row) throws SQLException {
    return new MatchSettings(
        Sql.constant(Namesakes.class, row.getString("namesakes")),
        row.getBoolean("details"),
        row.getLong("answers_since"));
  }
}
