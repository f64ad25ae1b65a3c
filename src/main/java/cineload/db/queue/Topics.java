package cineload.db.queue;

import static java.util.Objects.requireNonNull;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Keys;
import cineload.db.Sql;
import cineload.db.imports.Envelope;
import cineload.db.imports.Import;
import cineload.db.imports.Imports;
import cineload.read.ColumnChoice;
import cineload.read.Messages;
import cineload.read.Row;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the messages of a topic in one open import, until the UTC day ends or it is full. The
 * table entry_message keeps each one's address with its row, so that a redelivery adds nothing.
 */
public record Topics(Database database, Imports imports, Clock clock) {
  private static final int MOST_ROWS = 100_000;
  private static final String CLOSE =
      "UPDATE import SET state = 'loading', revision = revision + 1 WHERE state = 'open' AND ";

  /** The import that a topic's rows go to now. */
  public Import open(String name, ColumnChoice columns) {
    return current(name)
        .orElseGet(() -> database.write(() -> current(name).orElseGet(() -> begin(name, columns))));
  }

  private Import begin(String name, ColumnChoice columns) {
    database.update(CLOSE + "list_key = ?", Keys.ofList(name));
    return imports.beginStream(name, Messages.layout(columns));
  }

  private Optional<Import> current(String name) {
    return imports
        .newestNamed(name)
        .filter(
            of ->
                of.isOpen()
                    && of.counts().total() < MOST_ROWS
                    && !of.startedAt().isBefore(today()));
  }

  /** Lets the imports of earlier days finish, though no further message has come. */
  public void closeOld() {
    String old = "started_at < " + today().toEpochMilli();
    if (database.number("SELECT COUNT(*) FROM import WHERE state = 'open' AND " + old) > 0) {
      database.update(CLOSE + old);
    }
  }

  private Instant today() {
    return clock.instant().truncatedTo(ChronoUnit.DAYS);
  }

  /** Those of these addresses that have their row. */
  public Set<String> known(List<String> addresses) {
    return new HashSet<>(
        database.texts(
            "SELECT address FROM entry_message WHERE address IN " + Sql.marks(addresses),
            addresses.toArray()));
  }

  /**
   * Gives the messages that are new the next lines. Call it in the transaction that writes them.
   */
  public List<Asking> append(List<Asking> messages) {
    Set<String> known =
        known(messages.stream().map(each -> requireNonNull(each.envelope()).address()).toList());
    List<Asking> fresh =
        messages.stream()
            .filter(each -> known.add(requireNonNull(each.envelope()).address()))
            .toList();
    if (fresh.isEmpty()) {
      return fresh;
    }
    Import before = open(fresh.get(0).into().name(), fresh.get(0).into().layout().choice());
    database.update(
        "UPDATE import SET total = total + ?, pending = pending + ?, layout = ?, succeeded_at = ?"
            + " WHERE id = ?",
        fresh.size(),
        fresh.size(),
        Json.write(before.layout().plus(fresh.stream().map(Asking::row).toList())),
        clock.millis(),
        before.id());
    Import into = imports.get(before.id());
    List<Asking> placed = new ArrayList<>();
    List<@Nullable Object[]> envelopes = new ArrayList<>();
    for (Asking each : fresh) {
      int line = before.layout().lastLine() + placed.size() + 1;
      Envelope envelope = requireNonNull(each.envelope());
      placed.add(
          new Asking(
              into, new Row(line, each.row().cells()), each.wanted(), each.heldBack(), envelope));
      envelopes.add(
          Sql.row(
              into.id(),
              line,
              envelope.address(),
              envelope.messageKey(),
              envelope.correlationId()));
    }
    database.updateEach(
        "INSERT INTO entry_message (import_id, line, address, message_key, correlation_id) VALUES"
            + " (?, ?, ?, ?, ?)",
        envelopes);
    return placed;
  }
}
