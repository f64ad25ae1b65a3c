package cineload.imports;

import cineload.db.Sql;
import cineload.match.Namesakes;
import java.sql.ResultSet;
import java.sql.SQLException;

/**
 * The settings that an import or a correction was handed in with. They hold whichever process does
 * its lookups.
 *
 * @param details whether OMDb may be asked
 * @param answersSince older answers do not count
 */
public record MatchSettings(Namesakes namesakes, boolean details, long answersSince) {

  public static MatchSettings read(ResultSet row) throws SQLException {
    return new MatchSettings(
        Sql.constant(Namesakes.class, row.getString("namesakes")),
        row.getBoolean("details"),
        row.getLong("answers_since"));
  }
}
