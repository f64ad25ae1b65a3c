package cineload.camel;

import cineload.camel.steps.ResultsProducer;
import cineload.camel.steps.TitlesConsumer;
import cineload.config.NativeLibraries;
import cineload.config.Setting;
import cineload.config.Settings;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.locks.LockSupport;
import org.apache.camel.CamelContext;
import org.apache.camel.component.kafka.DefaultKafkaClientFactory;
import org.apache.camel.component.kafka.KafkaComponent;
import org.apache.camel.component.kafka.KafkaConfiguration;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.producer.Producer;

/** Configures the Kafka component from the settings, so that no secret appears in a URI. */
final class KafkaClients extends DefaultKafkaClientFactory {
  private static final Duration BETWEEN_CONSUMERS = Duration.ofSeconds(5);

  private long lastMade = System.nanoTime() - BETWEEN_CONSUMERS.toNanos();

  private final RouteBindings bindings;

  private KafkaClients(RouteBindings bindings) {
    this.bindings = bindings;
  }

  static void configure(CamelContext camel, RouteBindings bindings) {
    Settings settings = bindings.settings();
    NativeLibraries.placeIn(settings.folders().data());
    KafkaComponent kafka = camel.getComponent("kafka", KafkaComponent.class);
    kafka.setKafkaClientFactory(new KafkaClients(bindings));
    // A broker that is away must not take the pages and the uploads out of service.
    kafka.setHealthCheckConsumerEnabled(false);
    kafka.setHealthCheckProducerEnabled(false);
    KafkaConfiguration client = kafka.getConfiguration();
    client.setBrokers(settings.text(Setting.CINELOAD_KAFKA_BROKERS));
    // How long the partitions of a killed instance lie idle.
    client.setSessionTimeoutMs(10_000);
    Optional<String> user = settings.optional(Setting.CINELOAD_KAFKA_USER);
    Optional<String> authority = settings.optional(Setting.CINELOAD_KAFKA_CA);
    boolean tls =
        settings
            .optional(Setting.CINELOAD_KAFKA_TLS)
            .map(Boolean::parseBoolean)
            .orElse(user.isPresent() || authority.isPresent());
    client.setSecurityProtocol((user.isPresent() ? "SASL_" : "") + (tls ? "SSL" : "PLAINTEXT"));
    if (authority.isPresent()) {
      client.setSslTruststoreType("PEM");
      client.setSslTruststoreLocation(
          settings.path(Setting.CINELOAD_KAFKA_CA).toAbsolutePath().toString());
    }
    if (user.isPresent()) {
      String mechanism = settings.text(Setting.CINELOAD_KAFKA_SASL).toUpperCase(Locale.ROOT);
      client.setSaslMechanism(mechanism);
      client.setSaslJaasConfig(
          "org.apache.kafka.common.security.%s required username=%s password=%s;"
              .formatted(
                  mechanism.equals("PLAIN") ? "plain.PlainLoginModule" : "scram.ScramLoginModule",
                  quoted(user.get()),
                  quoted(settings.text(Setting.CINELOAD_KAFKA_PASSWORD))));
    }
  }

  private static String quoted(String text) {
    return '"' + text.replaceAll("[\"\\\\]", "\\\\$0") + '"';
  }

  /** Waits between consumers, because Camel would retry a refused login without any delay. */
  @Override
  public Consumer<?, ?> getConsumer(Properties properties) {
    LockSupport.parkNanos(lastMade + BETWEEN_CONSUMERS.toNanos() - System.nanoTime());
    lastMade = System.nanoTime();
    return bindings.settings().text(Setting.CINELOAD_KAFKA_GROUP).equals(properties.get("group.id"))
        ? new TitlesConsumer(properties, bindings.kafkaOffsets(), bindings.problems())
        : super.getConsumer(properties);
  }

  @Override
  public Producer<?, ?> getProducer(Properties properties) {
    return new ResultsProducer(properties);
  }
}
