package cineload.db.queue;

import cineload.db.Database;
import cineload.db.Keys;
import cineload.db.Sql;
import cineload.title.Question;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells which questions are settled and would stay so, at no cost. It changes nothing. */
public record Known(Database database, Terms terms, Clock clock) {
  public Set<Question> among(Collection<Question> questions) {
    List<String> keys = questions.stream().map(Keys::of).toList();
    Instant fresh = Collections.max(List.of(terms.freshSince(clock.instant()), terms.indexDate()));
    Set<String> known =
        Set.copyOf(
            database
                .sql(
                    """
                    SELECT question FROM lookup WHERE question IN %s AND (state IN ('loaded', 'skipped', 'no_film')
                      OR (state IN ('unsure', 'not_found') AND settled_at >= ? AND details >= ?))
                    """
                        .formatted(Sql.marks(keys)),
                    keys.toArray())
                .params(fresh.toEpochMilli(), terms.details())
                .query((row, n) -> row.getString(1))
                .list());
    return questions.stream()
        .filter(question -> known.contains(Keys.of(question)))
        .collect(Collectors.toSet());
  }
}
