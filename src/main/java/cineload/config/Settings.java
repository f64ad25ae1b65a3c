package cineload.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.problem.Problem;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.mozilla.universalchardet.ReaderFactory;

/** The jar's defaults, overridden by config/application.properties, then by the environment. */
public final class Settings {
  public static final String FILE = "config/application.properties";
  public static final String KEY_ADVICE =
      "Get a free key at https://www.omdbapi.com/apikey.aspx, open the activation link in the email"
          + " that OMDb sends, then set OMDB_API_KEY, or put the line omdb.api.key=YOURKEY in "
          + FILE
          + ". A running watch notices that file, unless the variable is set.";

  public static final String WHAT_A_KEY_ADDS =
      "No OMDb key is set, so films come from the title index alone. A free key adds plots, posters"
          + " and awards, and the films that the index lacks: https://www.omdbapi.com/apikey.aspx";
  public static final String NO_KEY =
      "No OMDb key is set. " + KEY_ADVICE + " To do without a key, run \"cineload index\".";

  private final Path home;
  private final Properties values;

  private final Map<String, String> environment;
  private final ApiKey key;

  private Settings(Path home, Map<String, String> environment, Properties values) {
    this.environment = environment;
    this.home = home;
    this.values = values;
    key = new ApiKey(optional(Setting.OMDB_API_KEY).orElseGet(() -> folders().key().read()));
  }

  /** Reads and checks the settings for a run in the given folder. An empty value is unset. */
  public static Settings load(Path home, Map<String, String> environment) {
    Properties values = new Properties();
    Stream.of(Setting.values())
        .forEach(each -> values.setProperty(each.property(), each.defaultValue));
    try {
      if (Files.exists(home.resolve(FILE))) {
        overlay(values, home.resolve(FILE));
      }
    } catch (IOException | IllegalArgumentException e) {
      throw Problem.usage("Cannot read " + FILE + ": " + Problem.describe(e));
    }
    for (Setting setting : Setting.values()) {
      String value = environment.getOrDefault(setting.name(), "");
      if (!value.isBlank()) {
        values.setProperty(setting.property(), value);
      }
    }
    Settings settings = new Settings(home, environment, values);
    settings.check();
    return settings;
  }

  private static void overlay(Properties values, Path file) throws IOException {
    Properties own = new Properties();
    try (Reader reader = ReaderFactory.createBufferedReader(file.toFile(), UTF_8)) {
      own.load(reader);
    }
    for (String name : own.stringPropertyNames()) {
      String property = Setting.propertyOf(name);
      String value = own.getProperty(name);
      if (!property.startsWith("omdb.") && !property.startsWith("cineload.")) {
        values.setProperty(name, value);
      } else if (!values.containsKey(property)) {
        throw Problem.usage(FILE + " has the unknown setting " + name + ".");
      } else if (!value.isBlank()) {
        values.setProperty(property, value);
      }
    }
  }

  private void check() {
    for (Setting setting : Setting.values()) {
      setting.check(setting.name(), text(setting));
    }

    if (Files.isRegularFile(path(Setting.CINELOAD_DATA))) {
      throw Problem.usage("CINELOAD_DATA must be a folder, but it is a file.");
    }
    if (text(Setting.CINELOAD_KAFKA_TITLES).equals(text(Setting.CINELOAD_KAFKA_RESULTS))) {
      throw Problem.usage(
          "CINELOAD_KAFKA_RESULTS must not be the topic of titles, or each result would come back"
              + " as a row.");
    }
    if (optional(Setting.CINELOAD_KAFKA_CA).isPresent()
        && !Files.isReadable(path(Setting.CINELOAD_KAFKA_CA))) {
      throw Problem.usage("CINELOAD_KAFKA_CA names no file that can be read.");
    }
  }

  public boolean usesKafka() {
    return optional(Setting.CINELOAD_KAFKA_BROKERS).isPresent();
  }

  public Optional<Integer> keptVersions() {
    return optional(Setting.CINELOAD_KEEP_VERSIONS).map(Integer::valueOf);
  }

  public Settings with(Setting setting, String value) {
    Properties changed = properties();
    changed.setProperty(setting.property(), value);
    return new Settings(home, environment, changed);
  }

  Path file() {
    return home.resolve(FILE);
  }

  Settings readAgain() {
    return load(home, environment);
  }

  public ApiKey key() {
    return key;
  }

  /** Whether the user wants OMDb's details. If false, films come from the index alone. */
  public boolean wantsDetails() {
    return Boolean.parseBoolean(text(Setting.CINELOAD_DETAILS));
  }

  public boolean mayRequest() {
    return wantsDetails() && key.isSet();
  }

  public Path indexFolder() {
    return optional(Setting.CINELOAD_INDEX)
        .map(home::resolve)
        .orElse(folders().data().resolve("index"));
  }

  /** Whether OMDb is to be asked, but there is no key for it. */
  public boolean lacksKey() {
    return wantsDetails() && !key.isSet();
  }

  public Settings requireKey() {
    if (lacksKey()) {
      throw Problem.usage("This needs an OMDb key. " + KEY_ADVICE);
    }
    return this;
  }

  public String text(Setting setting) {
    String value = values.getProperty(setting.property(), "");
    return setting.name().endsWith("PASSWORD") ? value : value.strip();
  }

  public Optional<String> optional(Setting setting) {
    return Optional.of(text(setting)).filter(value -> !value.isEmpty());
  }

  public int number(Setting setting) {
    return Integer.parseInt(text(setting));
  }

  public Duration seconds(Setting setting) {
    return Duration.ofSeconds(number(setting));
  }

  public Path path(Setting setting) {
    return home.resolve(text(setting));
  }

  /** The folder of the files in which the user describes further export formats. */
  public Path sourcesFolder() {
    return home.resolve("config/sources");
  }

  public Secrets secrets() {
    return new Secrets(this);
  }

  public Folders folders() {
    return new Folders(path(Setting.CINELOAD_DATA));
  }

  public Optional<Integer> dailyLimit() {
    return optional(Setting.OMDB_DAILY_LIMIT).map(Integer::valueOf);
  }

  public Duration missLifetime() {
    return Duration.ofDays(number(Setting.CINELOAD_MISS_DAYS));
  }

  /** All properties, the user's own included, for the placeholders in routes. */
  public Properties properties() {
    Properties all = new Properties();
    all.putAll(values);
    for (Setting setting : Setting.values()) {
      all.setProperty(setting.property(), text(setting));
    }

    return all;
  }
}
