package cineload.camel;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.db.Dialect;
import cineload.intake.KafkaOffsets;
import cineload.problem.OpenProblems;
import cineload.time.Alarms;
import cineload.web.Server;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Consumer;

/**
 * The beans, settings and callbacks that the routes are started with.
 *
 * @param dialect chooses among the statements in sql/
 * @param server the HTTP server, if this is {@code watch}
 * @param onStart is told, before the routes start, which of the user's routes have steps
 */
public record RouteBindings(
    Map<String, Object> beans,
    Settings settings,
    Dialect dialect,
    Optional<Server> server,
    Alarms alarms,
    OpenProblems problems,
    KafkaOffsets kafkaOffsets,
    Consumer<EditedHooks> onStart) {
  /** Whether the user has put steps in the routes "row", "film" and "row-settled". */
  public record EditedHooks(boolean row, boolean film, boolean rowSettled) {}

  /** The throttle's second is slightly long, to match the hard limit in RateWindow. */
  private static final long PACE_MILLIS = 1030;

  /** The permits per period are capped, because Camel's throttle sorts them for every request. */
  private static final int MOST_PERMITS = 1000;

  /** The values of {{placeholders}}. */
  Properties properties(RouteFiles files) {
    Properties properties = settings.properties();
    properties.putAll(files.statements(dialect));
    int rate = settings.number(Setting.OMDB_RATE);
    int perStep = Math.min(MOST_PERMITS, (rate + 9) / 10);
    properties.put("pace.requests", Integer.toString(perStep));
    properties.put("pace.millis", Long.toString(PACE_MILLIS * perStep / rate));
    properties.put("folder.data", Components.escape(settings.folders().data().toString()));
    properties.put("watching", Boolean.toString(server.isPresent()));
    properties.put(
        "refreshing",
        Boolean.toString(
            server.isPresent() && settings.optional(Setting.CINELOAD_REFRESH_CRON).isPresent()));
    properties.put("kafka.in", Boolean.toString(server.isPresent() && settings.usesKafka()));
    properties.put("kafka.out", Boolean.toString(settings.usesKafka()));
    return properties;
  }
}
