package cineload.web;

import cineload.lookup.Worker;
import cineload.match.Status;
import cineload.omdb.Answer;
import cineload.omdb.Reply;
import cineload.problem.Problem;
import cineload.problem.Troubles;
import cineload.store.Counts;
import cineload.store.Pause;
import cineload.store.Store;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.LongStream;
import org.apache.camel.Exchange;

/** The figures for Prometheus, known to routes as "metrics". */
public final class Metrics {
  private static final List<String> OUTCOMES =
      List.of("found", "not_found", "quota", "bad_key", "error");

  private final PrometheusMeterRegistry registry =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
  private final Store store;
  private final Troubles troubles;
  private final Timer latency;
  private volatile Optional<Counts> rows = Optional.empty();

  public Metrics(Store store, Worker worker, Troubles troubles) {
    this.store = store;
    this.troubles = troubles;
    for (Status status : EnumSet.complementOf(EnumSet.of(Status.PENDING))) {
      Gauge.builder("cineload.rows", () -> rows(status))
          .description("Rows of all imports, by outcome")
          .tag("outcome", status.word())
          .register(registry);
    }
    Gauge.builder("cineload.backlog.rows", () -> rows(Status.PENDING))
        .description("Rows that wait")
        .register(registry);
    for (Pause.Cause cause : Pause.Cause.values()) {
      Gauge.builder(
              "cineload.paused",
              () -> worker.sight().pause().filter(p -> p.cause() == cause).isPresent() ? 1 : 0)
          .description("1 while lookups are paused for this cause")
          .tag("cause", cause.name().toLowerCase(Locale.ROOT))
          .register(registry);
    }
    OUTCOMES.forEach(this::requests);
    latency =
        Timer.builder("cineload.omdb.latency")
            .description("Time from sending a request to its reply")
            .serviceLevelObjectives(
                LongStream.of(50, 100, 250, 500, 1000, 2500, 10_000)
                    .mapToObj(Duration::ofMillis)
                    .toArray(Duration[]::new))
            .register(registry);
  }

  /** Counts a request to OMDb. */
  public void observe(Reply reply, Duration took) {
    requests(outcome(reply)).increment();
    latency.record(took);
  }

  /** While the database is away, the row counts are the last that were seen. */
  public String scrape(Exchange exchange) {
    Call.of(exchange).contentType("text/plain; version=0.0.4");
    try {
      if (troubles.withDatabase().isEmpty()) {
        rows = Optional.of(store.imports().totals());
      }
    } catch (Problem problem) {
      troubles.report("the metrics", problem);
    }
    return registry.scrape();
  }

  private double rows(Status status) {
    return rows.map(counts -> (double) counts.of(status)).orElse(Double.NaN);
  }

  private Counter requests(String outcome) {
    return registry.counter("cineload.omdb.requests", "outcome", outcome);
  }

  private static String outcome(Reply reply) {
    if (reply instanceof Answer) {
      return reply instanceof Answer.Nothing ? "not_found" : "found";
    }
    return reply instanceof Reply.QuotaSpent
        ? "quota"
        : reply instanceof Reply.BadKey ? "bad_key" : "error";
  }
}
