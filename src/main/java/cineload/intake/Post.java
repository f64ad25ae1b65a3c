package cineload.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cineload.db.imports.Envelope;
import cineload.db.imports.Import;
import cineload.db.imports.Imports;
import cineload.db.queue.Asking;
import cineload.db.queue.Recorder;
import cineload.db.queue.Requeue;
import cineload.db.queue.Topics;
import cineload.read.ColumnChoice;
import cineload.read.Messages;
import cineload.read.Row;
import cineload.title.Wanted;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.codec.binary.Base64;
import org.jspecify.annotations.Nullable;

/** Takes in the messages of a topic, each as one row. */
public record Post(Topics topics, Imports imports, Requeue requeue, ColumnChoice columns) {
  private static final int LONGEST_LABEL_BYTES = 100_000;

  /**
   * A message as the broker gave it. What it lacks is null.
   *
   * @param sentAt tells it from one at the same offset of an earlier topic of that name
   */
  @SuppressWarnings("ArrayRecordComponent") // Nothing compares messages.
  public record Letter(
      String topic,
      int partition,
      long offset,
      long sentAt,
      byte @Nullable [] key,
      byte @Nullable [] correlationId,
      byte @Nullable [] value) {
    private String address() {
      return topic + "/" + partition + "/" + offset + "/" + sentAt;
    }
  }

  /** Messages of one topic that were polled together. */
  public record Bag(List<Letter> letters) {}

  /** The messages that have no row yet. Their lines are 0 until they are appended. */
  public Chunk read(Bag bag) {
    Set<String> known = topics.known(bag.letters.stream().map(Letter::address).toList());
    List<Letter> fresh =
        bag.letters.stream().filter(each -> !known.contains(each.address())).toList();
    if (fresh.isEmpty()) {
      return new Chunk(List.of());
    }
    Import into = topics.open("kafka:" + fresh.get(0).topic, columns);
    Function<Row, Wanted> reader = into.layout().reader();
    return new Chunk(fresh.stream().map(each -> read(each, into, reader)).toList());
  }

  private static Asking read(Letter letter, Import into, Function<Row, Wanted> reader) {
    boolean fits =
        Stream.of(letter.key, letter.correlationId)
            .allMatch(label -> label == null || label.length <= LONGEST_LABEL_BYTES);
    Row row =
        fits
            ? Messages.row(requireNonNullElse(letter.value, new byte[0]), into.layout().choice())
            : Messages.invalid(
                "",
                "the message's key or correlation id is larger than the limit of "
                    + LONGEST_LABEL_BYTES
                    + " bytes");
    Envelope envelope =
        new Envelope(
            letter.address(),
            fits && letter.key != null ? Base64.encodeBase64String(letter.key) : null,
            fits && letter.correlationId != null && letter.correlationId.length > 0
                ? new String(letter.correlationId, UTF_8)
                : null);
    return new Asking(into, row, reader.apply(row), null, envelope);
  }

  public Chunk append(Chunk chunk) {
    return new Chunk(topics.append(chunk.rows()));
  }

  /** As with a new list, a miss that has expired is asked again. */
  public Recorder.Writes renew(Recorder.Writes written) {
    written.entries().stream()
        .findFirst()
        .ifPresent(first -> requeue.renew(imports.get(first.importId()), first.line() - 1));
    return written;
  }
}
