package cineload.problem;

import java.util.Locale;

/**
 * The thing that has a problem, such as the database, a file or a route.
 *
 * @param name the name for programs: a file's name, a route's id, or a word such as "database"
 * @param words the name as it appears in a log message
 * @param holdsUpWork whether work waits until the problem has ended
 */
public record ProblemSubject(Kind kind, String name, String words, boolean holdsUpWork) {
  public static final ProblemSubject DATABASE = destination("database", "the database");
  public static final ProblemSubject ROW_SETTLED =
      destination("row-settled", "the route \"row-settled\"");
  public static final ProblemSubject KAFKA_RESULTS = destination("kafka", "Kafka");
  public static final ProblemSubject KAFKA_TITLES = source("kafka", "Kafka");
  public static final ProblemSubject KAFKA_CONSUMER = source("kafka-in", "the Kafka consumer");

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

  public static ProblemSubject of(Kind kind, String name) {
    return new ProblemSubject(kind, name, name, false);
  }

  public static ProblemSubject route(Kind kind, String id) {
    return new ProblemSubject(kind, id, "the route \"" + id + "\"", false);
  }

  public static ProblemSubject source(String name, String words) {
    return new ProblemSubject(Kind.SOURCE, name, words, false);
  }

  public static ProblemSubject destination(String name, String words) {
    return new ProblemSubject(Kind.DESTINATION, name, words, true);
  }

  public ProblemSubject holdingUpWork(boolean holdsUp) {
    return new ProblemSubject(kind, name, words, holdsUp);
  }
}
