package cineload.imports;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.db.Sql;
import cineload.match.Namesakes;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;

/**
 * The settings that an import or a correction was handed in with. They hold whichever process does
 * its lookups.
 *
 * @param details whether OMDb may be asked
 * @param answersSince older answers do not count
 */
public record MatchSettings(Namesakes namesakes, boolean details, long answersSince) {
  /** Those of this process, for work that is handed in now. */
  public static MatchSettings of(Settings settings, Clock clock) {
    return new MatchSettings(
        Sql.constant(Namesakes.class, settings.text(Setting.CINELOAD_NAMESAKES).replace('-', '_')),
        settings.wantsDetails(),
        clock.instant().minus(settings.missLifetime()).toEpochMilli());
  }

  public static MatchSettings read(ResultSet row) throws SQLException {
    return new MatchSettings(
        Sql.constant(Namesakes.class, row.getString("namesakes")),
        row.getBoolean("details"),
        row.getLong("answers_since"));
  }
}
