package cineload.db.queue;

import cineload.db.Database;
import cineload.db.Keys;
import cineload.db.Sql;
import cineload.db.films.Answers;
import cineload.match.Request;
import cineload.title.Question;
import java.time.Clock;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells which questions are settled, so that they would cost nothing. It changes nothing. */
public record Known(Database database, Answers answers, Duration missLifetime, Clock clock) {

  public Set<Question> among(Collection<Question> questions) {
    List<String> keys = questions.stream().map(Keys::of).toList();
    Set<String> known =
        new HashSet<>(
            answers
                .recall(
                    questions.stream()
                        .map(Question::imdbId)
                        .filter(Objects::nonNull)
                        .map(Request::id)
                        .toList())
                .keySet());
    database
        .sql(
            "SELECT question FROM lookup WHERE question IN %s AND (state IN ('loaded', 'skipped') OR (state IN ('unsure', 'not_found') AND settled_at >= ?))"
                .formatted(Sql.marks(keys)),
            keys.toArray())
        .param(clock.instant().minus(missLifetime).toEpochMilli())
        .query(
            row -> {
              known.add(row.getString(1));
            });
    return questions.stream()
        .filter(question -> known.contains(Keys.of(question)))
        .collect(Collectors.toSet());
  }
}
