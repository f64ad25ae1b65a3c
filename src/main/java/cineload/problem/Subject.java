package cineload.problem;

import java.util.Locale;

/**
 * What a problem is with.
 *
 * @param name for programs: a file's name, a route's id, or a word such as "database"
 * @param words for a sentence in the log
 * @param holdsUpWork whether work waits until the problem has ended
 */
public record Subject(Kind kind, String name, String words, boolean holdsUpWork) {
  public static final Subject DATABASE = destination("database", "the database");
  public static final Subject ROW_SETTLED = destination("row-settled", "the route \"row-settled\"");
  public static final Subject KAFKA_RESULTS = destination("kafka", "Kafka");
  public static final Subject KAFKA_TITLES = source("kafka", "Kafka");
  public static final Subject KAFKA_CONSUMER = source("kafka-in", "the Kafka consumer");

  /** The kinds that the route "problem" and the metrics tell apart. */
  public enum Kind {
    REFUSED,
    SOURCE,
    DESTINATION,
    ROUTES,
    PAUSED;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static Subject of(Kind kind, String name) {
    return new Subject(kind, name, name, false);
  }

  public static Subject route(Kind kind, String id) {
    return new Subject(kind, id, "the route \"" + id + "\"", false);
  }

  public static Subject source(String name, String words) {
    return new Subject(Kind.SOURCE, name, words, false);
  }

  public static Subject destination(String name, String words) {
    return new Subject(Kind.DESTINATION, name, words, true);
  }

  public Subject holdingUpWork(boolean holdsUp) {
    return new Subject(kind, name, words, holdsUp);
  }
}
