package cineload.db.queue;

import cineload.db.Database;
import cineload.db.Sql;
import cineload.db.imports.Affected;
import cineload.db.imports.Counts;
import cineload.db.imports.Import;
import cineload.db.imports.Imports;
import cineload.db.imports.Tally;
import cineload.match.Status;
import java.time.Clock;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ObjectUtils;

/** Puts lookups back in the queue: retried, expired, bereft of their film, or on new terms. */
public record Requeue(Database database, Imports imports, Tally tally, Terms terms, Clock clock) {
  private static final int LINES_AT_ONCE = 1000;
  private static final String FAULT = "l.state IN ('failed', 'skipped')";
  private static final String MISS = "l.state IN ('unsure', 'not_found')";
  private static final String FILM_DELETED =
      "l.state = 'loaded' AND l.imdb_id IS NOT NULL AND NOT EXISTS (SELECT 1 FROM movie m WHERE"
          + " m.ImdbId = l.imdb_id)";

  /** Which of its stored answers a lookup goes on from. */
  private enum Keeping {
    NONE,
    THOSE_IT_HAD,
    ALL
  }

  record Place(int id, int line) {}

  /**
   * Asks again for the failed and skipped rows of imports, and perhaps for the missed ones. While
   * an earlier retry still waits, the misses that it has been through are not paid for again.
   */
  public Affected retry(List<Import> chosen, boolean missesToo) {
    Instant began =
        database
            .sql(
                "SELECT MIN(since) FROM lookup WHERE state = 'pending' AND lane <> 'parked' AND"
                    + " since > ?",
                terms.freshSince(clock.instant()).toEpochMilli())
            .query(Long.class)
            .optional()
            .map(Instant::ofEpochMilli)
            .orElse(clock.instant());
    String faults = FAULT + before(clock.instant());
    Affected affected = deletedFilms();
    for (Import each : chosen) {
      affected = affected.and(requeue(each, 0, faults, Keeping.THOSE_IT_HAD, true));
      if (missesToo) {
        affected = affected.and(requeue(each, 0, MISS + before(began), Keeping.NONE, true));
      }
    }
    return affected;
  }

  /** Has the rows of imports judged again from their stored answers, unless they were corrected. */
  public Affected judgeAgain(List<Import> chosen) {
    String judged =
        "(l.state = 'loaded' OR " + MISS + ") AND l.correction IS NULL" + before(clock.instant());
    return chosen.stream()
        .map(each -> requeue(each, 0, judged, Keeping.ALL, true))
        .reduce(Affected.NONE, Affected::and);
  }

  /**
   * For an import that is being handed in: reopens its misses that have expired, or that a newer
   * index or OMDb has not seen, and, if it is new, what failed or was skipped in earlier ones.
   * Those keep their results unless a film is found. What waits gets the present terms.
   */
  public void renew(Import of, int afterLine) {
    Counts counts = imports.get(of.id()).counts();
    Map<String, Keeping> due = new LinkedHashMap<>();
    if (counts.misses() > 0) {
      Instant expired = terms.freshSince(clock.instant());
      boolean isNew = !of.isRecorded() || of.isOpen();
      if (isNew) {
        due.put(FAULT + before(of.startedAt()), Keeping.THOSE_IT_HAD);
        expired = ObjectUtils.min(expired, of.startedAt());
      }
      if (terms.details() && (isNew || of.isFinished())) {
        due.put(MISS + before(expired), Keeping.NONE);
      }
      due.put(MISS + " AND " + unseen(), Keeping.THOSE_IT_HAD);
    }
    if (counts.pending() > 0 && terms.hasIndex()) {
      due.put("l.state = 'pending' AND l.details <> " + terms.details(), Keeping.THOSE_IT_HAD);
    }
    due.forEach((condition, keeping) -> requeue(of, afterLine, condition, keeping, false));
  }

  /**
   * Holds for an outcome that the present index had no part in, or OMDb though it may be asked now.
   */
  private String unseen() {
    return "(l.settled_at < "
        + terms.indexDate().toEpochMilli()
        + (terms.details() ? " OR l.details = 0)" : ")");
  }

  /** Has the rows load again whose film was deleted from the table by hand. */
  public Affected deletedFilms() {
    String query =
        "SELECT l.id, 0 AS line FROM lookup l WHERE " + FILM_DELETED + " LIMIT " + LINES_AT_ONCE;
    Affected affected = Affected.NONE;
    while (!places(query).isEmpty()) {
      affected = affected.and(reopen(query, LINES_AT_ONCE, Keeping.THOSE_IT_HAD, true));
    }
    return affected;
  }

  /** Likewise, for one import's rows. */
  public Affected deletedFilms(Import of) {
    return requeue(of, 0, FILM_DELETED, Keeping.THOSE_IT_HAD, true);
  }

  public int countDeletedFilms() {
    return database.number("SELECT COUNT(DISTINCT l.imdb_id) FROM lookup l WHERE " + FILM_DELETED);
  }

  private static String before(Instant time) {
    return " AND l.settled_at < " + time.toEpochMilli();
  }

  /** It looks outside a transaction first, since it mostly finds nothing. */
  private Affected requeue(
      Import of, int afterLine, String condition, Keeping keeping, boolean rewrite) {
    Affected affected = Affected.NONE;
    for (int line = afterLine; line < of.layout().lastLine(); line += LINES_AT_ONCE) {
      String query =
          "SELECT /*! STRAIGHT_JOIN */ l.id, e.line FROM entry e CROSS JOIN lookup l ON l.id ="
              + " e.lookup_id WHERE e.import_id = "
              + of.id()
              + " AND e.line > "
              + line
              + " AND e.line <= "
              + (line + LINES_AT_ONCE)
              + " AND "
              + condition;
      if (!places(query).isEmpty()) {
        affected = affected.and(reopen(query, of.layout().lastLine(), keeping, rewrite));
      }
    }
    return affected;
  }

  private List<Place> places(String query) {
    return database.sql(query).query(Place.class).list();
  }

  /** A lookup keeps its film's id, so that the film stays until the new verdict. */
  private Affected reopen(String query, int listLength, Keeping keeping, boolean rewrite) {
    Long since =
        keeping == Keeping.THOSE_IT_HAD
            ? null
            : Long.valueOf(keeping == Keeping.ALL ? 0 : clock.millis());
    return database.write(
        () -> {
          List<Place> places = places(query);
          Affected affected =
              tally.move(places.stream().map(Place::id).toList(), Status.PENDING, rewrite);
          database.updateEach(
              """
              UPDATE lookup SET since = COALESCE(?, since), details = ?, turn = ?, list_length = ?,
                state = 'pending', revision = revision + 1, lane = 'free',
                reason = NULL, candidates = NULL, flagged = 0, settled_at = NULL
              WHERE id = ?
              """,
              places.stream()
                  .map(place -> Sql.row(since, terms.details(), place.line, listLength, place.id))
                  .toList());
          return affected;
        });
  }
}
