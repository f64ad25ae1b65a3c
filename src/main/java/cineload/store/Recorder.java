package cineload.store;

import static java.util.Objects.requireNonNull;

import cineload.match.Status;
import cineload.omdb.Request;
import cineload.read.Row;
import cineload.title.Question;
import cineload.title.Wanted;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Records rows, with a pending lookup for each question that has none yet. */
public final class Recorder {
  private record Asking(Row row, Wanted wanted, String key) {}

  private record Existing(int id, Status status, int stride) {}

  private final Database database;
  private final Answers answers;
  private final Duration missLifetime;

  public Recorder(Database database, Answers answers, Duration missLifetime) {
    this.database = database;
    this.answers = answers;
    this.missLifetime = missLifetime;
  }

  /** Records a page in one transaction. Rows that an earlier attempt recorded are passed over. */
  public void record(Import into, List<Row> page) {
    Function<Row, Wanted> reader = into.layout().reader();
    List<Asking> all = page.stream().map(row -> asking(into, row, reader.apply(row))).toList();
    database.update(
        jdbc -> {
          int recorded =
              Sql.number(jdbc, "SELECT recorded_line FROM import WHERE id = ?", into.id());
          List<Asking> rows = all.stream().filter(each -> each.row.line() > recorded).toList();
          if (!rows.isEmpty()) {
            Map<String, Existing> lookups = existing(jdbc, rows.stream().map(Asking::key).toList());
            promote(jdbc, into, rows, lookups);
            addLookups(jdbc, into, rows, lookups);
            addEntries(jdbc, into, rows, lookups);
          }
        });
  }

  /** Which of these questions are settled, so that they would cost nothing. Changes nothing. */
  public Set<Question> known(Collection<Question> questions, Instant now) {
    List<String> keys = questions.stream().map(question -> Keys.fit(question.key())).toList();
    Set<String> known = new HashSet<>(freeIds(questions.stream()));
    if (!keys.isEmpty()) {
      known.addAll(
          database.read(
              jdbc ->
                  jdbc.query(
                      "SELECT question FROM lookup WHERE (state IN ('loaded', 'skipped') OR (state"
                          + " IN ('unsure', 'not_found') AND settled_at >= "
                          + now.minus(missLifetime).toEpochMilli()
                          + ")) AND question IN "
                          + Sql.marks(keys),
                      (row, n) -> row.getString(1),
                      keys.toArray())));
    }
    return questions.stream()
        .filter(question -> known.contains(Keys.fit(question.key())))
        .collect(Collectors.toSet());
  }

  private static Asking asking(Import into, Row row, Wanted wanted) {
    if (wanted instanceof Question question) {
      return new Asking(row, wanted, Keys.fit(question.key()));
    }
    // Empty rows have nothing in common, so a correction to one must not reach the others.
    String text = ((Wanted.Unusable) wanted).text();
    return new Asking(
        row,
        wanted,
        text.isEmpty() ? "row:" + into.id() + ":" + row.line() : Keys.fit("invalid:" + text + "?"));
  }

  private static Map<String, Existing> existing(JdbcTemplate jdbc, List<String> keys) {
    Map<String, Existing> found = new HashMap<>();
    jdbc.query(
        "SELECT question, id, state, stride FROM lookup WHERE question IN " + Sql.marks(keys),
        row -> {
          found.put(
              row.getString(1),
              new Existing(row.getInt(2), Status.of(row.getString(3)), row.getInt(4)));
        },
        keys.toArray());
    return found;
  }

  /** A question that waits deep in a longer file takes its turn in this one. */
  private static void promote(
      JdbcTemplate jdbc, Import into, List<Asking> rows, Map<String, Existing> lookups) {
    int stride = into.layout().lastLine();
    List<@Nullable Object[]> changes = new ArrayList<>();
    for (Asking each : rows) {
      Existing lookup = lookups.get(each.key);
      if (lookup != null && lookup.status == Status.PENDING && lookup.stride > stride) {
        changes.add(Sql.row(each.row.line(), stride, lookup.id, each.row.line()));
      }
    }
    jdbc.batchUpdate(
        "UPDATE lookup SET turn = ?, stride = ?, revision = revision + 1 WHERE id = ? AND turn > ?",
        changes);
  }

  private void addLookups(
      JdbcTemplate jdbc, Import into, List<Asking> rows, Map<String, Existing> lookups) {
    Set<String> free =
        freeIds(rows.stream().filter(each -> !lookups.containsKey(each.key)).map(Asking::wanted));
    long since = into.startedAt().minus(missLifetime).toEpochMilli();
    int stride = into.layout().lastLine();
    int id = Sql.number(jdbc, "SELECT MAX(id) FROM lookup");
    List<@Nullable Object[]> added = new ArrayList<>();
    for (Asking each : rows) {
      if (!lookups.containsKey(each.key)) {
        String reason = each.wanted instanceof Wanted.Unusable bad ? bad.reason() : null;
        Status status = reason == null ? Status.PENDING : Status.INVALID;
        String asked = reason == null ? Json.write(each.wanted) : null;
        long turn = free.contains(each.key) ? Lookups.AT_ONCE : each.row.line();
        lookups.put(each.key, new Existing(++id, status, stride));
        added.add(
            Sql.row(id, each.key, asked, status.word(), turn, stride, since, Keys.reason(reason)));
      }
    }
    jdbc.batchUpdate(
        "INSERT INTO lookup (id, question, asked, state, turn, stride, since, reason)"
            + " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        added);
  }

  /** The ids among these whose answer is at hand. */
  private Set<String> freeIds(Stream<? extends Wanted> wanted) {
    List<Request> requests =
        wanted
            .map(each -> each instanceof Question question ? question.imdbId() : null)
            .filter(Objects::nonNull)
            .map(Request::id)
            .toList();
    return answers.recall(requests).keySet();
  }

  private static void addEntries(
      JdbcTemplate jdbc, Import into, List<Asking> rows, Map<String, Existing> lookups) {
    List<@Nullable Object[]> entries = new ArrayList<>();
    Map<Status, Integer> counts = new EnumMap<>(Status.class);
    for (Asking each : rows) {
      Existing lookup = requireNonNull(lookups.get(each.key));
      entries.add(Sql.row(into.id(), each.row.line(), lookup.id, Json.write(each.row.cells())));
      counts.merge(lookup.status, 1, Integer::sum);
    }
    jdbc.batchUpdate(
        "INSERT INTO entry (import_id, line, lookup_id, cells) VALUES (?, ?, ?, ?)", entries);
    counts.forEach(
        (status, count) ->
            Tally.apply(jdbc, new Tally.Move(into.id(), Status.PENDING, count), status));
    jdbc.update(
        "UPDATE import SET recorded_line = ? WHERE id = ?",
        rows.get(rows.size() - 1).row.line(),
        into.id());
  }
}
