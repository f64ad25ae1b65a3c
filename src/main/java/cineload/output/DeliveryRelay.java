package cineload.output;

import static java.util.Objects.requireNonNull;

import cineload.imports.Deliveries;
import cineload.imports.Entries;
import cineload.imports.Entry;
import cineload.imports.Import;
import cineload.imports.Imports;
import cineload.imports.MessageMetadata;
import cineload.problem.OpenProblems;
import cineload.problem.Problem;
import cineload.time.Alarm;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Delivers queued rows to one stage, in rounds. A row leaves the stage only once the destination
 * has accepted it. A row that fails goes to the end of the queue, and a row that is refused
 * repeatedly is set aside.
 */
public final class DeliveryRelay {
  private static final int ROWS = 500;

  /** Rounds are short, because a round that a crash interrupts is delivered again. */
  private static final Duration LONGEST_ROUND = Duration.ofSeconds(1);

  private static final Duration FIRST_REST = Duration.ofSeconds(1);
  private static final Duration LONGEST_REST = Duration.ofSeconds(15);

  /** A row being delivered, with its message key in Base64 and its failure, if any. */
  public record Delivery(
      Deliveries.QueuedRow queued,
      SettledRow row,
      @Nullable String messageKey,
      @Nullable Failure failure) {}

  /** Why a delivery failed. Unless it is an outage, the destination has refused this one row. */
  public record Failure(Throwable cause, boolean outage) {}

  /** The deliveries that one round has made. */
  public record Round(List<Delivery> deliveries) {}

  private final Deliveries.Stage stage;
  private final Deliveries deliveries;
  private final Imports imports;
  private final Entries entries;
  private final BooleanSupplier working;
  private final OpenProblems problems;
  private final Alarm alarm;
  private final InstantSource steady;
  private volatile Instant roundEnds = Instant.MIN;
  private volatile Instant restsUntil = Instant.MIN;
  private volatile Duration rest = FIRST_REST;

  public DeliveryRelay(
      Deliveries.Stage stage,
      Deliveries deliveries,
      Imports imports,
      Entries entries,
      BooleanSupplier working,
      OpenProblems problems,
      Alarm alarm,
      InstantSource steady) {
    this.stage = stage;
    this.deliveries = deliveries;
    this.imports = imports;
    this.entries = entries;
    this.working = working;
    this.problems = problems;
    this.alarm = alarm;
    this.steady = steady;
  }

  /** The next round's rows. The stream ends early if time runs out or the destination is down. */
  public Stream<Delivery> next() {
    if (!deliveries.areWanted() || !working.getAsBoolean()) {
      return Stream.empty();
    }
    if (steady.instant().isBefore(restsUntil)) {
      alarm.ringIn(Duration.between(steady.instant(), restsUntil));
      return Stream.empty();
    }
    List<Delivery> round = read(deliveries.next(stage, ROWS));
    roundEnds = steady.instant().plus(LONGEST_ROUND);
    return round.stream().takeWhile(any -> steady.instant().isBefore(roundEnds));
  }

  /**
   * Reads the queued rows, and fewer of them if they are wide. A row that is pending again is left
   * out, because it is queued again when it settles.
   */
  private List<Delivery> read(List<Deliveries.QueuedRow> queued) {
    Map<Integer, Import> byId = new HashMap<>();
    imports
        .withIds(queued.stream().map(Deliveries.QueuedRow::importId).distinct().toList())
        .forEach(each -> byId.put(each.id(), each));
    int most =
        byId.values().stream().mapToInt(each -> each.layout().chunkRows()).min().orElse(ROWS);
    List<Delivery> round = new ArrayList<>();
    List<Deliveries.QueuedRow> outdated = new ArrayList<>();
    queued.stream()
        .limit(most)
        .collect(
            Collectors.groupingBy(
                Deliveries.QueuedRow::importId, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (id, rows) -> {
              Import in = byId.get(id);
              List<Integer> lines = rows.stream().map(Deliveries.QueuedRow::line).toList();
              Map<Integer, Entry> stored = entries.at(id, lines);
              Map<Integer, MessageMetadata> messageMetadata =
                  in != null && in.stream() ? entries.messageMetadata(id, lines) : Map.of();
              for (Deliveries.QueuedRow row : rows) {
                Entry entry = stored.get(row.line());
                Optional<MessageMetadata> metadata =
                    Optional.ofNullable(messageMetadata.get(row.line()));
                if (in == null || entry == null || !entry.status().isSettled()) {
                  outdated.add(row);
                } else {
                  round.add(
                      new Delivery(
                          row,
                          SettledRow.of(
                              in,
                              entry,
                              metadata
                                  .map(MessageMetadata::correlationId)
                                  .orElse(in.correlationId())),
                          metadata.map(MessageMetadata::messageKey).orElse(null),
                          null));
                }
              }
            });
    deliveries.confirm(stage, outdated, List.of());
    return round;
  }

  /** Returns the delivery marked as failed. An outage also ends the round. */
  public Delivery failed(Delivery delivery, Throwable failure, boolean outage) {
    if (outage) {
      roundEnds = Instant.MIN;
    }
    Deliveries.QueuedRow queued =
        outage
            ? delivery.queued
            : delivery.queued.refused(problems.printable(Problem.describe(failure)));
    return new Delivery(queued, delivery.row, delivery.messageKey, new Failure(failure, outage));
  }

  public Round confirm(Round round) {
    List<Delivery> failed = round.deliveries.stream().filter(each -> each.failure != null).toList();
    List<Deliveries.QueuedRow> done =
        round.deliveries.stream()
            .filter(each -> each.failure == null)
            .map(Delivery::queued)
            .toList();
    deliveries.confirm(stage, done, failed.stream().map(Delivery::queued).toList());
    if (!done.isEmpty()) {
      rest = FIRST_REST;
    }
    if (!failed.isEmpty()) {
      report(failed.get(0));
      if (done.isEmpty() && !failed.stream().allMatch(each -> each.queued.isSetAside())) {
        restsUntil = steady.instant().plus(rest);
        rest = Collections.min(List.of(rest.multipliedBy(3).dividedBy(2), LONGEST_REST));
      } else if (done.isEmpty()) {
        rest = FIRST_REST;
      }
    }
    return round;
  }

  private void report(Delivery delivery) {
    Failure failure = requireNonNull(delivery.failure);
    String refused =
        "The destination refused line %d of import %d. A row that is refused %d times is set aside, and \"replay --set-aside\" sends it again. "
            .formatted(delivery.queued.line(), delivery.queued.importId(), Deliveries.TRIES);
    problems.report(
        stage.subject.holdingUpWork(failure.outage),
        Problem.explained(failure.outage ? "" : refused, failure.cause),
        rest.plus(LONGEST_REST));
  }
}
