package cineload.store;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** The files that lately left the inbox, with the size that they had. */
public final class FiledFiles {
  /** A file in done/ or failed/, and the name that it was dropped under. */
  public record Filed(Path path, String fileKey, String name, long bytes) {}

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
              "DELETE FROM filed WHERE filed_at < ? OR (file_path = ? AND file_key = ?)",
              forgetBefore.toEpochMilli(),
              path,
              file.fileKey());
          jdbc.update(
              "INSERT INTO filed VALUES (?, ?, ?, ?, ?)",
              path,
              file.fileKey(),
              file.name(),
              file.bytes(),
              now.toEpochMilli());
        });
  }

  public List<Filed> since(Instant time) {
    return database.read(
        jdbc ->
            jdbc.query(
                "SELECT file_path, file_key, name, bytes FROM filed WHERE filed_at >= ?",
                (row, n) ->
                    new Filed(
                        Path.of(row.getString(1)),
                        row.getString(2),
                        row.getString(3),
                        row.getLong(4)),
                time.toEpochMilli()));
  }
}
