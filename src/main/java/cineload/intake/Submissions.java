package cineload.intake;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Lock;
import cineload.db.Sql;
import cineload.imports.ListNames;
import cineload.problem.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The table submission: each file that came through the inbox, from its first check until it is
 * pruned, and each refusal from any source.
 */
public record Submissions(Database database) {
  private static final int LONGEST_CAUSE = 4000;
  private static final String OPEN_REFUSALS = " WHERE refused = 1 AND dismissed = 0 AND name = ?";

  /**
   * What a restart has to know of a file that is still in the inbox.
   *
   * @param origin marks the corrections that the file makes, so that it makes each once
   * @param crashes how often in a row the process has died while the file was being checked
   * @param imports empty until it has passed its check
   */
  record InInbox(int id, String origin, int crashes, Optional<List<Integer>> imports) {}

  /**
   * A file in done/ or failed/.
   *
   * @param name what it was called in the inbox
   * @param importId the import that it made, if it made one
   */
  record Archived(
      int id,
      String name,
      String filePath,
      String fileKey,
      long bytes,
      long filedAt,
      @Nullable Integer importId) {}

  /** A file and the cause. If it is not refused whole, the cause names what was left out of it. */
  public record Refusal(int id, String name, boolean whole, String cause) {}

  Optional<InInbox> find(InboxFile inboxFile) {
    return database
        .sql(
            "SELECT id, origin, crashes, imports FROM submission WHERE arrival = ?", inboxFile.id())
        .query(
            (row, n) ->
                new InInbox(
                    row.getInt(1),
                    row.getString(2),
                    row.getInt(3),
                    Optional.ofNullable(row.getString(4)).map(json -> Json.read(json, Json.IDS))))
        .optional();
  }

  /** Returns the file's record, and creates one if there is none. */
  InInbox of(InboxFile inboxFile) {
    return find(inboxFile)
        .orElseGet(
            () -> {
              database.update(
                  "INSERT INTO submission (name, origin, arrival) VALUES (?, ?, ?)",
                  inboxFile.name(),
                  UUID.randomUUID().toString(),
                  inboxFile.id());
              return find(inboxFile).orElseThrow();
            });
  }

  void setCrashes(InboxFile inboxFile, int crashes) {
    database.update("UPDATE submission SET crashes = ? WHERE arrival = ?", crashes, inboxFile.id());
  }

  /** Notes a file's imports, so that one that is forgotten does not come back with a restart. */
  void setImports(InboxFile inboxFile, List<Integer> imports) {
    database.update(
        "UPDATE submission SET imports = ? WHERE arrival = ?", Json.write(imports), inboxFile.id());
  }

  /**
   * Marks a file of the inbox as refused, or adds a refusal for another source. Returns false if it
   * was marked before, or if the same refusal from another source is not dismissed yet.
   */
  boolean refuse(String name, @Nullable String origin, String fullCause) {
    String cause = StringUtils.abbreviate(fullCause, LONGEST_CAUSE);
    String inInbox = " WHERE arrival IS NOT NULL AND origin = ?";
    if (origin != null && database.exists("SELECT 1 FROM submission" + inInbox, origin)) {
      return database.update(
              "UPDATE submission SET name = ?, refused = 1, cause = ?"
                  + inInbox
                  + " AND refused = 0",
              name,
              cause,
              origin)
          > 0;
    }
    return !database.exists(
            "SELECT 1 FROM submission" + OPEN_REFUSALS + " AND cause = ?", name, cause)
        && database.update(
                "INSERT INTO submission (name, origin, refused, cause) VALUES (?, '', 1, ?)",
                name,
                cause)
            > 0;
  }

  /** Dismisses the refusals of this name, ignoring the extension and a suffix that marks a copy. */
  void dismissRefusals(String name) {
    List<Integer> mended =
        refusals().stream()
            .filter(each -> each.whole && stem(each.name).equals(stem(name)))
            .map(Refusal::id)
            .toList();
    if (!mended.isEmpty()) {
      database.update("UPDATE submission SET dismissed = 1 WHERE id IN " + Sql.ids(mended));
    }
  }

  private static String stem(String name) {
    return ListNames.key(StringUtils.substringBeforeLast(name, "."));
  }

  /** Records which parts of a file were left out, unless the same is recorded for its name. */
  void noteLeftOut(InboxFile inboxFile, String parts) {
    String cause = StringUtils.abbreviate(parts, LONGEST_CAUSE);
    if (!database.exists(
        "SELECT 1 FROM submission WHERE refused = 0 AND name = ? AND cause = ?",
        inboxFile.name(),
        cause)) {
      database.update(
          "UPDATE submission SET name = ?, cause = ? WHERE arrival = ?",
          inboxFile.name(),
          cause,
          inboxFile.id());
    }
  }

  /** Records where a file is about to be moved, and drops an older record of it at that path. */
  Archived archive(InboxFile inboxFile, Path target, long now, @Nullable Integer importId) {
    Archived file =
        new Archived(
            of(inboxFile).id(),
            inboxFile.name(),
            target.toAbsolutePath().toString(),
            inboxFile.stamp().fileKey(),
            inboxFile.stamp().bytes(),
            now,
            importId);
    archived("file_path = ? AND file_key = ? AND id <> ?", file.filePath, file.fileKey, file.id)
        .forEach(this::dropFile);
    database.update(
        "UPDATE submission SET name = ?, file_path = ?, file_key = ?, bytes = ?, filed_at = ?,"
            + " import_id = ? WHERE id = ?",
        file.name,
        file.filePath,
        file.fileKey,
        file.bytes,
        now,
        importId,
        file.id);
    return file;
  }

  /** Clears the file's inbox id, so that it is a new submission if it comes back. */
  void leftInbox(InboxFile inboxFile) {
    find(inboxFile).ifPresent(known -> clear("arrival", known.id));
  }

  void dropFile(Archived file) {
    clear("file_path", file.id);
  }

  /** Sets the column to null, and deletes the record if it then has no file and no cause. */
  private void clear(String column, int id) {
    database.inTransaction(
        Lock.NONE,
        () -> {
          database.update("UPDATE submission SET " + column + " = NULL WHERE id = ?", id);
          database.update(
              "DELETE FROM submission WHERE id = ? AND COALESCE(arrival, file_path, cause) IS NULL",
              id);
        });
  }

  /** Newest first. */
  List<Archived> archivedSince(long time) {
    return archived("filed_at >= ?", time);
  }

  /** Returns the newest first. Names are compared again here, because MySQL ignores case. */
  List<Archived> archivedAs(String name) {
    return archived("name = ?", name).stream().filter(file -> file.name.equals(name)).toList();
  }

  private List<Archived> archived(String condition, Object... values) {
    return database
        .sql(
            "SELECT * FROM submission WHERE file_path IS NOT NULL AND "
                + condition
                + " ORDER BY filed_at DESC, id DESC",
            values)
        .query(Archived.class)
        .list();
  }

  /** Returns the newest refusals that are not dismissed. */
  public List<Refusal> refusals() {
    return database
        .sql(
            "SELECT id, name, refused AS whole, cause FROM submission WHERE cause IS NOT NULL AND"
                + " dismissed = 0 ORDER BY id DESC LIMIT 100")
        .query(Refusal.class)
        .list();
  }

  public void dismiss(int id) {
    if (database.update(
            "UPDATE submission SET dismissed = 1 WHERE cause IS NOT NULL AND id = ?", id)
        == 0) {
      throw new Problem(Problem.Cause.UNKNOWN, "There is no refused file " + id + ".");
    }
  }

  /** How many refusals are neither dismissed nor followed by a file that has loaded. */
  public int countOpenRefusals() {
    return database.number("SELECT COUNT(*) FROM submission WHERE refused = 1 AND dismissed = 0");
  }

  /** How many files have been refused whole, dismissed or not. */
  public int countRefused() {
    return database.number("SELECT COUNT(*) FROM submission WHERE refused = 1");
  }
}
