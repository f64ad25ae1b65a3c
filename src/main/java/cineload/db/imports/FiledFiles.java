package cineload.db.imports;

import cineload.db.Database;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files that lately left the inbox, with the size that they had. */
public record FiledFiles(Database database) {
  /**
   * A file in done/ or failed/.
   *
   * @param name what it was called in the inbox
   * @param importId the import that it made, if it made one
   */
  public record Filed(
      String filePath,
      String fileKey,
      String name,
      long bytes,
      long filedAt,
      @Nullable Integer importId) {}

  /** Notes a file, and forgets those from before the given time. */
  public void add(Filed file, long forgetBefore) {
    database.inTransaction(
        () -> {
          database.update(
              "DELETE FROM filed WHERE filed_at < ? OR (file_path = ? AND file_key = ?)",
              forgetBefore,
              file.filePath,
              file.fileKey);
          database
              .sql(
                  "INSERT INTO filed (file_path, file_key, name, bytes, filed_at, import_id) VALUES"
                      + " (:filePath, :fileKey, :name, :bytes, :filedAt, :importId)")
              .paramSource(file)
              .update();
        });
  }

  public List<Filed> all() {
    return database.sql("SELECT * FROM filed").query(Filed.class).list();
  }
}
