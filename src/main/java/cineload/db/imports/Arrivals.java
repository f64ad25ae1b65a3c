package cineload.db.imports;

import cineload.db.Database;
import java.util.UUID;

/** What a restart has to know of the files in the inbox whose reading had begun. */
public record Arrivals(Database database) {
  /**
   * What has happened to a file.
   *
   * @param origin marks the corrections that the file makes, so that it makes each once
   * @param deaths how often in a row the process has ended while the file was being checked
   */
  public record History(String origin, int deaths) {}

  public History of(String id) {
    return database
        .sql("SELECT origin, deaths FROM arrival WHERE id = ?", id)
        .query(History.class)
        .optional()
        .orElseGet(() -> new History(UUID.randomUUID().toString(), 0));
  }

  /** Counts a death in advance, since a dead process cannot. */
  public void checking(String id, History before) {
    database.update(
        "REPLACE INTO arrival (id, origin, deaths) VALUES (?, ?, ?)",
        id,
        before.origin,
        before.deaths + 1);
  }

  public void survived(String id) {
    database.update("UPDATE arrival SET deaths = 0 WHERE id = ?", id);
  }

  public void forget(String id) {
    database.update("DELETE FROM arrival WHERE id = ?", id);
  }
}
