package cineload.store;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** The files that lately left the inbox, with the size that they had. */
public final class FiledFiles {
  /** A file in done/ or failed/, and the name that it was dropped under. */
  public record Filed(Path path, String name, long bytes) {}

  private final Database database;

  public FiledFiles(Database database) {
    this.database = database;
  }

  /** Notes a file, and forgets those from before the given time. */
  public void add(Filed file, Instant now, Instant forgetBefore) {
    database.update(
        jdbc -> {
          String path = file.path().toAbsolutePath().toString();
          jdbc.update(
              "DELETE FROM filed WHERE filed_at < ? OR file_path = ?",
              forgetBefore.toEpochMilli(),
              path);
          jdbc.update(
              "INSERT INTO filed VALUES (?, ?, ?, ?)",
              path,
              file.name(),
              file.bytes(),
              now.toEpochMilli());
        });
  }

  public List<Filed> since(Instant time) {
    return database.read(
        jdbc ->
            jdbc.query(
                "SELECT file_path, name, bytes FROM filed WHERE filed_at >= ?",
                (row, n) -> new Filed(Path.of(row.getString(1)), row.getString(2), row.getLong(3)),
                time.toEpochMilli()));
  }
}
