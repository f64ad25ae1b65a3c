package cineload.camel;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import org.apache.camel.ServiceStatus;
import org.apache.camel.health.HealthCheckResultBuilder;
import org.apache.camel.impl.health.AbstractHealthCheck;

/** Lists the routes that all work depends on, and checks that they are running. */
final class NeededRoutes extends AbstractHealthCheck {
  static final List<String> IDS =
      List.of(
          "inbox",
          "tidy-inbox",
          "intake",
          "feed",
          "lookup",
          "housekeeping",
          "store",
          "commit",
          "deliver",
          "results");

  NeededRoutes() {
    super("cineload", "needed-routes");
  }

  @Override
  protected void doCall(HealthCheckResultBuilder result, Map<String, Object> options) {
    String stopped =
        IDS.stream()
            .filter(
                id ->
                    getCamelContext().getRouteController().getRouteStatus(id)
                        != ServiceStatus.Started)
            .map(id -> "The route \"" + id + "\" is not running.")
            .collect(joining(" "));
    result.state(stopped.isEmpty() ? State.UP : State.DOWN).message(stopped);
  }
}
