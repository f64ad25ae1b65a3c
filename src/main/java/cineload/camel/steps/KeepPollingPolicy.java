package cineload.camel.steps;

import static java.util.Objects.requireNonNull;

import cineload.intake.KafkaIntake;
import cineload.intake.KafkaOffsets;
import cineload.intake.Submission;
import cineload.problem.OpenProblems;
import cineload.problem.ProblemSubject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.NamedNode;
import org.apache.camel.Processor;
import org.apache.camel.Route;
import org.apache.camel.StatefulService;
import org.apache.camel.component.kafka.KafkaConstants;
import org.apache.camel.component.kafka.consumer.DefaultKafkaManualCommit;
import org.apache.camel.spi.Policy;
import org.apache.camel.support.DefaultExchange;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A {@code policy} for a batch from Kafka. Its steps run on another thread, again and again until
 * they succeed, and only then are the offsets committed. While that takes long, the consumer's own
 * thread pauses its partitions and polls, and so stays in its group. Camel's own ways to pause
 * cannot help while a step is blocked, and seek to the start of the partition.
 */
record KeepPollingPolicy(KafkaOffsets offsets, OpenProblems problems) implements Policy {
  private static final Logger LOG = LoggerFactory.getLogger(KeepPollingPolicy.class);
  private static final long BETWEEN_POLLS_MILLIS = 300;
  private static final long BETWEEN_TRIES_MILLIS = 1000;

  @Override
  public void beforeWrap(Route route, NamedNode definition) {}

  @Override
  public Processor wrap(Route route, Processor steps) {
    ExecutorService thread =
        route
            .getCamelContext()
            .getExecutorServiceManager()
            .newSingleThreadExecutor(this, "kafka-rows");
    return exchange -> {
      List<DefaultKafkaManualCommit> places = new ArrayList<>();
      List<KafkaIntake.Message> messages = new ArrayList<>();
      for (Object each : StepRegistry.body("kafka.keepPolling", List.class, exchange)) {
        Message message = ((Exchange) each).getMessage();
        DefaultKafkaManualCommit place =
            requireNonNull(
                message.getHeader(KafkaConstants.MANUAL_COMMIT, DefaultKafkaManualCommit.class));
        places.add(place);
        messages.add(message(place, message));
      }
      BooleanSupplier running =
          () ->
              route.getCamelContext().isStarted()
                  && route.getConsumer() instanceof StatefulService service
                  && service.isStarted();
      Consumer<?, ?> consumer = places.get(0).getConsumer();
      if (pollUntil(
          thread.submit(() -> store(new KafkaIntake.MessageBatch(messages), steps, route, running)),
          consumer,
          running)) {
        commit(places, consumer);
      } else {
        throw new InterruptedException("The routes are stopping.");
      }
    };
  }

  private static KafkaIntake.Message message(DefaultKafkaManualCommit place, Message message) {
    return new KafkaIntake.Message(
        place.getPartition().topic(),
        place.getPartition().partition(),
        place.getRecordOffset(),
        requireNonNull(message.getHeader(KafkaConstants.TIMESTAMP, Long.class)),
        message.getHeader(KafkaConstants.KEY, byte[].class),
        message.getHeader(Submission.CORRELATION_ID, byte[].class),
        message.getBody(byte[].class));
  }

  private boolean store(
      KafkaIntake.MessageBatch batch, Processor steps, Route route, BooleanSupplier running)
      throws Exception {
    while (running.getAsBoolean()) {
      try {
        for (KafkaIntake.MessageBatch part : batch.parts()) {
          Exchange attempt = new DefaultExchange(route.getCamelContext());
          attempt.getMessage().setBody(part);
          steps.process(attempt);
          if (attempt.getException() != null) {
            throw attempt.getException();
          }
        }
        offsets.save(batch.topic(), batch.nextOffsets());
        return true;
      } catch (Exception failure) {
        problems.report(
            ProblemSubject.source("kafka", "the messages from Kafka").holdingUpWork(true), failure);
        Thread.sleep(BETWEEN_TRIES_MILLIS);
      }
    }
    return false;
  }

  private static boolean pollUntil(
      Future<Boolean> stored, Consumer<?, ?> consumer, BooleanSupplier running)
      throws InterruptedException, ExecutionException {
    while (running.getAsBoolean()) {
      try {
        boolean done = stored.get(BETWEEN_POLLS_MILLIS, TimeUnit.MILLISECONDS);
        consumer.resume(consumer.paused());
        return done;
      } catch (TimeoutException notYet) {
        consumer.pause(consumer.assignment());
        // Partitions that were assigned during this very poll are not paused yet.
        TitlesConsumer.putBack(consumer.poll(Duration.ZERO), consumer);
      }
    }
    return false;
  }

  /** A failed commit is harmless: the messages are delivered again, but add no rows. */
  private static void commit(List<DefaultKafkaManualCommit> places, Consumer<?, ?> consumer) {
    Map<TopicPartition, OffsetAndMetadata> next = new HashMap<>();
    places.forEach(
        place ->
            next.put(
                place.getPartition(),
                new OffsetAndMetadata(place.getRecordOffset() + 1, TitlesConsumer.OWN_COMMIT)));
    next.keySet().retainAll(consumer.assignment());
    try {
      consumer.commitSync(next, Duration.ofSeconds(2));
    } catch (KafkaException e) {
      LOG.debug("Offsets were not committed.", e);
    }
  }
}
