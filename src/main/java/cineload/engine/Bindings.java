package cineload.engine;

import java.time.Duration;
import java.util.Map;
import java.util.Properties;

/** What routes can refer to: beans by name, and properties as {{placeholders}}. */
public record Bindings(
    Map<String, Object> beans, Properties properties, int connections, Duration httpTimeout) {}
