package cineload.lookup;

import static java.util.Objects.requireNonNull;

import cineload.db.Database;
import cineload.db.Hash;
import cineload.db.Json;
import cineload.db.Sql;
import cineload.imports.MatchSettings;
import cineload.imports.Outcome;
import cineload.imports.OutcomeKey;
import cineload.imports.RowSet;
import cineload.imports.RowSql;
import cineload.match.Status;
import cineload.title.Question;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Reads rows that are not settled, as lookups.
 *
 * @param condition an SQL condition that selects the rows
 */
public record PendingRows(Database database, String condition) {
  /** The rows whose film the index has identified, whether or not it is in the library yet. */
  static final String IDENTIFIED = "o.status = 'identified'";

  /** A row's own question is not worth a request while a correction may replace it. */
  static final String WORTH_ASKING =
      "("
          + RowSql.WAITS
          + ") AND (e.correction_id IS NULL OR NOT EXISTS (SELECT 1 FROM correction w WHERE w.id ="
          + " e.correction_id AND w.state = 'waiting'))";

  /** The lookups that were found, and the last line that the search has passed. */
  record Found(List<Lookup> lookups, int line) {}

  /** The first distinct lookups after one line and up to another. */
  Found read(ImportProgress of, int after, int upTo, int limit, Set<OutcomeKey> except) {
    Map<OutcomeKey, Lookup> found = new LinkedHashMap<>();
    // One question may fill thousands of rows, so later queries leave out repeated questions.
    Set<Hash> repeated = new HashSet<>();
    int line = after;
    while (line < upTo) {
      List<Lookup> rows = select(of, line, upTo, repeated, limit);
      for (Lookup row : rows) {
        if (except.contains(row.key()) || found.putIfAbsent(row.key(), row) != null) {
          repeated.add(row.key().question());
        }
        line = ((Lookup.ForRow) row.purpose()).line();
        if (found.size() == limit) {
          return new Found(List.copyOf(found.values()), line);
        }
      }
      line = rows.size() < limit ? upTo : line;
    }
    return new Found(List.copyOf(found.values()), line);
  }

  /** The line of the first pending row after a line. */
  Optional<Integer> first(ImportProgress of, int after) {
    return database
        .numbers(
            RowSql.SELECT
                + "e.line"
                + pending(of, after, of.countedLine()).sql()
                + "ORDER BY e.line LIMIT 1")
        .stream()
        .findFirst();
  }

  private RowSet pending(ImportProgress of, int after, int upTo) {
    return RowSet.between(of.id(), after, upTo).and(condition);
  }

  private List<Lookup> select(ImportProgress of, int after, int upTo, Set<Hash> except, int limit) {
    return database
        .sql(
            RowSql.SELECT
                + "e.line, e.question, "
                + RowSql.VARIANT
                + ", e.asked, o.status, o.imdb_id, o.reason, o.candidates, o.flagged, o.by_index,"
                + " o.details, o.decided_at, o.film_deleted, o.grade, "
                + RowSql.STATUS
                + " AS row_status"
                + pending(of, after, upTo).and("e.question NOT IN " + Hash.list(except)).sql()
                + "ORDER BY e.line LIMIT "
                + limit)
        .query((row, n) -> lookup(of, row))
        .list();
  }

  private static Lookup lookup(ImportProgress of, ResultSet row) throws SQLException {
    OutcomeKey key = OutcomeKey.read(row, 2);
    Outcome former = row.getString(5) == null ? null : Outcome.read(key, row);
    Lookup.Need need = former == null ? Lookup.Need.DECISION : need(row);
    Question question =
        former != null && need != Lookup.Need.DECISION
            ? Question.byId(requireNonNull(former.imdbId()))
            : Json.read(Sql.requiredText(row, 4), Question.class);
    // A miss may need new requests. Any other expired outcome is judged from stored answers.
    long askMisses = of.expiry().askMisses();
    long answersSince =
        former == null
            ? of.settings().answersSince()
            : former.isMiss() && former.decidedAt() < askMisses ? askMisses : 0;
    return new Lookup(
        key,
        new Lookup.ForRow(of.id(), row.getInt(1)),
        question,
        // A correction has settings of its own.
        new MatchSettings(
            key.namesakes(),
            of.settings().details() || (need == Lookup.Need.DETAILS && key.isOfCorrection()),
            answersSince),
        of.expiry().latest(),
        former,
        need);
  }

  private static Lookup.Need need(ResultSet row) throws SQLException {
    if (row.getBoolean("film_deleted")) {
      return Lookup.Need.DELETED_FILM;
    }
    return Status.of(row.getString("row_status")) == Status.IDENTIFIED
        ? Lookup.Need.DETAILS
        : Lookup.Need.DECISION;
  }
}
