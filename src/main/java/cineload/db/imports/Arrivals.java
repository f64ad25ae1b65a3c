package cineload.db.imports;

import cineload.db.Database;
import cineload.db.Json;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a restart has to know of the files in the inbox whose reading had begun. */
public record Arrivals(Database database) {
  /**
   * What has happened to a file.
   *
   * @param origin marks the corrections that the file makes, so that it makes each once
   * @param deaths how often in a row the process has ended while the file was being checked
   * @param begun its imports as JSON, once it has them
   */
  public record History(String origin, int deaths, @Nullable String begun) {
    public Optional<List<Integer>> imports() {
      return Optional.ofNullable(begun).map(json -> Json.read(json, Json.IDS));
    }
  }

  public History of(String id) {
    return database
        .sql("SELECT origin, deaths, begun FROM arrival WHERE id = ?", id)
        .query(History.class)
        .optional()
        .orElseGet(() -> new History(UUID.randomUUID().toString(), 0, null));
  }

  /** Counts a death in advance, since a dead process cannot. */
  public void checking(String id, History before) {
    database.update(
        "REPLACE INTO arrival (id, origin, deaths, begun) VALUES (?, ?, ?, ?)",
        id,
        before.origin,
        before.deaths + 1,
        before.begun);
  }

  /** Notes a file's imports, so that one that is forgotten does not come back with a restart. */
  public void begun(String id, List<Integer> imports) {
    database.update("UPDATE arrival SET begun = ? WHERE id = ?", Json.write(imports), id);
  }

  public void survived(String id) {
    database.update("UPDATE arrival SET deaths = 0 WHERE id = ?", id);
  }

  public void forget(String id) {
    database.update("DELETE FROM arrival WHERE id = ?", id);
  }
}
