package cineload.migration;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import cineload.correction.CorrectedRows;
import cineload.correction.Correction;
import cineload.correction.Corrections;
import cineload.correction.Target;
import cineload.db.Database;
import cineload.db.Hash;
import cineload.db.Json;
import cineload.db.Lock;
import cineload.db.Sql;
import cineload.imports.Outcome;
import cineload.imports.OutcomeKey;
import cineload.match.Grade;
import cineload.match.Namesakes;
import cineload.match.Status;
import cineload.movie.Films;
import cineload.movie.RemovedFilms;
import cineload.title.Question;
import com.fasterxml.jackson.core.type.TypeReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Splits version 2's table lookup into outcomes and corrections. A lookup held only its latest
 * result, and each applied correction held the result that it replaced. Together these give the
 * judge's own outcome and the outcome of every correction.
 */
record Version2Lookups(
    Database database, CorrectedRows correctedRows, Corrections corrections, Namesakes namesakes) {
  private static final int AT_ONCE = 500;
  private static final TypeReference<Result> RESULT = new TypeReference<>() {};

  /**
   * A lookup's result, in the form of the JSON that a correction kept.
   *
   * @param correction the question that was asked in place of the row's own
   * @param film the columns of the film, which may since have been removed from the table movie
   */
  record Result(
      Status status,
      @Nullable String correction,
      @Nullable String imdbId,
      @Nullable String reason,
      @Nullable String candidates,
      boolean flagged,
      @Nullable Long settledAt,
      Map<String, String> film) {
    boolean isTheUsers() {
      return correction != null || status == Status.NO_FILM;
    }
  }

  /** A row of the table lookup. A "follower" shared the corrections of another lookup. */
  private record OldLookup(
      int id,
      String key,
      @Nullable Question asked,
      Result result,
      boolean details,
      boolean follower) {}

  record OldCorrection(
      int id,
      int lookupId,
      @Nullable String asked,
      String origin,
      String state,
      @Nullable String reason,
      @Nullable String former) {}

  /** The outcomes and corrections that one chunk of lookups is converted to. */
  private record Converted(List<Outcome> outcomes, List<Correction> corrections) {}

  /**
   * Copies from newest to oldest, so that an original lookup's outcome overwrites the outcome of a
   * lookup that was split off from it for one row.
   */
  void copy() {
    int lastId = database.number("SELECT MAX(id) FROM cineload2_lookup");
    for (int upTo = lastId; upTo > 0; upTo -= AT_ONCE) {
      String ids = " BETWEEN " + (upTo - AT_ONCE + 1) + " AND " + upTo;
      database.inTransaction(Lock.NONE, () -> copy(ids, lastId));
    }
    List<Hash> corrected = List.copyOf(database.hashes("SELECT DISTINCT question FROM correction"));
    for (List<Hash> questions : Sql.chunks(corrected, AT_ONCE)) {
      database.write(Lock.NONE, () -> correctedRows.update(Set.copyOf(questions)));
    }
  }

  private void copy(String ids, int lastId) {
    Map<Integer, List<OldCorrection>> made = correctionsOf(ids);
    Converted converted = new Converted(new ArrayList<>(), new ArrayList<>());
    for (OldLookup lookup : lookups(ids)) {
      convert(lookup, made.getOrDefault(lookup.id, List.of()), lastId, converted);
    }
    Outcome.store(database, converted.outcomes);
    // Version 2 stored a correction once per lookup, and several lookups may now be one question.
    for (Correction each : converted.corrections) {
      if (!database.exists(
          "SELECT 1 FROM correction WHERE origin = ? AND question = ? AND scope = ?",
          each.origin(),
          each.target().question().bytes(),
          each.target().scope())) {
        corrections.store(List.of(each));
      }
    }
  }

  /**
   * A correction from version 1 is stored only in its lookup. It takes the lookup's id, which makes
   * it older than all corrections from version 2.
   */
  private void convert(
      OldLookup lookup, List<OldCorrection> made, int lastLookupId, Converted into) {
    Deque<Result> results = new ArrayDeque<>();
    made.stream()
        .flatMap(each -> Stream.ofNullable(each.former))
        .forEach(json -> results.add(Json.read(json, RESULT)));
    results.forEach(this::keepFilm);
    results.add(lookup.result);
    Result first = results.removeFirst();
    if (!first.isTheUsers() && lookup.asked != null) {
      outcome(OutcomeKey.of(lookup.asked, namesakes), first, lookup.details)
          .ifPresent(into.outcomes::add);
    }
    boolean fromVersion1 = first.isTheUsers() && !lookup.follower;
    Optional<Target> target = fromVersion1 || !made.isEmpty() ? target(lookup) : Optional.empty();
    if (target.isEmpty()) {
      return;
    }
    if (fromVersion1) {
      addApplied(lookup.id, target.get(), first.correction, "lookup " + lookup.id, first, into);
    }
    for (OldCorrection each : made) {
      int id = lastLookupId + each.id;
      if (each.former == null) {
        Correction.State state = Sql.constant(Correction.State.class, each.state);
        into.corrections.add(
            new Correction(
                id, target.get(), question(each.asked), state, each.reason, each.origin));
      } else {
        Result result = results.removeFirst();
        if (!each.state.equals("undone")) {
          addApplied(id, target.get(), each.asked, each.origin, result, into);
        }
      }
    }
  }

  /**
   * Version 2 removed the film of a lookup with no rows left, so such a correction has to be looked
   * up again.
   */
  private static void addApplied(
      int id, Target target, @Nullable String asked, String origin, Result result, Converted into) {
    OutcomeKey key = OutcomeKey.ofCorrection(target.question(), id);
    Optional<Outcome> outcome =
        asked == null
            ? Optional.of(Outcome.noFilm(key, requireNonNullElse(result.settledAt, 1L)))
            : outcome(key, result, true).filter(found -> found.imdbId() != null);
    outcome.ifPresent(into.outcomes::add);
    Correction.State state =
        outcome.isPresent()
            ? Correction.State.APPLIED
            : result.status == Status.PENDING ? Correction.State.WAITING : Correction.State.MISSED;
    into.corrections.add(
        new Correction(
            id, target, question(asked), state, asked == null ? null : result.reason, origin));
  }

  /**
   * A pending lookup with a film was being judged again. Its outcome gets the date 1, which
   * 3.progress.sql treats as expired.
   */
  private static Optional<Outcome> outcome(OutcomeKey key, Result result, boolean details) {
    if (result.status == Status.PENDING && result.imdbId == null) {
      return Optional.empty();
    }
    String reason = Objects.toString(result.reason, "");
    // Only the index gives candidates that all have votes and no poster.
    boolean byIndex =
        reason.startsWith("in the index")
            || reason.contains("that the index has is")
            || (reason.startsWith("more than one")
                && result.candidates != null
                && Json.read(result.candidates, Outcome.CANDIDATES).stream()
                    .allMatch(work -> work.poster() == null && work.votes() != null));
    return Optional.of(
        new Outcome(
            key,
            result.imdbId == null ? result.status : Status.LOADED,
            result.imdbId,
            result.imdbId == null ? null : grade(key, reason),
            reason,
            result.candidates,
            result.flagged,
            byIndex,
            details,
            requireNonNullElse(result.settledAt, 1L)));
  }

  /** Version 2 kept no grade, but its reasons say how a film was matched. */
  private static Grade grade(OutcomeKey key, String reason) {
    if (key.isOfCorrection()) {
      return Grade.CHOSEN;
    } else if (reason.contains("by IMDb id")) {
      return Grade.ID;
    }
    return StringUtils.containsAny(reason, "one off", "its article", "main part", " without \"")
        ? Grade.NEAR
        : Grade.EXACT;
  }

  private void keepFilm(Result result) {
    if (result.imdbId != null
        && !result.film.isEmpty()
        && new Films(database).withIds(List.of(result.imdbId)).isEmpty()) {
      new RemovedFilms(database).keep(result.film);
    }
  }

  /** The rows that a lookup's corrections apply to. Empty for a single row that was forgotten. */
  private Optional<Target> target(OldLookup lookup) {
    if (lookup.key.startsWith("row:")) {
      int line = Integer.parseInt(StringUtils.substringAfterLast(lookup.key, ':'));
      int importId = Integer.parseInt(StringUtils.substringBetween(lookup.key, ":"));
      return Optional.ofNullable(correctedRows.targets(importId, Set.of(line)).get(line));
    }
    return Optional.of(
        lookup.asked == null
            ? new Target(Version2Rows.hash(lookup.key), "")
            : Target.allRows(lookup.asked));
  }

  private static @Nullable Question question(@Nullable String json) {
    return json == null ? null : Json.read(json, Question.class);
  }

  private List<OldLookup> lookups(String ids) {
    return database
        .sql(
            "SELECT l.*, f.follows FROM cineload2_lookup l LEFT JOIN cineload2_follower f ON"
                + " f.lookup_id = l.id WHERE l.purpose = 'rows' AND l.id"
                + ids
                + " ORDER BY l.id DESC")
        .query(
            (row, n) ->
                new OldLookup(
                    row.getInt("id"),
                    row.getString("question"),
                    question(row.getString("asked")),
                    new Result(
                        Status.of(row.getString("state")),
                        row.getString("correction"),
                        row.getString("imdb_id"),
                        row.getString("reason"),
                        row.getString("candidates"),
                        row.getBoolean("flagged"),
                        row.getObject("settled_at") instanceof Number time
                            ? Long.valueOf(time.longValue())
                            : null,
                        Map.of()),
                    row.getBoolean("details"),
                    row.getObject("follows") != null))
        .list();
  }

  /**
   * Reads the corrections, by lookup. Version 2's undo skipped the corrections of lookups with no
   * rows left, so these count as undone if another correction of the same origin was undone. A
   * correction that was replaced while it waited becomes a waiting one, older than its replacement.
   */
  private Map<Integer, List<OldCorrection>> correctionsOf(String ids) {
    return database
        .sql(
            """
            SELECT c.id, c.lookup_id, a.asked, c.origin, a.reason, c.former, CASE WHEN EXISTS (
              SELECT 1 FROM cineload2_correction u WHERE u.origin = c.origin AND u.state = 'undone'
            ) AND NOT EXISTS (
              SELECT 1 FROM cineload2_entry e WHERE e.lookup_id = c.lookup_id
                        ) THEN 'undone' ELSE REPLACE(c.state, 'replaced', 'waiting') END AS state
            FROM cineload2_correction c LEFT JOIN cineload2_lookup a ON a.id = c.asked_by
                        WHERE (c.state IN ('waiting', 'applied', 'missed') OR (
              c.state = 'replaced' AND a.asked IS NOT NULL AND EXISTS (
                SELECT 1 FROM cineload2_correction n
                WHERE n.lookup_id = c.lookup_id AND n.id > c.id AND n.state IN ('waiting', 'applied')
              )
            )) AND c.lookup_id %s ORDER BY c.id
            """
                .formatted(ids))
        .query(OldCorrection.class)
        .list()
        .stream()
        .collect(groupingBy(OldCorrection::lookupId));
  }
}
