package cineload.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import cineload.db.Sql;
import cineload.imports.HistoryColumns;
import cineload.imports.Import;
import cineload.imports.MessageMetadata;
import cineload.read.ListReader;
import cineload.read.Messages;
import cineload.read.Row;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.codec.binary.Base64;
import org.jspecify.annotations.Nullable;

/** Takes in the messages of a topic, each as one row. */
public record KafkaIntake(KafkaImports imports, ListReader reader) {
  private static final int LONGEST_LABEL_BYTES = 100_000;
  private static final int PART_BYTES = 1_000_000;

  /**
   * A message as the broker gave it. What it lacks is null.
   *
   * @param sentAt the timestamp, which keeps messages distinct if a topic is deleted and recreated
   */
  @SuppressWarnings("ArrayRecordComponent") // Nothing compares messages.
  public record Message(
      String topic,
      int partition,
      long offset,
      long sentAt,
      byte @Nullable [] key,
      byte @Nullable [] correlationId,
      byte @Nullable [] value) {
    private int bytes() {
      return Stream.of(key, correlationId, value)
          .mapToInt(part -> part == null ? 0 : part.length)
          .sum();
    }

    private String address() {
      return topic + "/" + partition + "/" + offset + "/" + sentAt;
    }
  }

  /** Messages of one topic that were polled together. */
  public record MessageBatch(List<Message> messages) {
    public String topic() {
      return messages.get(0).topic;
    }

    /** The offset after the last message of each partition. */
    public Map<Integer, Long> nextOffsets() {
      return messages.stream()
          .collect(toMap(Message::partition, each -> each.offset + 1, Math::max));
    }

    /** Parts that are small enough to be turned into rows at once. */
    public List<MessageBatch> parts() {
      int largest = messages.stream().mapToInt(Message::bytes).max().orElse(0);
      return Sql.chunks(messages, Math.max(1, PART_BYTES / (1 + largest))).stream()
          .map(MessageBatch::new)
          .toList();
    }
  }

  /** Turns the messages that have no row yet into a chunk. Line numbers are 0 until stored. */
  public Optional<Chunk> read(MessageBatch batch) {
    Set<String> known = imports.known(batch.messages.stream().map(Message::address).toList());
    List<Message> fresh =
        batch.messages.stream().filter(each -> !known.contains(each.address())).toList();
    if (fresh.isEmpty()) {
      return Optional.empty();
    }
    Import into = imports.open("kafka:" + batch.topic());
    Messages messages = reader.messages(into.name());
    return Optional.of(
        new Chunk(into, fresh.stream().map(each -> read(each, into, messages)).toList(), 0, false));
  }

  private static ParsedRow read(Message message, Import into, Messages messages) {
    boolean fits =
        Stream.of(message.key, message.correlationId)
            .allMatch(label -> label == null || label.length <= LONGEST_LABEL_BYTES);
    Row row =
        fits
            ? messages.row(requireNonNullElse(message.value, new byte[0]))
            : Messages.invalid(
                "",
                "the message's key or correlation id is larger than the limit of "
                    + LONGEST_LABEL_BYTES
                    + " bytes");
    MessageMetadata metadata =
        new MessageMetadata(
            message.address(),
            fits && message.key != null ? Base64.encodeBase64String(message.key) : null,
            fits && message.correlationId != null && message.correlationId.length > 0
                ? new String(message.correlationId, UTF_8)
                : null);
    return new ParsedRow(
        row,
        messages.wanted(row),
        HistoryColumns.of(messages.history(row, into.startedAt())),
        null,
        metadata);
  }
}
