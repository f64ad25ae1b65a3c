package cineload.camel.steps;

import static java.util.Objects.requireNonNull;

import cineload.intake.KafkaOffsets;
import cineload.problem.OpenProblems;
import cineload.problem.Problem;
import cineload.problem.ProblemSubject;
import cineload.read.stream.Limits;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.WakeupException;
import org.apache.kafka.common.serialization.Deserializer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The consumer of the topic of titles. It resumes from what the database has, and reports the
 * failures that Camel would retry in silence.
 */
public final class TitlesConsumer extends KafkaConsumer<byte[], byte[]> {
  /** Marks cineload's own commits. An offset without it was set by hand, and is never rewound. */
  static final String OWN_COMMIT = "cineload";

  private static final Logger LOG = LoggerFactory.getLogger(TitlesConsumer.class);

  /** Camel makes a new consumer after each failure, and that one needs time to join its group. */
  private static final Duration UNTIL_RETRY = Duration.ofSeconds(20);

  /** Cuts an oversized message to one byte over the limit, so that it is still seen as too big. */
  private static final Deserializer<byte[]> WITHIN_LIMIT =
      (topic, bytes) ->
          bytes == null || bytes.length <= Limits.ROW_CHARS
              ? bytes
              : Arrays.copyOf(bytes, Limits.ROW_CHARS + 1);

  private final KafkaOffsets offsets;
  private final OpenProblems problems;

  /** The assigned partitions whose offsets have been compared with the database's. */
  private final Set<TopicPartition> compared = new HashSet<>();

  public TitlesConsumer(Properties properties, KafkaOffsets offsets, OpenProblems problems) {
    super(properties, WITHIN_LIMIT, WITHIN_LIMIT);
    this.offsets = offsets;
    this.problems = problems;
  }

  @Override
  public ConsumerRecords<byte[], byte[]> poll(Duration timeout) {
    try {
      ConsumerRecords<byte[], byte[]> records = super.poll(timeout);
      if (!records.isEmpty()) {
        problems.resolve(ProblemSubject.KAFKA_CONSUMER);
      }
      compared.retainAll(assignment());
      if (compared.containsAll(assignment())) {
        return records;
      }
      putBack(records, this);
      compareWithDatabase();
      return ConsumerRecords.empty();
    } catch (WakeupException | InterruptException stopping) {
      throw stopping;
    } catch (RuntimeException | Error failure) {
      // An error, as from a codec that cannot be loaded, would end Camel's thread for good.
      problems.report(ProblemSubject.KAFKA_CONSUMER, failure, UNTIL_RETRY);
      throw new KafkaException(failure);
    }
  }

  /** Seeks back, so that the next poll returns these records again. */
  static void putBack(ConsumerRecords<?, ?> records, Consumer<?, ?> consumer) {
    records
        .partitions()
        .forEach(partition -> consumer.seek(partition, records.records(partition).get(0).offset()));
  }

  /** While the database is away, the consumer stays in its group and takes no message. */
  private void compareWithDatabase() {
    try {
      for (TopicPartition partition : assignment()) {
        if (!compared.contains(partition)) {
          rewindIfAhead(partition);
          compared.add(partition);
        }
      }
    } catch (Problem problem) {
      problems.report(ProblemSubject.DATABASE, problem);
      LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
    }
  }

  private void rewindIfAhead(TopicPartition partition) {
    OffsetAndMetadata group = committed(Set.of(partition)).get(partition);
    if (group == null || !group.metadata().equals(OWN_COMMIT)) {
      return;
    }
    long next = offsets.next(partition.topic(), partition.partition()).orElse(0L);
    if (next < group.offset()) {
      long first = requireNonNull(beginningOffsets(Set.of(partition)).get(partition));
      if (next < first) {
        problems.report(
            ProblemSubject.KAFKA_TITLES,
            Problem.usage(
                "The database lacks the messages of %s from offset %d on, but Kafka has deleted those before %d."
                    .formatted(partition, next, first)));
      }
      OffsetAndMetadata resumed = new OffsetAndMetadata(Math.max(first, next), OWN_COMMIT);
      LOG.info(
          "The database is behind the consumer group, so {} is read again from offset {}.",
          partition,
          resumed.offset());
      seek(partition, resumed);
      commitSync(Map.of(partition, resumed));
    }
  }
}
