package cineload.store;

import static java.util.stream.Collectors.joining;

import cineload.match.Status;
import cineload.problem.Problem;
import cineload.read.Listing;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** The import table. */
public final class Imports {
  private final Database database;
  private final Clock clock;

  public Imports(Database database, Clock clock) {
    this.database = database;
    this.clock = clock;
  }

  /** The import of a list: the one that it already has, or a new one. */
  public Import begin(Listing listing, Optional<String> correlationId) {
    return database.write(
        jdbc -> {
          String fingerprint = listing.fingerprint();
          if (select("WHERE fingerprint = ?", fingerprint).isEmpty()) {
            jdbc.update(
                "INSERT INTO import (id, name, fingerprint, correlation_id, layout, state, total,"
                    + " pending, started_at) VALUES (?, ?, ?, ?, ?, 'reading', ?, ?, ?)",
                Sql.number(jdbc, "SELECT MAX(id) FROM import") + 1,
                listing.name(),
                fingerprint,
                UUID.randomUUID().toString(),
                Json.write(listing.layout()),
                listing.size(),
                listing.size(),
                clock.millis());
          }
          correlationId.ifPresent(
              id ->
                  jdbc.update(
                      "UPDATE import SET correlation_id = ? WHERE fingerprint = ?",
                      id,
                      fingerprint));
          return select("WHERE fingerprint = ?", fingerprint).get(0);
        });
  }

  /** Marks that all rows are recorded. A finished import has its results written again. */
  public void markRecorded(int id) {
    database.update(
        jdbc ->
            jdbc.update(
                "UPDATE import SET state = 'loading', finished_at = NULL, revision = revision + 1"
                    + " WHERE id = ?",
                id));
  }

  /** Marks an import finished, unless one of its rows has changed since it was read. */
  public void markFinished(Import done) {
    database.update(
        jdbc ->
            jdbc.update(
                "UPDATE import SET state = 'finished', finished_at = ? WHERE id = ? AND revision ="
                    + " ?",
                clock.millis(),
                done.id(),
                done.revision()));
  }

  public Optional<Import> find(int id) {
    return select("WHERE id = ?", id).stream().findFirst();
  }

  public Import get(int id) {
    return find(id)
        .orElseThrow(() -> new Problem(Problem.Cause.UNKNOWN, "There is no import " + id + "."));
  }

  public List<Import> withIds(Collection<Integer> ids) {
    return select("WHERE id IN " + Sql.ids(ids) + " ORDER BY id");
  }

  /** Those of these imports that can finish. One whose reading was broken off cannot. */
  public List<Integer> recorded(Collection<Integer> ids) {
    return withIds(ids).stream()
        .filter(each -> each.state() != Import.State.READING)
        .map(Import::id)
        .toList();
  }

  /** The import of the same name that came last before this one. */
  public Optional<Import> before(Import later) {
    return select(
            "WHERE id < ? AND name /*! COLLATE utf8mb4_bin */ = ? ORDER BY id DESC LIMIT 1",
            later.id(),
            later.name())
        .stream()
        .findFirst();
  }

  public List<Import> newest(int limit, int offset) {
    return select("ORDER BY id DESC LIMIT ? OFFSET ?", limit, offset);
  }

  /** Imports with no row pending, whose results are still to be written. */
  public List<Import> settled() {
    return select("WHERE state = 'loading' AND pending = 0 ORDER BY id LIMIT 200");
  }

  /** The rows of all imports. */
  public Counts totals() {
    String sums =
        Stream.of(Status.values())
            .map(status -> "SUM(%1$s) AS %1$s".formatted(status.word()))
            .collect(joining(", "));
    return database.read(
        jdbc -> jdbc.query("SELECT " + sums + " FROM import", (row, n) -> Counts.read(row)).get(0));
  }

  private List<Import> select(String clause, Object... arguments) {
    return database.read(
        jdbc -> jdbc.query("SELECT * FROM import " + clause, (row, n) -> read(row), arguments));
  }

  private static Import read(ResultSet row) throws SQLException {
    return new Import(
        row.getInt("id"),
        row.getString("name"),
        row.getString("correlation_id"),
        Json.read(row.getString("layout"), Json.LAYOUT),
        Import.State.valueOf(row.getString("state").toUpperCase(Locale.ROOT)),
        row.getLong("revision"),
        Counts.read(row),
        Instant.ofEpochMilli(row.getLong("started_at")),
        Sql.instant(row, "finished_at"));
  }
}
