package cineload.imports;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Lock;
import cineload.db.Sql;
import cineload.match.Status;
import cineload.problem.Problem;
import cineload.read.Layout;
import cineload.read.SurveyedList;
import cineload.read.choice.ReadOptions;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads and writes the table import. */
public record Imports(Database database, CurrentSettings current, Clock clock) {
  private static final String FROM =
      " FROM (SELECT * FROM import WHERE state <> 'forgotten') AS i ";

  /** The import of a list, and whether that import has just been created. */
  public record Begun(Import of, boolean isNew) {}

  /** The import with this list's fingerprint, even if the list has a newer version. */
  public Optional<Import> of(SurveyedList listing) {
    return select("WHERE fingerprint = ?", listing.fingerprint()).stream().findFirst();
  }

  /**
   * Like {@link #of}, but also finds a half-recorded import of the same rows whose columns have
   * since got other roles from a new index or source file.
   */
  public Optional<Import> toResume(SurveyedList listing) {
    return of(listing)
        .or(
            () ->
                select(
                        "WHERE state = 'reading' AND list_key = ?",
                        ListNames.key(nameFor(listing.name(), listing.layout())))
                    .stream()
                    .filter(old -> old.layout().hasSameRowsAs(listing.layout()))
                    .findFirst());
  }

  /** The read options that the user chose for the latest file of this name. */
  public ReadOptions chosenFor(String fileName) {
    return select("WHERE file_key = ? ORDER BY id DESC LIMIT 1", ListNames.fileKey(fileName))
        .stream()
        .findFirst()
        .map(latest -> latest.layout().chosen())
        .orElse(ReadOptions.NONE);
  }

  /**
   * The name to store a list under. If another site's export already has the name, the list's own
   * site is appended, as in "ratings.csv (Letterboxd)".
   */
  public String nameFor(String name, Layout layout) {
    String ownName = name + " (" + StringUtils.defaultIfEmpty(layout.siteName(), "own") + ")";
    boolean taken =
        layout.header().size() > 1
            && newestNamed(name)
                .map(Import::layout)
                .filter(
                    other ->
                        !other.siteName().equals(layout.siteName())
                            && !other.header().equals(layout.header()))
                .isPresent();
    return taken || newestNamed(ownName).isPresent() ? ownName : name;
  }

  /**
   * Finds or creates the import of a list. An import with the same fingerprint is reused if it is
   * the newest of its name, or if its recording was interrupted. Ids are never reused.
   *
   * @param firstId the id of the first import of the same file; null if this is the first
   */
  public Begun begin(
      SurveyedList listing, @Nullable Integer firstId, @Nullable String correlationId) {
    return database.write(
        Lock.EXCLUSIVE,
        () -> {
          Optional<Import> had = of(listing);
          Optional<Import> same = had.filter(old -> !old.isRecorded() || !hasLaterNamesake(old));
          if (same.isEmpty()) {
            had.ifPresent(
                old ->
                    database.update(
                        "UPDATE import SET fingerprint = ? WHERE id = ?",
                        "earlier:" + old.id(),
                        old.id()));
          }
          int id =
              same.map(Import::id)
                  .orElseGet(
                      () ->
                          insert(
                              nameFor(listing.name(), listing.layout()),
                              ListNames.fileKey(listing.name()),
                              firstId,
                              listing.fingerprint(),
                              listing.layout(),
                              listing.size(),
                              Import.State.READING));
          if (correlationId != null) {
            database.update("UPDATE import SET correlation_id = ? WHERE id = ?", correlationId, id);
          }
          return new Begun(get(id), same.isEmpty());
        });
  }

  private boolean hasLaterNamesake(Import of) {
    return database
        .texts(
            "SELECT name" + FROM + "WHERE list_key = ? AND id > ?",
            ListNames.key(of.name()),
            of.id())
        .contains(of.name());
  }

  /** Creates an empty import for messages. Call this in an exclusive transaction. */
  public Import beginStream(String name, Layout layout) {
    return get(
        insert(
            name,
            ListNames.fileKey(name),
            null,
            "stream:" + UUID.randomUUID(),
            layout,
            0,
            Import.State.OPEN));
  }

  private int insert(
      String name,
      String fileKey,
      @Nullable Integer firstId,
      String fingerprint,
      Layout layout,
      int rows,
      Import.State state) {
    database.update("UPDATE cineload SET last_import_id = last_import_id + 1");
    int id = database.number("SELECT last_import_id FROM cineload");
    MatchSettings settings = current.matching();
    database.update(
        """
        INSERT INTO import (id, name, list_key, file_key, first_id, fingerprint, correlation_id, layout,
          state, stream,
          total, started_at, namesakes, details, answers_since)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        """,
        id,
        name,
        ListNames.key(name),
        fileKey,
        requireNonNullElse(firstId, id),
        fingerprint,
        UUID.randomUUID().toString(),
        Json.write(layout),
        state.word(),
        state == Import.State.OPEN,
        rows,
        clock.millis(),
        Sql.word(settings.namesakes()),
        settings.details(),
        settings.answersSince());
    setExpiry(id, current.forNewList());
    return id;
  }

  /** The caller has to recount the import's rows afterwards. */
  public void setExpiry(int id, Expiry expiry) {
    database.update(
        "UPDATE import SET ask_misses_before = ?, judge_misses_before = ?, judge_faults_before = ?,"
            + " judge_loaded_before = ? WHERE id = ?",
        expiry.askMisses(),
        expiry.judgeMisses(),
        expiry.judgeFaults(),
        expiry.judgeLoaded(),
        id);
  }

  /** Notes that the list of a finished import was submitted again, unchanged. */
  public void markUnchanged(int id) {
    database.update("UPDATE import SET succeeded_at = ? WHERE id = ?", clock.millis(), id);
  }

  public void markRecorded(int id) {
    database.update(
        "UPDATE import SET state = 'loading', revision = revision + 1 WHERE id = ? AND state ="
            + " 'reading'",
        id);
  }

  /** Marks an import finished, unless one of its rows has changed since it was read. */
  public void markFinished(Import done) {
    database.write(
        Lock.SHARED,
        () ->
            database.update(
                "UPDATE import SET state = 'finished', finished_at = ?, succeeded_at = ? WHERE id ="
                    + " ? AND revision = ?",
                clock.millis(),
                clock.millis(),
                done.id(),
                done.revision()));
  }

  /** Returns true if the import was not marked before. */
  public boolean markLowMatchRate(int id) {
    return database.update(
            "UPDATE import SET low_match_rate = 1 WHERE id = ? AND low_match_rate = 0", id)
        > 0;
  }

  public Optional<Import> find(int id) {
    return select("WHERE id = ?", id).stream().findFirst();
  }

  public Import get(int id) {
    return find(id)
        .orElseThrow(() -> new Problem(Problem.Cause.UNKNOWN, "There is no import " + id + "."));
  }

  public List<Import> withIds(Collection<Integer> ids) {
    return ids.isEmpty() ? List.of() : select("WHERE id IN " + Sql.ids(ids) + " ORDER BY id");
  }

  /** The imports with these ids, or all imports if no id is given. */
  public List<Import> named(List<Integer> ids) {
    return ids.isEmpty() ? select("ORDER BY id") : ids.stream().map(this::get).toList();
  }

  public List<Import> newest(int limit, int offset) {
    return select("ORDER BY id DESC LIMIT ? OFFSET ?", limit, offset);
  }

  /** The ids of a list's versions or, if the name is empty, of all imports. */
  public List<Integer> newestIds(String name, int limit, int offset) {
    return database.numbers(
        "SELECT id" + FROM + "WHERE ? = '' OR list_key = ? ORDER BY id DESC LIMIT ? OFFSET ?",
        name,
        ListNames.key(name),
        limit,
        offset);
  }

  /** The current version of each list, newest first. */
  public List<Import> current(int limit, int offset) {
    return select(
        "WHERE " + RowSql.IS_CURRENT + " ORDER BY id DESC LIMIT ? OFFSET ?", limit, offset);
  }

  /** The current lists of each file that has any, the newest file first. */
  public List<List<Import>> currentByFile(int limit, int offset) {
    List<Integer> files =
        database.numbers(
            "SELECT first_id"
                + FROM
                + "WHERE "
                + RowSql.IS_CURRENT
                + " GROUP BY first_id ORDER BY first_id DESC LIMIT ? OFFSET ?",
            limit,
            offset);
    return byFile(
        select(
            "WHERE first_id IN "
                + Sql.ids(files)
                + " AND "
                + RowSql.IS_CURRENT
                + " ORDER BY first_id DESC, id"));
  }

  /** These imports in their order, with those of one file together. */
  public static List<List<Import>> byFile(List<Import> imports) {
    return List.copyOf(
        imports.stream()
            .collect(groupingBy(Import::firstId, LinkedHashMap::new, toList()))
            .values());
  }

  /** All imports that came in the same file as this one, including this one. */
  public List<Import> ofSameFile(Import of) {
    return select("WHERE first_id = ? ORDER BY id", of.firstId());
  }

  /** The names of the lists, newest first. */
  public List<String> listNames(int limit) {
    return database.texts(
        "SELECT name" + FROM + "WHERE " + RowSql.IS_CURRENT + " ORDER BY id DESC LIMIT ?", limit);
  }

  /** The import with this id, or the current version of the list with this name. */
  public Import get(String idOrName) {
    return idOrName.matches("\\d{1,9}") ? get(Integer.parseInt(idOrName)) : getList(idOrName);
  }

  /**
   * The id of the list's newest version that has any film. This keeps an error page that was loaded
   * as a version from making the list look empty.
   */
  public int newestWithFilms(Import current) {
    int id =
        database.number(
            "SELECT MAX(id)"
                + FROM
                + "WHERE list_key = ? AND loaded + identified > 0 AND replaced_by IS NULL",
            ListNames.key(current.name()));
    return id == 0 ? current.id() : id;
  }

  /** The current version of a list, which may be inside a zip. */
  public Import getList(String name) {
    return newestNamed(name)
        .or(() -> newestInArchive(name))
        .orElseThrow(
            () -> new Problem(Problem.Cause.UNKNOWN, "There is no list named \"" + name + "\"."));
  }

  /** The current version of a list. */
  public Optional<Import> newestNamed(String name) {
    return select(
            "WHERE list_key = ? AND replaced_by IS NULL ORDER BY id DESC LIMIT 1",
            ListNames.key(name))
        .stream()
        .findFirst();
  }

  /** The newest import of a file of this name from any zip, whose own name may change each time. */
  private Optional<Import> newestInArchive(String name) {
    return select(
            "WHERE name LIKE ? ESCAPE '!' AND replaced_by IS NULL ORDER BY id DESC LIMIT 1",
            "%/" + Sql.literal(name))
        .stream()
        .findFirst();
  }

  /** Newest first. */
  public List<Import> versions(String name, int limit, int offset) {
    return select(
        "WHERE list_key = ? ORDER BY id DESC LIMIT ? OFFSET ?", ListNames.key(name), limit, offset);
  }

  /** Imports with no row or correction waiting, whose results are still to be written. */
  public List<Import> settled() {
    // This runs after every commit and usually finds nothing, so a cheap query comes first.
    if (!database.exists(
        "SELECT 1 FROM import WHERE state = 'loading' AND pending + identified = 0")) {
      return List.of();
    }
    return select(
        "WHERE state = 'loading' AND pending + identified = 0 AND counted_line >= recorded_line AND"
            + " id NOT IN ("
            + RowSql.SELECT
            + "e.import_id"
            + RowSql.WAITING_CORRECTIONS
            + ") ORDER BY id LIMIT 200");
  }

  /** The forgotten imports that are not yet deleted. No other method finds them. */
  public List<Import> forgotten() {
    return database
        .sql("SELECT * FROM import WHERE state = 'forgotten'")
        .query((row, n) -> read(row))
        .list();
  }

  /** The ids of the imports that are recorded but not finished. */
  public Set<Integer> loading() {
    return Set.copyOf(database.numbers("SELECT id FROM import WHERE state = 'loading'"));
  }

  /** The row counts of all imports together. */
  public Counts totals() {
    String sums =
        Stream.concat(Stream.of("total"), Stream.of(Status.values()).map(Status::word))
            .map(column -> "SUM(%1$s) AS %1$s".formatted(column))
            .collect(joining(", "));
    return database.sql("SELECT " + sums + FROM).query((row, n) -> Counts.read(row)).single();
  }

  private List<Import> select(String clause, Object... values) {
    return database.sql("SELECT *" + FROM + clause, values).query((row, n) -> read(row)).list();
  }

  private static Import read(ResultSet row) throws SQLException {
    return new Import(
        row.getInt("id"),
        row.getString("name"),
        row.getString("correlation_id"),
        Json.read(row.getString("layout"), Layout.class),
        MatchSettings.read(row),
        Expiry.read(row),
        Sql.constant(Import.State.class, row.getString("state")),
        row.getLong("revision"),
        row.getInt("recorded_line"),
        Counts.read(row),
        Instant.ofEpochMilli(row.getLong("started_at")),
        row.getObject("finished_at") instanceof Number millis
            ? Instant.ofEpochMilli(millis.longValue())
            : null,
        row.getBoolean("low_match_rate"),
        row.getBoolean("stream"),
        row.getInt("first_id"),
        Sql.integer(row, "replaced_by"),
        row.getString("version_note"),
        row.getObject("added") == null
            ? null
            : new Changes(row.getInt("added"), row.getInt("removed"), row.getLong("changes_sum")));
  }
}
