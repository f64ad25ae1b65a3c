package cineload.lookup;

import cineload.db.Database;
import cineload.db.Hash;
import cineload.db.Json;
import cineload.db.Lock;
import cineload.db.Sql;
import cineload.imports.CurrentSettings;
import cineload.imports.Expiry;
import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.imports.Outcome;
import cineload.imports.OutcomeKey;
import cineload.imports.ResultTracker;
import cineload.imports.RowSet;
import cineload.imports.RowSql;
import cineload.match.Namesakes;
import cineload.title.Question;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes settled rows pending again, by letting their outcomes expire for their import. */
public record Retries(
    Database database, Imports imports, ResultTracker tracker, CurrentSettings current) {
  private static final int LINES_AT_ONCE = 1000;

  /** Which rows are tried again, besides the failed and skipped ones. */
  public enum Scope {
    NO_OTHERS,
    /** Misses are requested from OMDb again. */
    MISSES,
    /** Misses and loaded rows are judged again from their stored answers. */
    MISSES_AND_LOADED
  }

  /** Tries rows again under this process's settings, and returns how many they are. */
  public int retry(List<Import> chosen, Scope scope) {
    long now = current.clock().millis();
    Expiry expiry =
        switch (scope) {
          case NO_OTHERS -> new Expiry(0, 0, now, 0);
          case MISSES -> new Expiry(startOfUnfinishedRetry().orElse(now), 0, now, 0);
          case MISSES_AND_LOADED -> new Expiry(0, now, now, now);
        };
    int rows = 0;
    for (Import each : chosen) {
      rows += Math.max(0, expire(each, expiry));
      takeNamesakes(each);
    }
    return rows;
  }

  /**
   * When an unfinished retry began. A new retry uses that time, so that the misses already retried
   * are not paid for twice.
   */
  private Optional<Long> startOfUnfinishedRetry() {
    return database
        .sql(
            "SELECT MIN(ask_misses_before) FROM import WHERE state = 'loading' AND pending > 0 AND"
                + " ask_misses_before >= started_at AND ask_misses_before > ?",
            current.matching().answersSince())
        .query(Long.class)
        .optional();
  }

  /**
   * Handles a list that is submitted again unchanged. If the import is finished, its old misses are
   * tried again. Waiting rows take this process's setting for details.
   */
  public void renew(Import of) {
    boolean otherDetails = of.settings().details() != current.matching().details();
    if (of.counts().misses() > 0 || otherDetails) {
      expire(of, of.isFinished() ? current.forOldMisses() : current.forNewIndex());
    }
  }

  /** Calls {@link #renew} for each import that is not replaced and was loaded without OMDb. */
  public void renewThoseWithoutDetails() {
    imports
        .withIds(
            database.numbers(
                "SELECT id FROM import WHERE details = 0 AND replaced_by IS NULL AND state <>"
                    + " 'reading'"))
        .forEach(this::renew);
  }

  private int expire(Import of, Expiry further) {
    return database.write(
        Lock.EXCLUSIVE,
        () -> {
          imports
              .find(of.id())
              .ifPresent(now -> imports.setExpiry(of.id(), now.expiry().and(further)));
          database.update(
              "UPDATE import SET details = ?, screened_line = NULL WHERE id = ? AND details <> ?",
              current.matching().details(),
              of.id(),
              current.matching().details());
          return tracker.recount(of.id());
        });
  }

  /**
   * Switches the pending rows to this process's rule for namesakes. Their former outcomes are
   * copied to the new keys.
   */
  private void takeNamesakes(Import of) {
    Namesakes rule = current.matching().namesakes();
    for (int line = 0; line < of.recordedLine(); line += LINES_AT_ONCE) {
      RowSet rows =
          RowSet.between(of.id(), line, line + LINES_AT_ONCE)
              .and("e.corrected_as IS NULL AND " + RowSql.STATUS + " = 'pending'");
      if (!moves(rows, rule).isEmpty()) {
        database.inTransaction(Lock.EXCLUSIVE, () -> move(of, moves(rows, rule)));
      }
    }
    database.update("UPDATE import SET namesakes = ? WHERE id = ?", Sql.word(rule), of.id());
  }

  private record Move(int line, OutcomeKey to, @Nullable Outcome former) {}

  private List<Move> moves(RowSet rows, Namesakes rule) {
    List<Move> moves = new ArrayList<>();
    database.scan(
        RowSql.SELECT + "e.line, e.asked, e.variant AS own, o.*" + rows.sql(),
        row -> {
          OutcomeKey to = OutcomeKey.of(Json.read(row.getString("asked"), Question.class), rule);
          if (!to.variant().equals(row.getString("own"))) {
            moves.add(
                new Move(
                    row.getInt("line"),
                    to,
                    row.getString("status") == null ? null : Outcome.read(to, row)));
          }
        });
    return moves;
  }

  private void move(Import of, List<Move> moves) {
    Set<OutcomeKey> decided = new HashSet<>();
    database.scan(
        "SELECT question, variant FROM outcome WHERE question IN "
            + Hash.list(moves.stream().map(each -> each.to.question()).toList()),
        row -> decided.add(OutcomeKey.read(row, 1)));
    List<Outcome> copies =
        moves.stream()
            .filter(each -> decided.add(each.to))
            .flatMap(each -> Stream.ofNullable(each.former))
            .toList();
    tracker.track(
        RowSet.having(copies.stream().map(Outcome::key).toList()),
        () -> Outcome.store(database, copies));
    tracker.track(
        RowSet.at(of.id(), moves.stream().map(Move::line).toList()),
        () ->
            database.updateEach(
                "UPDATE entry SET variant = ? WHERE import_id = ? AND line = ?",
                moves.stream()
                    .map(each -> Sql.row(each.to.variant(), of.id(), each.line))
                    .toList()));
    database.update("UPDATE import SET screened_line = NULL WHERE id = ?", of.id());
  }
}
