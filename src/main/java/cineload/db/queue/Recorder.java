package cineload.db.queue;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Sql;
import cineload.db.films.Marks;
import cineload.db.imports.Deliveries;
import cineload.db.imports.Entries;
import cineload.db.imports.Import;
import cineload.db.imports.Tally;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.read.Row;
import cineload.read.diary.Mark;
import cineload.title.Question;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a chunk of rows into what the sql steps of intake.camel.yaml write. */
public record Recorder(Database database, Tally tally, Deliveries deliveries, Terms terms) {
  /** The parameters of routes/sql/lookup.sql. */
  public record LookupRow(
      int id,
      String question,
      @Nullable String asked,
      @Nullable String correction,
      String state,
      String lane,
      long turn,
      int listLength,
      long since,
      boolean details,
      @Nullable String reason) {}

  /** The parameters of routes/sql/entry.sql. */
  public record EntryRow(int importId, int line, int lookupId, String cells) {}

  /** The rows for each statement: a lookup for each question that has none yet, and the entries. */
  public record Writes(
      List<LookupRow> lookups,
      List<EntryRow> entries,
      List<Marks.Placed> marks,
      List<String> markedFilms) {}

  private record Place(int turn, int listLength) {}

  private record Existing(
      int id,
      Status status,
      boolean parked,
      int listLength,
      @Nullable String correction,
      long since,
      @Nullable String film) {}

  /** Those of these rows that are not recorded yet, or were held back. */
  public List<Asking> open(List<Asking> rows) {
    if (rows.isEmpty()) {
      return rows;
    }
    Set<Integer> recorded =
        Set.copyOf(
            database.numbers("SELECT e.line " + within(rows) + " AND NOT " + Entries.HELD_BACK));
    return rows.stream().filter(each -> !recorded.contains(each.row().line())).toList();
  }

  /**
   * Moves the import's counts and returns the rows. Call it in the transaction that writes them.
   */
  public Writes enter(List<Asking> chunk) {
    Writes writes =
        new Writes(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    List<Asking> rows = withoutStillHeldBack(open(chunk));
    if (rows.isEmpty() || isForgotten(rows.get(0).into())) {
      return writes;
    }
    Import into = rows.get(0).into();
    releaseHeldBack(rows);
    List<String> keys = rows.stream().map(Asking::key).toList();
    Map<String, Existing> lookups = existingOrKin(rows, keys);
    boolean screened = terms.hasIndex();
    List<@Nullable Object[]> promoted = new ArrayList<>();
    List<@Nullable Object[]> revived = new ArrayList<>();
    List<@Nullable Object[]> followers = new ArrayList<>();
    Map<Status, Integer> counts = new EnumMap<>(Status.class);
    // A stream takes its turns as a list would that began with its rows that still wait.
    int passed = into.isOpen() ? (int) (into.counts().total() - into.counts().pending()) : 0;
    int listLength = into.layout().lastLine() - passed;
    int lastId = database.number("SELECT MAX(id) FROM lookup");
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i).row();
      Place place = new Place(row.line() - passed, listLength);
      Existing lookup = lookups.get(keys.get(i));
      if (lookup == null) {
        Existing kin = lookups.get(rows.get(i).kinKey());
        LookupRow added = lookupRow(++lastId, keys.get(i), rows.get(i), kin, screened, place);
        writes.lookups.add(added);
        if (kin != null) {
          followers.add(Sql.row(added.id, kin.id));
        }
        lookup =
            new Existing(
                added.id,
                Status.of(added.state),
                false,
                listLength,
                added.correction,
                added.since,
                null);
        lookups.put(added.question, lookup);
      } else if (lookup.parked) {
        revived.add(Sql.row(place.turn, listLength, terms.details(), lookup.id));
      } else if (lookup.status == Status.PENDING && lookup.listLength > listLength) {
        promoted.add(Sql.row(place.turn, listLength, lookup.id, place.turn));
      }
      addEntry(rows.get(i), lookup, writes);
      counts.merge(lookup.status, 1, Integer::sum);
    }
    requeue(promoted, revived);
    database.updateEach(
        "INSERT INTO follower (lookup_id, follows, split) VALUES (?, ?, 0)", followers);
    counts.forEach((status, count) -> tally.shift(into.id(), Status.PENDING, status, count));
    return writes;
  }

  private static void addEntry(Asking row, Existing lookup, Writes writes) {
    int importId = row.into().id();
    int line = row.row().line();
    writes.entries.add(new EntryRow(importId, line, lookup.id, Json.write(row.row().cells())));
    Optional<Mark> mark = row.mark();
    mark.ifPresent(said -> writes.marks.add(new Marks.Placed(lookup.id, importId, line, said)));
    if (mark.isPresent() && lookup.film != null) {
      writes.markedFilms.add(lookup.film);
    }
  }

  /** A question that waits deep in a longer list, or was parked, takes its turn in this one. */
  private void requeue(List<@Nullable Object[]> promoted, List<@Nullable Object[]> revived) {
    database.updateEach(
        "UPDATE lookup SET lane = REPLACE(lane, 'last', 'paid'), turn = ?, list_length = ?,"
            + " revision = revision + 1 WHERE id = ? AND turn > ?",
        promoted);
    database.updateEach(
        "UPDATE lookup SET lane = 'free', turn = ?, list_length = ?, details = ? WHERE id = ? AND"
            + " lane = 'parked'",
        revived);
  }

  /** A row that is held back just as it was before has not changed, and is not told of again. */
  private List<Asking> withoutStillHeldBack(List<Asking> rows) {
    if (rows.stream().allMatch(each -> each.heldBack() == null)) {
      return rows;
    }
    Map<Integer, String> reasons = new HashMap<>();
    database
        .sql("SELECT e.line, l.reason " + within(rows) + " AND " + Entries.HELD_BACK)
        .query(
            row -> {
              reasons.put(row.getInt(1), row.getString(2));
            });
    return rows.stream()
        .filter(
            each ->
                each.heldBack() == null
                    || !Objects.equals(
                        Ledger.fit(each.heldBack().reason()), reasons.get(each.row().line())))
        .toList();
  }

  private boolean isForgotten(Import into) {
    return database.number("SELECT id FROM import WHERE id = ? AND state <> 'forgotten'", into.id())
        == 0;
  }

  /**
   * Notes the rows' marks, and queues those that were answered before for "row-settled". Call it
   * once they are written.
   */
  public Writes close(Writes written) {
    Marks marks = new Marks(database);
    marks.add(written.marks);
    marks.sumUp(written.markedFilms, List.of());
    List<EntryRow> rows = written.entries;
    if (!rows.isEmpty()) {
      deliveries.addSettled(rows.get(0).importId, rows.get(0).line, rows.get(rows.size() - 1).line);
    }
    return written;
  }

  private void releaseHeldBack(List<Asking> rows) {
    List<Integer> held =
        database.numbers(
            "SELECT l.id "
                + within(rows)
                + " AND e.line IN "
                + Sql.ids(rows.stream().map(each -> each.row().line()).toList()));
    if (!held.isEmpty()) {
      tally.move(held, Status.PENDING, true);
      database.update("DELETE FROM entry_mark WHERE lookup_id IN " + Sql.ids(held));
      database.update("DELETE FROM entry WHERE lookup_id IN " + Sql.ids(held));
      database.update("DELETE FROM lookup WHERE id IN " + Sql.ids(held));
    }
  }

  private static String within(List<Asking> rows) {
    return "FROM entry e CROSS JOIN lookup l ON l.id = e.lookup_id WHERE e.import_id = "
        + rows.get(0).into().id()
        + " AND e.line BETWEEN "
        + rows.get(0).row().line()
        + " AND "
        + rows.get(rows.size() - 1).row().line();
  }

  /** By key: the lookups of these rows and, for those that have none, their kin's. */
  private Map<String, Existing> existingOrKin(List<Asking> rows, List<String> keys) {
    Map<String, Existing> found = existing(keys);
    found.putAll(
        existing(
            IntStream.range(0, keys.size())
                .filter(i -> !found.containsKey(keys.get(i)))
                .mapToObj(i -> rows.get(i).kinKey())
                .filter(Objects::nonNull)
                .toList()));
    return found;
  }

  private Map<String, Existing> existing(List<String> keys) {
    Map<String, Existing> found = new HashMap<>();
    database
        .sql(
            "SELECT question, id, state, list_length, correction, since, lane, imdb_id FROM lookup"
                + " WHERE question IN "
                + Sql.marks(keys),
            keys.toArray())
        .query(
            row -> {
              found.put(
                  row.getString(1),
                  new Existing(
                      row.getInt(2),
                      Status.of(row.getString(3)),
                      row.getString(7).equals(Sql.word(Lookup.Lane.PARKED)),
                      row.getInt(4),
                      row.getString(5),
                      row.getLong(6),
                      row.getString(8)));
            });
    return found;
  }

  /** It takes over the correction and the answers of the same question from another source. */
  private LookupRow lookupRow(
      int id, String key, Asking row, @Nullable Existing kin, boolean screened, Place place) {
    Verdict.Miss miss =
        kin != null && kin.status == Status.NO_FILM
            ? new Verdict.Miss(Status.NO_FILM, Lookup.NO_FILM)
            : row.miss();
    boolean mayBeFree =
        screened
            || kin != null
            || (row.wanted() instanceof Question question && question.imdbId() != null);
    long since = terms.freshSince(row.into().startedAt()).toEpochMilli();
    return new LookupRow(
        id,
        key,
        row.miss() == null ? Json.write(row.wanted()) : null,
        kin == null ? null : kin.correction,
        (miss == null ? Status.PENDING : miss.status()).word(),
        Sql.word(mayBeFree ? Lookup.Lane.FREE : Lookup.Lane.PAID),
        place.turn,
        place.listLength,
        kin != null && kin.status == Status.LOADED ? kin.since : since,
        terms.details(),
        miss == null ? null : Ledger.fit(miss.reason()));
  }
}
