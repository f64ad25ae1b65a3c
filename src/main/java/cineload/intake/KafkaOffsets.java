package cineload.intake;

import cineload.db.Database;
import cineload.db.Sql;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Stores the next offset of each partition in the database. The consumer group keeps offsets too,
 * but those are too far ahead after the database has been restored from a backup.
 */
public record KafkaOffsets(Database database) {
  /** Call it after the messages' rows are stored, and before the offsets are committed to Kafka. */
  public void save(String topic, Map<Integer, Long> nextByPartition) {
    database.updateEach(
        "REPLACE INTO kafka_offset (topic, partition_id, next_offset) VALUES (?, ?, ?)",
        nextByPartition.entrySet().stream()
            .sorted(Map.Entry.comparingByKey())
            .<@Nullable Object[]>map(next -> Sql.row(topic, next.getKey(), next.getValue()))
            .toList());
  }

  /** The offset of the first message that the database lacks; empty if it has had none. */
  public Optional<Long> next(String topic, int partition) {
    return database
        .sql(
            "SELECT next_offset FROM kafka_offset WHERE topic = ? AND partition_id = ?",
            topic,
            partition)
        .query(Long.class)
        .optional();
  }
}
