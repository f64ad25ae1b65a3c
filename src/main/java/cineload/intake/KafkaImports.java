package cineload.intake;

import static java.util.Objects.requireNonNull;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Lock;
import cineload.db.Sql;
import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.imports.ListNames;
import cineload.problem.Problem;
import cineload.read.Layout;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Gathers the messages of a topic in one open import, until the UTC day ends or it is full. Each
 * row keeps its message's address, so that a redelivery adds nothing.
 */
public record KafkaImports(Database database, Imports imports, Clock clock) {
  private static final int MOST_ROWS = 100_000;
  private static final String CLOSE =
      "UPDATE import SET state = 'loading', revision = revision + 1 WHERE state = 'open' AND ";

  /** The import that a topic's rows go to now. */
  Import open(String name) {
    return current(name)
        .orElseGet(
            () -> database.write(Lock.EXCLUSIVE, () -> current(name).orElseGet(() -> begin(name))));
  }

  private Import begin(String name) {
    database.update(CLOSE + "list_key = ?", ListNames.key(name));
    return imports.beginStream(name, Layout.EMPTY);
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
    long today = today().toEpochMilli();
    if (database.exists("SELECT 1 FROM import WHERE state = 'open' AND started_at < ?", today)) {
      database.write(Lock.EXCLUSIVE, () -> database.update(CLOSE + "started_at < ?", today));
    }
  }

  private Instant today() {
    return clock.instant().truncatedTo(ChronoUnit.DAYS);
  }

  /** Returns those of the message addresses that already have a row. */
  Set<String> known(List<String> addresses) {
    return new HashSet<>(
        database.texts(
            "SELECT address FROM entry WHERE address IN " + Sql.marks(addresses),
            addresses.toArray()));
  }

  /**
   * Drops the messages that have a row, and numbers the others as the import's next lines. Call it
   * in the transaction that writes them, with their import locked.
   */
  Chunk append(Chunk messages) {
    Import into =
        imports
            .find(messages.into().id())
            .filter(Import::isOpen)
            .orElseThrow(
                () ->
                    new Problem(
                        Problem.Cause.BUSY,
                        "their import has just ended, so they go to the next."));
    Set<String> known =
        known(
            messages.rows().stream()
                .map(each -> requireNonNull(each.metadata().address()))
                .toList());
    List<ParsedRow> rows = new ArrayList<>();
    for (ParsedRow each : messages.rows()) {
      if (known.add(requireNonNull(each.metadata().address()))) {
        rows.add(each.at(into.layout().lastLine() + rows.size() + 1));
      }
    }
    database.update(
        "UPDATE import SET total = total + ?, layout = ?, succeeded_at = ? WHERE id = ?",
        rows.size(),
        Json.write(into.layout().plus(rows.stream().map(ParsedRow::row).toList())),
        clock.millis(),
        into.id());
    return messages.with(rows);
  }
}
