package cineload.camel.steps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.intake.KafkaImports;
import cineload.intake.KafkaIntake;
import cineload.intake.KafkaOffsets;
import cineload.intake.Submission;
import cineload.output.DeliveryRelay;
import cineload.output.SettledRow;
import cineload.problem.OpenProblems;
import cineload.problem.Problem;
import cineload.problem.ProblemSubject;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.Processor;
import org.apache.camel.component.kafka.KafkaComponent;
import org.apache.camel.component.kafka.KafkaConfiguration;
import org.apache.camel.component.kafka.KafkaConstants;
import org.apache.camel.support.DefaultMessage;
import org.apache.commons.codec.binary.Base64;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.InvalidRecordException;
import org.apache.kafka.common.errors.RecordBatchTooLargeException;
import org.apache.kafka.common.errors.RecordTooLargeException;

/** The steps of kafka-in.camel.yaml and kafka-out.camel.yaml. */
public record KafkaSteps(
    KafkaImports imports,
    KafkaIntake intake,
    KafkaOffsets offsets,
    DeliveryRelay relay,
    OpenProblems problems,
    Settings settings) {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int CHECK_MILLIS = 4000;

  /** Brokers take 1 MB by default, key and headers included. */
  private static final int LARGEST_BYTES = 750_000;

  public void addTo(StepRegistry steps) {
    steps.bean("kafka.keepPolling", new KeepPollingPolicy(offsets, problems));
    steps.step(
        "kafka.newRows", KafkaIntake.MessageBatch.class, batch -> intake.read(batch).orElse(null));
    steps.task("kafka.closeOldImports", imports::closeOld);
    steps.bean("kafka.round", new BodySwapPolicy(this::round));
    steps.bean("kafka.check", (Processor) this::check);
  }

  /**
   * Publishes the next deliveries. Messages are built lazily as the producer takes them, so no more
   * are built once the broker proves unreachable.
   */
  private BodySwapPolicy.Exit round(Exchange exchange) {
    List<Outgoing> taken = new ArrayList<>();
    exchange
        .getMessage()
        .setBody(
            relay
                .next()
                .map(each -> new Outgoing(each, new ResultsProducer.Result(json(each.row()))))
                .filter(taken::add)
                .map(each -> message(each, exchange))
                .iterator());
    return failure -> {
      List<DeliveryRelay.Delivery> ended = new ArrayList<>();
      for (Outgoing each : taken) {
        Optional<Throwable> own = failure == null ? Optional.empty() : each.result.failure(failure);
        ended.add(
            own.map(cause -> relay.failed(each.delivery, cause, !isRefusal(cause)))
                .orElse(each.delivery));
      }
      return relay.confirm(new DeliveryRelay.Round(ended));
    };
  }

  private record Outgoing(DeliveryRelay.Delivery delivery, ResultsProducer.Result result) {}

  /** Whether the broker will not take this message, though it takes others. */
  private static boolean isRefusal(Throwable failure) {
    Throwable root = ExceptionUtils.getRootCause(failure);
    return root instanceof RecordTooLargeException
        || root instanceof RecordBatchTooLargeException
        || root instanceof InvalidRecordException;
  }

  private static Message message(Outgoing outgoing, Exchange exchange) {
    DeliveryRelay.Delivery delivery = outgoing.delivery;
    SettledRow row = delivery.row();
    String own = row.film() != null ? row.film().imdbId() : row.imdbId();
    Message message = new DefaultMessage(exchange.getContext());
    message.setHeader(
        KafkaConstants.KEY,
        delivery.messageKey() != null
            ? Base64.decodeBase64(delivery.messageKey())
            : requireNonNullElse(own, row.importId() + ":" + row.line()).getBytes(UTF_8));
    message.setHeader(Submission.CORRELATION_ID, row.correlationId().getBytes(UTF_8));
    message.setBody(outgoing.result);
    return message;
  }

  /** Serializes a row. If it is too large for a broker, its cells and plot are left out. */
  private static byte[] json(SettledRow row) {
    byte[] whole = Uncheck.apply(JSON::writeValueAsBytes, row);
    if (whole.length <= LARGEST_BYTES) {
      return whole;
    }
    ObjectNode slim = JSON.valueToTree(row);
    slim.putObject("cells");
    if (slim.get("film") instanceof ObjectNode film) {
      film.putNull("plot");
    }
    return Uncheck.apply(JSON::writeValueAsBytes, slim);
  }

  /** Checks that the brokers answer, since the consumer and producer do not report an outage. */
  private void check(Exchange exchange) throws InterruptedException {
    KafkaConfiguration configuration =
        exchange.getContext().getComponent("kafka", KafkaComponent.class).getConfiguration();
    Properties properties = configuration.createProducerProperties();
    properties.put("bootstrap.servers", settings.text(Setting.CINELOAD_KAFKA_BROKERS));
    properties.put("request.timeout.ms", CHECK_MILLIS);
    properties.put("default.api.timeout.ms", CHECK_MILLIS);
    try (Admin admin = Admin.create(properties)) {
      admin
          .describeTopics(List.of(settings.text(Setting.CINELOAD_KAFKA_TITLES)))
          .allTopicNames()
          .get();
    } catch (ExecutionException | RuntimeException e) {
      problems.report(
          ProblemSubject.KAFKA_TITLES,
          Problem.usage(
              "the topic %s at %s cannot be read. %s"
                  .formatted(
                      settings.text(Setting.CINELOAD_KAFKA_TITLES),
                      settings.text(Setting.CINELOAD_KAFKA_BROKERS),
                      ExceptionUtils.getRootCause(e).getMessage())),
          Duration.ofMillis(2 * CHECK_MILLIS));
    }
  }
}
