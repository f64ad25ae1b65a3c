package cineload.config;

import static java.util.stream.Collectors.joining;

import cineload.problem.Problem;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;
import org.quartz.CronExpression;

/**
 * Every setting, with its default, its allowed values and its meaning. The default settings file
 * and docs/settings.md are generated from this enum.
 */
@SuppressWarnings("ImmutableEnumChecker") // The predicates in Allowed have no state.
public enum Setting {
  OMDB_API_KEY(
      "",
      "Your OMDb key. It is free at https://www.omdbapi.com/apikey.aspx, and works once you have"
          + " opened the link in OMDb's email."),
  OMDB_URL(
      "https://www.omdbapi.com/",
      Allowed.ADDRESS,
      "Where requests go. Java's proxy properties apply."),
  OMDB_RATE(
      "10", Allowed.number(1, 1_000_000), "The most requests in any second, retries included."),
  OMDB_CONNECTIONS("8", Allowed.number(1, 256), "The most requests that are under way at once."),
  OMDB_DAILY_LIMIT(
      "",
      Allowed.number(1, Integer.MAX_VALUE),
      "Your own limit on requests per UTC day. Without it, OMDb says when to stop."),
  OMDB_PROBE_SECONDS(
      "900",
      Allowed.number(1, 86_400),
      "The longest wait before OMDb is tried again while lookups are paused."),
  OMDB_TIMEOUT_SECONDS(
      "10",
      Allowed.number(1, 300),
      "The time allowed for a whole request. An answer may have up to 1 MB."),

  CINELOAD_DATA(
      "data", "The folder for the inbox, the results, the index and the SQLite database."),
  CINELOAD_ROUTES(
      "routes",
      "The folder of route files. A file replaces the jar's file of the same name. A file with a"
          + " new name adds its routes."),
  CINELOAD_INBOX_QUIET_MILLIS(
      "2000",
      Allowed.number(0, 3_600_000),
      "How long a file in the inbox must stay unchanged before it is read."),
  CINELOAD_TITLE_COLUMN(
      "", "The column of titles in every file that has it, by name or by number from 1."),
  CINELOAD_YEAR_COLUMN("", "The same for the years of release."),
  CINELOAD_ID_COLUMN("", "The same for IMDb ids."),
  CINELOAD_RATING_SCALE(
      "",
      Allowed.number(1, 100),
      "The best possible rating, such as 5, for files that do not show it."),
  CINELOAD_DATE_ORDER(
      "",
      Allowed.oneOf("dmy", "mdy", "ymd"),
      "The order of day, month and year (dmy, mdy or ymd), for files that do not show it."),
  CINELOAD_KEEP_VERSIONS(
      "",
      Allowed.number(1, 1_000_000),
      "How many versions of a list to keep. Without it, all are kept."),
  CINELOAD_MISS_DAYS(
      "30",
      Allowed.number(0, 36_500),
      "After so many days, a title that was not found is looked up again when a file repeats it."),
  CINELOAD_PATIENCE_SECONDS(
      "60",
      Allowed.number(1, 86_400),
      "How long a command without --wait waits for an outage to end."),

  CINELOAD_INDEX(
      "",
      "The folder of the title index, which several processes may share. If it is not set, the"
          + " index is in index/ in the data folder."),
  CINELOAD_INDEX_URL(
      "https://datasets.imdbws.com/",
      Allowed.ADDRESS,
      "Where IMDb's datasets are downloaded from."),
  CINELOAD_REGION(
      "",
      Allowed.like("[A-Za-z]{2,4}", "a country's code, such as DE or US"),
      "The country, such as DE, whose titles fill LocalName. This needs the index."),
  CINELOAD_DETAILS(
      "true",
      Allowed.oneOf("true", "false"),
      "With false, films come from the index alone. While watch runs with false, OMDb is not asked"
          + " for the lists of other commands either."),
  CINELOAD_NAMESAKES(
      "check",
      Allowed.oneOf("check", "best-known"),
      "With check, a row is unsure unless one film of its name clearly leads. With best-known, the"
          + " best-known film loads. A list keeps the value that it was loaded with, until retry"
          + " gives it the present one."),

  CINELOAD_DB_URL(
      "",
      Allowed.like(
          "jdbc:mysql:.*",
          "like jdbc:mysql://host:3306/database, for MariaDB too, or empty for SQLite"),
      "The MySQL or MariaDB database, such as jdbc:mysql://localhost:3306/films. Without it, SQLite"
          + " is used."),
  CINELOAD_DB_USER("", "The MySQL account."),
  CINELOAD_DB_PASSWORD("", "Its password."),

  CINELOAD_HTTP_HOST(
      "127.0.0.1", "The address on which watch serves the page. Any but loopback needs a token."),
  CINELOAD_HTTP_PORT("8710", Allowed.number(0, 65_535), "Its port."),
  CINELOAD_HTTP_TOKEN(
      "", "If it is set, everything but /health/live and /health/ready asks for it."),
  CINELOAD_HTTP_UPLOAD_MB("256", Allowed.number(1, 2048), "The size of the largest upload."),

  CINELOAD_REFRESH_CRON(
      "",
      new Allowed(
          "a Quartz cron expression, which starts with the seconds and has a ? for one of the days,"
              + " such as \"0 0 4 * * ?\" for 04:00 daily",
          CronExpression::isValidExpression),
      "When watch refreshes films, as a Quartz cron expression in local time. \"0 0 4 * * ?\" is"
          + " 04:00 daily. Without it, never."),
  CINELOAD_REFRESH_BUDGET(
      "100", Allowed.number(1, 100_000), "The most films that one refresh asks for."),

  CINELOAD_KAFKA_BROKERS(
      "",
      Allowed.like(
          "([\\w.:\\[\\]-]+:\\d{1,5}(, *|$))*", "like host:9092, with commas between several"),
      "Kafka's brokers, such as kafka1:9092,kafka2:9092. Without them, Kafka is not used."),
  CINELOAD_KAFKA_TITLES("cineload.titles", Allowed.KAFKA_NAME, "The topic that watch reads."),
  CINELOAD_KAFKA_RESULTS(
      "cineload.results", Allowed.KAFKA_NAME, "The topic that settled rows go to."),
  CINELOAD_KAFKA_GROUP("cineload", Allowed.KAFKA_NAME, "The consumer group."),
  CINELOAD_KAFKA_TLS(
      "",
      Allowed.oneOf("true", "false"),
      "true or false. Without it, TLS is on if a user or a certificate authority is set."),
  CINELOAD_KAFKA_CA(
      "", "A PEM file with the authority of the brokers' certificates, if Java does not know it."),
  CINELOAD_KAFKA_USER("", "The SASL account."),
  CINELOAD_KAFKA_PASSWORD("", "Its password."),
  CINELOAD_KAFKA_SASL(
      "scram-sha-512",
      Allowed.oneOf("scram-sha-512", "scram-sha-256", "plain"),
      "Its mechanism: scram-sha-512, scram-sha-256 or plain."),

  CINELOAD_PAGES_HOSTS(
      "",
      Allowed.like("[^/*]*", "host names, such as example.org, www.example.org"),
      "The only hosts that web pages are fetched from, separated by commas. Write host:port to"
          + " allow only one port."),
  CINELOAD_PAGES_PER_HOST(
      "4", Allowed.number(1, 16), "The most pages that are fetched at once from one host."),
  CINELOAD_PAGES_TIMEOUT_SECONDS(
      "30", Allowed.number(1, 300), "The time allowed for a page, redirects included.");

  private static final String FILE_HEADER =
      """
      # The environment overrides this file: omdb.api.key is OMDB_API_KEY, and so on.
      # Relative paths start at the folder that cineload runs in; write them with forward slashes.
      # Add properties of your own here to use them in routes as {{name}}.
      """;

  /** Empty if the setting has no default. */
  final String defaultValue;

  final String meaning;
  private final Allowed allowed;

  Setting(String defaultValue, String meaning) {
    this(defaultValue, Allowed.TEXT, meaning);
  }

  Setting(String defaultValue, Allowed allowed, String meaning) {
    this.defaultValue = defaultValue;
    this.allowed = allowed;
    this.meaning = meaning;
  }

  public String property() {
    return propertyOf(name());
  }

  static String propertyOf(String variable) {
    return variable.toLowerCase(Locale.ROOT).replace('_', '.');
  }

  /** The text of a settings file that has every default. */
  public static String defaultFile() {
    return Stream.of(values())
        .map(
            each ->
                "\n# "
                    + WordUtils.wrap(each.meaning, 98, "\n# ", false)
                    + "\n"
                    + each.property()
                    + "="
                    + each.defaultValue
                    + "\n")
        .collect(joining("", FILE_HEADER, ""));
  }

  /**
   * Refuses a value that this setting cannot take. The message does not quote a URL, since a URL
   * may hold a password.
   */
  public void check(String calledBy, String value) {
    if (!value.isEmpty() && !allowed.test().test(value)) {
      throw Problem.usage(
          calledBy
              + " must be "
              + allowed.words()
              + (name().endsWith("URL") ? "." : ", not \"" + value + "\"."));
    }
  }
}
