package cineload.lookup;

import static java.util.Objects.requireNonNull;

import cineload.correction.Correction;
import cineload.db.Database;
import cineload.db.Lock;
import cineload.db.Sql;
import cineload.imports.MatchSettings;
import cineload.imports.OutcomeKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The corrections that wait for their lookup. */
public record CorrectionBacklog(Database database) implements Backlog {
  /** SQL condition for a correction "c" that waits and is the newest correction of some row. */
  static final String WAITS =
      "c.state = 'waiting' AND EXISTS (SELECT 1 FROM entry e WHERE e.question = c.question AND"
          + " e.correction_id = c.id)";

  @Override
  public List<Lookup> toScreen(int limit, Set<OutcomeKey> except) {
    return next(false, limit, except);
  }

  @Override
  public List<Lookup> toAsk(int limit, Set<OutcomeKey> except) {
    return next(true, limit, except);
  }

  @Override
  public void ended(List<Attempt> attempts) {
    List<@Nullable Object[]> changed = new ArrayList<>();
    for (Attempt attempt : attempts) {
      boolean needsRequest = attempt.wanted() != null;
      if (attempt.lookup().purpose() instanceof Lookup.ForCorrection correction
          && !attempt.isDecided()
          && attempt.screening() == needsRequest) {
        changed.add(Sql.row(needsRequest, correction.id()));
      }
    }
    if (!changed.isEmpty()) {
      database.inTransaction(
          Lock.SHARED,
          () -> database.updateEach("UPDATE correction SET screened = ? WHERE id = ?", changed));
    }
  }

  private List<Lookup> next(boolean screened, int limit, Set<OutcomeKey> except) {
    long busy = except.stream().filter(OutcomeKey::isOfCorrection).count();
    return database
        .sql(
            "SELECT * FROM correction c WHERE "
                + WAITS
                + " AND c.screened = ? ORDER BY c.id LIMIT ?",
            screened,
            limit + busy)
        .query(
            (row, n) -> {
              Correction correction = Correction.read(row);
              return Lookup.of(
                  correction.outcomeKey(),
                  new Lookup.ForCorrection(correction.id()),
                  requireNonNull(correction.wanted()),
                  MatchSettings.read(row));
            })
        .list()
        .stream()
        .filter(lookup -> !except.contains(lookup.key()))
        .limit(limit)
        .toList();
  }
}
