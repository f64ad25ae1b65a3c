package cineload.lookup;

import cineload.db.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The single row of the table cineload, through which processes share the worker's state. */
public record WorkerStatus(Database database, Clock clock) {
  /**
   * The row, as read at one moment.
   *
   * @param changes counters that change whenever a process adds work or an import makes progress
   * @param worker the process that last took the worker lock
   * @param untilFree how long the last worker's requests still count against the rate; empty unless
   *     that worker stopped cleanly
   * @param ping odd from when a standby asks for a sign of life until the worker gives one
   */
  public record Report(
      List<Long> changes,
      Optional<Pause> pause,
      boolean probeWanted,
      @Nullable String worker,
      Optional<Duration> untilFree,
      long ping) {
    public boolean awaitsWorker() {
      return ping % 2 == 1;
    }
  }

  public Report read() {
    return database
        .sql(
            "SELECT * FROM cineload, (SELECT COUNT(*) AS imports, SUM(revision) AS revisions FROM"
                + " import WHERE state IN ('reading', 'open', 'loading')) unfinished")
        .query(
            (row, n) ->
                new Report(
                    List.of(
                        row.getLong("changes"), row.getLong("imports"), row.getLong("revisions")),
                    pause(row),
                    row.getBoolean("probe_wanted"),
                    row.getString("worker"),
                    Optional.of(row.getLong("free_at"))
                        .filter(at -> at > 0)
                        .map(at -> Duration.ofMillis(at - clock.millis())),
                    row.getLong("ping")))
        .single();
  }

  public Optional<Pause> pause() {
    return read().pause;
  }

  private static Optional<Pause> pause(ResultSet row) throws SQLException {
    String cause = row.getString("pause_cause");
    return cause == null
        ? Optional.empty()
        : Optional.of(
            new Pause(
                Pause.Cause.valueOf(cause),
                row.getString("pause_detail"),
                Instant.ofEpochMilli(row.getLong("next_probe"))));
  }

  /** Stores the pause, unless a probe has been asked for meanwhile. */
  public void publish(Optional<Pause> pause) {
    database.update(
        "UPDATE cineload SET pause_cause = ?, pause_detail = ?, next_probe = ? WHERE probe_wanted ="
            + " 0",
        pause.map(p -> p.cause().name()).orElse(null),
        pause.map(Pause::detail).orElse(null),
        pause.map(p -> p.nextProbe().toEpochMilli()).orElse(null));
  }

  /** Asks whichever process does the lookups to try again now. */
  public void askForProbe() {
    database.update("UPDATE cineload SET pause_cause = NULL, probe_wanted = 1");
  }

  public void takeProbeRequest() {
    database.update("UPDATE cineload SET probe_wanted = 0");
  }

  public void signAsWorker(String process) {
    database.update("UPDATE cineload SET worker = ?, free_at = 0", process);
  }

  public void signOff(Duration rest) {
    database.update("UPDATE cineload SET free_at = ?", clock.instant().plus(rest).toEpochMilli());
  }

  /** Increments the ping: a standby does so to ask for a sign of life, and the worker to reply. */
  public void advancePing(Report seen) {
    database.update("UPDATE cineload SET ping = ping + 1 WHERE ping = ?", seen.ping);
  }
}
