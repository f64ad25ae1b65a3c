package cineload.web;

import cineload.imports.CurrentSettings;
import cineload.lookup.Pause;
import cineload.lookup.ProcessCoordinator;
import cineload.problem.OpenProblems;
import cineload.problem.ProblemSubject;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Liveness and readiness. Neither waits for the database. */
public record Health(
    ProcessCoordinator coordinator,
    OpenProblems problems,
    Supplier<List<String>> routeFaults,
    CurrentSettings current,
    InstantSource steady) {
  private static final Duration STALE = Duration.ofSeconds(5);

  /**
   * The readiness answer. Any cause makes the status DOWN. A pause for quota, and an outage of OMDb
   * or Kafka, are reported without changing the status.
   */
  public record Report(
      String status,
      List<String> causes,
      @Nullable String paused,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String kafka) {}

  void live(Call call) {
    call.json(200, Map.of("status", "UP"));
  }

  void ready(Call call) {
    Optional<Pause> pause = coordinator.lastCheck().pause();
    List<String> causes = new ArrayList<>();
    if (problems.with(ProblemSubject.DATABASE).isPresent() || !isDatabaseAnswering()) {
      causes.add(
          "The database is not answering. "
              + problems
                  .with(ProblemSubject.DATABASE)
                  .orElse(
                      "It is away, or another process keeps it locked, such as a suspended command."
                          + " "
                          + String.join(" ", problems.current()))
                  .strip());
    }
    (current.needsKey() ? Optional.of(Pause.NO_KEY) : pause)
        .filter(Pause::needsKey)
        .ifPresent(
            p ->
                causes.add(
                    String.join(" ", p.describe(), String.join(" ", problems.current())).strip()));
    problems
        .with(ProblemSubject.KAFKA_CONSUMER)
        .ifPresent(cause -> causes.add("The Kafka consumer takes no messages. " + cause));
    causes.addAll(routeFaults.get());
    call.json(
        causes.isEmpty() ? 200 : 503,
        new Report(
            causes.isEmpty() ? "UP" : "DOWN",
            causes,
            pause.map(Pause::describe).orElse(null),
            current.settings().usesKafka()
                ? Stream.of(
                        ProblemSubject.KAFKA_CONSUMER,
                        ProblemSubject.KAFKA_TITLES,
                        ProblemSubject.KAFKA_RESULTS)
                    .flatMap(part -> problems.with(part).stream())
                    .findFirst()
                    .map(cause -> "DOWN: " + cause)
                    .orElse("UP")
                : null));
  }

  boolean isDatabaseAnswering() {
    return coordinator.lastCheck().at().plus(STALE).isAfter(steady.instant());
  }
}
