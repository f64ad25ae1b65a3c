package cineload.web;

import cineload.db.Sql;
import cineload.imports.Counts;
import cineload.imports.Deliveries;
import cineload.imports.Imports;
import cineload.imports.Versions;
import cineload.intake.Submissions;
import cineload.lookup.Pause;
import cineload.lookup.ProcessCoordinator;
import cineload.match.Answer;
import cineload.match.Status;
import cineload.problem.OpenProblems;
import cineload.problem.Problem;
import cineload.problem.ProblemSubject;
import cineload.provider.Reply;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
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
import java.util.stream.Stream;

/** The figures for Prometheus. */
public final class Metrics {
  private static final List<String> OUTCOMES =
      List.of("found", "not_found", "quota", "bad_key", "error");

  private static final int MOST_LISTS = 100;

  private final OpenProblems problems;
  private final Imports imports;
  private final PrometheusMeterRegistry registry =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
  private final Versions versions;
  private final Deliveries deliveries;
  private final MultiGauge successes;
  private final MultiGauge lags;
  private final Submissions submissions;
  private final Health health;
  private final AtomicInteger refused = new AtomicInteger();
  private final AtomicInteger setAside = new AtomicInteger();
  private final AtomicInteger openRefusals = new AtomicInteger();
  private final Timer latency;
  private volatile Optional<Counts> rows = Optional.empty();

  public Metrics(
      ProcessCoordinator coordinator,
      OpenProblems problems,
      Imports imports,
      Versions versions,
      Deliveries deliveries,
      Submissions submissions,
      Health health) {

    this.problems = problems;
    this.imports = imports;
    this.submissions = submissions;
    this.versions = versions;
    this.deliveries = deliveries;
    successes =
        MultiGauge.builder("cineload.list.last.success.timestamp.seconds")
            .description("When a list last finished or came unchanged")
            .register(registry);
    lags =
        MultiGauge.builder("cineload.delivery.lag.rows")
            .description("Settled rows that have yet to be delivered")
            .register(registry);
    this.health = health;
    FunctionCounter.builder("cineload.refused.files", refused, AtomicInteger::get)
        .description("Submissions that were refused, from any source")
        .register(registry);
    Gauge.builder("cineload.set.aside.rows", setAside::get)
        .description("Rows that a destination has refused, until they are replayed")
        .register(registry);
    for (ProblemSubject.Kind kind : ProblemSubject.Kind.values()) {
      FunctionCounter.builder("cineload.problems", problems, all -> all.notices().total(kind))
          .description("Problems that have begun since the start")
          .tag("kind", kind.word())
          .register(registry);
      Gauge.builder(
              "cineload.open.problems",
              () -> kind == ProblemSubject.Kind.REFUSED ? openRefusals.get() : problems.count(kind))
          .description("Problems that have not ended")
          .tag("kind", kind.word())
          .register(registry);
    }
    for (Status status :
        EnumSet.complementOf(EnumSet.of(Status.PENDING, Status.NO_FILM, Status.IDENTIFIED))) {
      Gauge.builder("cineload.rows", () -> rows(status))
          .description("Rows of all imports, by outcome")
          .tag("outcome", status.word())
          .register(registry);
    }
    Gauge.builder(
            "cineload.backlog.rows",
            () -> rows.map(counts -> (double) counts.waiting()).orElse(Double.NaN))
        .description("Rows that wait")
        .register(registry);
    for (Pause.Cause cause : Pause.Cause.values()) {
      Gauge.builder(
              "cineload.paused",
              () ->
                  coordinator.lastCheck().pause().filter(p -> p.cause() == cause).isPresent()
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
  synchronized void scrape(Call call) {
    try {
      if (health.isDatabaseAnswering()) {
        rows = Optional.of(imports.totals());
        successes.register(
            versions.successes(MOST_LISTS).stream()
                .<MultiGauge.Row<?>>map(
                    each ->
                        MultiGauge.Row.of(Tags.of("list", each.list()), each.at().getEpochSecond()))
                .toList(),
            true);
        lags.register(
            Stream.of(Deliveries.Stage.values())
                .<MultiGauge.Row<?>>map(
                    stage ->
                        MultiGauge.Row.of(
                            Tags.of("to", Sql.word(stage)), deliveries.waiting(stage)))
                .toList(),
            true);
        refused.set(submissions.countRefused());
        openRefusals.set(submissions.countOpenRefusals());
        setAside.set(deliveries.countSetAside());
      }
    } catch (Problem problem) {
      problems.report(ProblemSubject.DATABASE, problem);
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
