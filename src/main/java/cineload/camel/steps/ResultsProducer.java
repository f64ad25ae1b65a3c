package cineload.camel.steps;

import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.jspecify.annotations.Nullable;

/**
 * A producer that records whether each message was sent. Camel reports only the first failure of a
 * batch, and not which message it was for.
 */
public final class ResultsProducer extends KafkaProducer<Object, Object> {
  /** The body of a message to the topic of results. */
  static final class Result {
    private final byte[] json;
    private @Nullable Future<RecordMetadata> sent;

    Result(byte[] json) {
      this.json = json;
    }

    /** Waits for the broker. A result that was never sent has the failure of its batch. */
    Optional<Throwable> failure(Exception ofBatch) throws InterruptedException {
      if (sent == null) {
        return Optional.of(ofBatch);
      }
      try {
        sent.get();
        return Optional.empty();
      } catch (ExecutionException e) {
        return Optional.of(e);
      }
    }
  }

  /** The value serializer that kafka-out.camel.yaml refers to by class name. */
  public static final class Serializer
      implements org.apache.kafka.common.serialization.Serializer<Result> {
    @Override
    public byte[] serialize(String topic, Result result) {
      return result.json;
    }
  }

  public ResultsProducer(Properties properties) {
    super(properties);
  }

  @Override
  public Future<RecordMetadata> send(ProducerRecord<Object, Object> record, Callback callback) {
    Future<RecordMetadata> sent = super.send(record, callback);
    if (record.value() instanceof Result result) {
      result.sent = sent;
    }
    return sent;
  }
}
