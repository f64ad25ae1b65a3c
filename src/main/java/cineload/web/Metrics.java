package cineload.web;

import cineload.db.imports.Counts;
import cineload.db.imports.Imports;
import cineload.db.imports.Refusals;
import cineload.db.queue.Pause;
import cineload.match.Answer;
import cineload.match.Status;
import cineload.problem.Problem;
import cineload.provider.Reply;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;

/** The figures for Prometheus. */
public final class Metrics {
  private static final List<String> OUTCOMES =
      List.of("found", "not_found", "quota", "bad_key", "error");

  private final PrometheusMeterRegistry registry =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
  private final Imports imports;
  private final Refusals refusals;
  private final Health health;
  private final AtomicInteger refused = new AtomicInteger();
  private final Timer latency;
  private volatile Optional<Counts> rows = Optional.empty();

  public Metrics(Imports imports, Refusals refusals, Health health) {
    this.refusals = refusals;
    this.imports = imports;
    this.health = health;
    FunctionCounter.builder("cineload.refused.files", refused, AtomicInteger::get)
        .description("Files from the inbox and from uploads that were refused")
        .register(registry);
    for (Status status : EnumSet.complementOf(EnumSet.of(Status.PENDING, Status.NO_FILM))) {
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
              () ->
                  health.housekeeping().sight().pause().filter(p -> p.cause() == cause).isPresent()
                      ? 1
                      : 0)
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
  void scrape(Call call) {
    try {
      if (health.isDatabaseAnswering()) {
        rows = Optional.of(imports.totals());
        refused.set(refusals.count());
      }
    } catch (Problem problem) {
      health.troubles().report("the metrics", problem);
    }
    call.send(200, "text/plain; version=0.0.4", registry.scrape());
  }

  private double rows(Status status) {
    return rows.map(counts -> (double) counts.reported(status)).orElse(Double.NaN);
  }

  private Counter requests(String outcome) {
    return registry.counter("cineload.omdb.requests", "outcome", outcome);
  }

  private static String outcome(Reply reply) {
    if (reply instanceof Reply.Answered answered) {
      return answered.answer() instanceof Answer.Nothing ? "not_found" : "found";
    }
    return reply instanceof Reply.QuotaSpent
        ? "quota"
        : reply instanceof Reply.BadKey ? "bad_key" : "error";
  }
}
