package cineload.store;

import java.time.Instant;
import java.util.Optional;

/** Shares the working process's pause with every other process. */
public final class Pauses {
  private final Database database;

  public Pauses(Database database) {
    this.database = database;
  }

  public Optional<Pause> current() {
    return database.read(
        jdbc ->
            jdbc
                .query(
                    "SELECT pause_cause, pause_detail, next_probe FROM cineload"
                        + " WHERE pause_cause IS NOT NULL",
                    (row, n) ->
                        new Pause(
                            Pause.Cause.valueOf(row.getString(1)),
                            row.getString(2),
                            Instant.ofEpochMilli(row.getLong(3))))
                .stream()
                .findFirst());
  }

  /** Stores the pause, unless a probe has been asked for meanwhile. */
  public void publish(Optional<Pause> pause) {
    database.update(
        jdbc ->
            jdbc.update(
                "UPDATE cineload SET pause_cause = ?, pause_detail = ?, next_probe = ?"
                    + " WHERE probe_wanted = 0",
                pause.map(p -> p.cause().name()).orElse(null),
                pause.map(Pause::detail).orElse(null),
                pause.map(p -> p.nextProbe().toEpochMilli()).orElse(null)));
  }

  /** Asks whichever process does the lookups to try again now. */
  public void askForProbe() {
    database.update(
        jdbc -> jdbc.update("UPDATE cineload SET pause_cause = NULL, probe_wanted = 1"));
  }

  /** Whether a probe has been asked for since the last call. */
  public boolean takeProbeRequest() {
    return database.read(jdbc -> Sql.number(jdbc, "SELECT probe_wanted FROM cineload")) == 1
        && database.write(jdbc -> jdbc.update("UPDATE cineload SET probe_wanted = 0")) > 0;
  }
}
