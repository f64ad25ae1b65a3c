package cineload.db.imports;

import cineload.db.Database;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The files that have left the inbox, with the size that they had. */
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

  public void add(Filed file) {
    database.inTransaction(
        () -> {
          remove(file);
          database
              .sql(
                  "INSERT INTO filed (file_path, file_key, name, bytes, filed_at, import_id) VALUES"
                      + " (:filePath, :fileKey, :name, :bytes, :filedAt, :importId)")
              .paramSource(file)
              .update();
        });
  }

  public void remove(Filed file) {
    database.update(
        "DELETE FROM filed WHERE file_path = ? AND file_key = ?", file.filePath, file.fileKey);
  }

  public List<Filed> since(long time) {
    return database
        .sql("SELECT * FROM filed WHERE filed_at >= ? ORDER BY id", time)
        .query(Filed.class)
        .list();
  }

  /** Newest first. */
  public List<Filed> named(String name) {
    return database
        .sql("SELECT * FROM filed WHERE name = ? ORDER BY id DESC", name)
        .query(Filed.class)
        .list()
        .stream()
        .filter(file -> file.name.equals(name))
        .toList();
  }
}
