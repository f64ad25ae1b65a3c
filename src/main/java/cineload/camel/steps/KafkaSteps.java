package cineload.camel.steps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.intake.KafkaIntake;
import cineload.intake.Submission;
import cineload.output.DeliveryRelay;
import cineload.output.SettledRow;
import cineload.problem.OpenProblems;
import cineload.problem.Problem;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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

/** The steps of kafka-in.camel.yaml and kafka-out.camel.yaml. */
public record KafkaSteps(
    KafkaIntake intake, DeliveryRelay relay, OpenProblems problems, Settings settings) {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int CHECK_MILLIS = 4000;

  /** Brokers take 1 MB by default, key and headers included. */
  private static final int LARGEST_BYTES = 750_000;

  public void addTo(StepTable steps) {
    steps.bean("kafka.keepPolling", new KeepPolling(problems));
    steps.step(
        "kafka.newRows", KafkaIntake.MessageBatch.class, batch -> intake.read(batch).orElse(null));
    steps.task("kafka.closeOldImports", intake.imports()::closeOld);
    steps.bean("kafka.round", new Detour(this::round));
    steps.bean("kafka.check", (Processor) this::check);
  }

  /** The messages are made as the producer takes them, so a broker that is away ends the round. */
  private Detour.Exit round(Exchange exchange) {
    List<DeliveryRelay.Delivery> taken = new ArrayList<>();
    exchange
        .getMessage()
        .setBody(relay.next().filter(taken::add).map(each -> message(each, exchange)).iterator());
    return failure ->
        relay.confirm(
            new DeliveryRelay.Round(
                taken.stream()
                    .map(each -> failure == null ? each : relay.failed(each, failure, true))
                    .toList()));
  }

  private static Message message(DeliveryRelay.Delivery delivery, Exchange exchange) {
    SettledRow row = delivery.row();
    String own = row.film() != null ? row.film().imdbId() : row.imdbId();
    Message message = new DefaultMessage(exchange.getContext());
    message.setHeader(
        KafkaConstants.KEY,
        delivery.messageKey() != null
            ? Base64.decodeBase64(delivery.messageKey())
            : requireNonNullElse(own, row.importId() + ":" + row.line()).getBytes(UTF_8));
    message.setHeader(Submission.CORRELATION_ID, row.correlationId().getBytes(UTF_8));
    message.setBody(json(row));
    return message;
  }

  /** One that the broker would refuse must not come again for ever. */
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

  /** The consumer and the producer wait in silence, so this asks with the same settings. */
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
          OpenProblems.KAFKA,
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
