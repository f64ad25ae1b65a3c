package cineload.imports;

import cineload.db.Database;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Treats imports of the same name as the versions of one list, and compares them. */
public record Versions(Database database, Imports imports, Deliveries deliveries) {
  private static final int CHUNK = 1000;

  /** A FROM clause "listed" with the rows that have a film. Its parameter is an import's id. */
  private static final String LISTED =
      " FROM (SELECT e.line, o.imdb_id"
          + RowSql.ROWS
          + "WHERE e.import_id = ? AND o.imdb_id IS NOT NULL) listed ";

  /** Holds if another import lacks the listed film. The parameter is that import's id. */
  private static final String NOT_IN =
      "NOT " + RowSql.anyRowHas("listed.imdb_id", "e.import_id = ?");

  /** A film, at the first line that has it. */
  public record ListedFilm(
      int line, String imdbId, @Nullable String title, @Nullable Integer year) {}

  /** When a list last finished with any film, or came again unchanged. */
  public record Success(String list, Instant at) {}

  /** The previous version of the list. Imports of messages have none. */
  public Optional<Import> before(Import of) {
    return neighbour(of, "MAX(id) FROM import WHERE id < ?");
  }

  public Optional<Import> after(Import of) {
    return neighbour(of, "MIN(id) FROM import WHERE id > ?");
  }

  private Optional<Import> neighbour(Import of, String which) {
    return imports
        .find(
            database.number(
                "SELECT " + which + " AND list_key = ? AND state <> 'forgotten'",
                of.id(),
                ListNames.key(of.name())))
        .filter(other -> !other.stream() && !of.stream());
  }

  /** How many versions of its list there are. */
  public int count(Import of) {
    return database.number(
        "SELECT COUNT(*) FROM import WHERE list_key = ? AND state <> 'forgotten'",
        ListNames.key(of.name()));
  }

  public Changes compare(Import earlier, Import later) {
    FilmCount added = sumOnlyIn(later, earlier);
    FilmCount removed = sumOnlyIn(earlier, later);
    return new Changes(added.films, removed.films, added.ids + 31 * removed.ids);
  }

  private record FilmCount(int films, long ids) {}

  private FilmCount sumOnlyIn(Import has, Import lacks) {
    return database
        .sql(
            RowSql.SELECT
                + "COUNT(DISTINCT imdb_id), SUM(DISTINCT CAST(SUBSTR(imdb_id, 3) AS SIGNED))"
                + LISTED
                + "WHERE "
                + NOT_IN,
            has.id(),
            lacks.id())
        .query((row, n) -> new FilmCount(row.getInt(1), row.getLong(2)))
        .single();
  }

  /** The next films after a line that one import has and the other lacks. */
  public List<ListedFilm> onlyIn(Import has, Import lacks, int line) {
    return database
        .sql(
            RowSql.SELECT
                + "line, imdb_id, m.Name AS title, m.Year AS year"
                + LISTED
                + "LEFT JOIN movie m ON m.ImdbId = imdb_id WHERE line > ? AND "
                + NOT_IN
                + " AND NOT "
                + RowSql.anyRowHas("listed.imdb_id", "e.import_id = ? AND e.line < listed.line")
                + " ORDER BY line LIMIT ?",
            has.id(),
            line,
            lacks.id(),
            has.id(),
            CHUNK)
        .query(ListedFilm.class)
        .list();
  }

  public void save(Import of, Changes changes) {
    database.update(
        "UPDATE import SET added = ?, removed = ?, changes_sum = ? WHERE id = ?",
        changes.added(),
        changes.removed(),
        changes.checksum(),
        of.id());
  }

  /**
   * The old versions that may be forgotten now that an import is finishing. A version stays if it
   * is unfinished, has rows to deliver, has yet to be compared with the next version, or is the
   * newest that has any film.
   */
  public List<Import> surplus(Import finishing, int keep) {
    List<Import> surplus = new ArrayList<>();
    int newer = 0;
    boolean nextIsFinished = false;
    boolean newerHasFilms = false;
    for (Import each : imports.versions(finishing.name(), Integer.MAX_VALUE, 0)) {
      boolean hasFilms = each.hasFilms();

      if (newer >= keep
          && (newerHasFilms || !hasFilms)
          && nextIsFinished
          && each.isFinished()
          && !deliveries.isAwaited(each)
          && !isStillNeeded(each, finishing)) {
        surplus.add(each);
      }
      nextIsFinished = each.isFinished() || each.id() == finishing.id();
      newer += nextIsFinished ? 1 : 0;
      newerHasFilms |= nextIsFinished && hasFilms;
    }
    return surplus;
  }

  /**
   * A version that is not replaced stays if it has viewings that the newest lacks. It also stays if
   * its name differs, because it may be a separate list.
   */
  private boolean isStillNeeded(Import old, Import newest) {
    return old.replacedBy() == null
        && !old.stream()
        && (!old.name().equals(newest.name())
            || new VersionComparison(database, List.of(old.id()), newest.id()).lostViewings() > 0);
  }

  /** The latest success of each list, newest first. */
  public List<Success> successes(int limit) {
    return database
        .sql(
            "SELECT MAX(name), MAX(succeeded_at) FROM import WHERE state <> 'forgotten' AND"
                + " succeeded_at > 0 AND (loaded > 0 OR total = 0) GROUP BY list_key ORDER BY 2"
                + " DESC LIMIT ?",
            limit)
        .query((row, n) -> new Success(row.getString(1), Instant.ofEpochMilli(row.getLong(2))))
        .list();
  }
}
