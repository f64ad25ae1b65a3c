package cineload.web;

import cineload.lookup.Worker;
import cineload.problem.Troubles;
import cineload.store.Pause;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;

/** Liveness and readiness, known to routes as "health". Neither waits for the database. */
public final class Health {
  private static final Duration STALE = Duration.ofSeconds(5);

  /** The causes make it DOWN; a pause for quota or an outage of OMDb is only reported. */
  public record Report(String status, List<String> causes, @Nullable String paused) {}

  private final Worker worker;
  private final Troubles troubles;
  private final Supplier<List<String>> missingRoutes;
  private final Clock clock;

  public Health(
      Worker worker, Troubles troubles, Supplier<List<String>> missingRoutes, Clock clock) {
    this.worker = worker;
    this.troubles = troubles;
    this.missingRoutes = missingRoutes;
    this.clock = clock;
  }

  public Map<String, String> live(Exchange exchange) {
    Call.of(exchange).status(200);
    return Map.of("status", "UP");
  }

  public Report ready(Exchange exchange) {
    Worker.Sight sight = worker.sight();
    List<String> causes = new ArrayList<>();
    if (troubles.withDatabase().isPresent() || sight.at().plus(STALE).isBefore(clock.instant())) {
      causes.add("The database is not answering. " + troubles.withDatabase().orElse(""));
    }
    sight
        .pause()
        .filter(p -> p.cause() == Pause.Cause.BAD_KEY)
        .ifPresent(p -> causes.add(p.describe()));
    missingRoutes.get().forEach(id -> causes.add("The route \"" + id + "\" is not running."));
    Call.of(exchange).status(causes.isEmpty() ? 200 : 503);
    return new Report(
        causes.isEmpty() ? "UP" : "DOWN", causes, sight.pause().map(Pause::describe).orElse(null));
  }
}
