package cineload.config;

import cineload.problem.Problem;
import java.util.List;
import java.util.Locale;

/** The settings. The jar's own application.properties holds their defaults and meanings. */
public enum Setting {
  OMDB_API_KEY,
  OMDB_URL,
  OMDB_RATE(1, 1_000_000),
  OMDB_CONNECTIONS(1, 256),
  OMDB_DAILY_LIMIT(1, Integer.MAX_VALUE),
  OMDB_PROBE_SECONDS(1, 86_400),
  OMDB_TIMEOUT_SECONDS(1, 300),
  CINELOAD_DATA,
  CINELOAD_ROUTES,
  CINELOAD_INBOX_QUIET_MILLIS(0, 3_600_000),
  CINELOAD_TITLE_COLUMN,
  CINELOAD_YEAR_COLUMN,
  CINELOAD_ID_COLUMN,
  CINELOAD_RATING_SCALE(1, 100),
  CINELOAD_DATE_ORDER("dmy or mdy or ymd"),
  CINELOAD_KEEP_VERSIONS(1, 1_000_000),
  CINELOAD_MISS_DAYS(0, 36_500),
  CINELOAD_PATIENCE_SECONDS(1, 86_400),
  CINELOAD_INDEX,
  CINELOAD_INDEX_URL,
  CINELOAD_REGION,
  CINELOAD_DETAILS("true or false"),
  CINELOAD_NAMESAKES("check or best-known"),
  CINELOAD_DB_URL,
  CINELOAD_DB_USER,
  CINELOAD_DB_PASSWORD,
  CINELOAD_HTTP_HOST,
  CINELOAD_HTTP_PORT(0, 65_535),
  CINELOAD_HTTP_TOKEN,
  CINELOAD_HTTP_UPLOAD_MB(1, 2048),
  CINELOAD_REFRESH_CRON,
  CINELOAD_REFRESH_BUDGET(1, 100_000),
  CINELOAD_KAFKA_BROKERS,
  CINELOAD_KAFKA_TITLES,
  CINELOAD_KAFKA_RESULTS,
  CINELOAD_KAFKA_GROUP,
  CINELOAD_KAFKA_TLS("true or false"),
  CINELOAD_KAFKA_CA,
  CINELOAD_KAFKA_USER,
  CINELOAD_KAFKA_PASSWORD,
  CINELOAD_KAFKA_SASL("scram-sha-512 or scram-sha-256 or plain"),
  CINELOAD_PAGES_HOSTS,
  CINELOAD_PAGES_PER_HOST(1, 16),
  CINELOAD_PAGES_TIMEOUT_SECONDS(1, 300);

  private final int least;
  private final int most;
  private final String choices;

  Setting() {
    this("");
  }

  Setting(String choices) {
    this.least = 0;
    this.most = 0;
    this.choices = choices;
  }

  Setting(int least, int most) {
    this.least = least;
    this.most = most;
    this.choices = "";
  }

  public String property() {
    return propertyOf(name());
  }

  static String propertyOf(String variable) {
    return variable.toLowerCase(Locale.ROOT).replace('_', '.');
  }

  /** Refuses a value that this setting cannot take. */
  public void check(String calledBy, String value) {
    if (!choices.isEmpty()
        && !value.isEmpty()
        && !List.of(choices.split(" or ", -1)).contains(value.toLowerCase(Locale.ROOT))) {
      throw Problem.usage("%s must be %s, not \"%s\".".formatted(calledBy, choices, value));
    }
    if (most == 0 || value.isEmpty()) {
      return;
    }
    long number = value.matches("\\d{1,10}") ? Long.parseLong(value) : -1;
    if (number < least || number > most) {
      throw Problem.usage(
          "%s must be a whole number from %d to %d, not \"%s\"."
              .formatted(calledBy, least, most, value));
    }
  }
}
