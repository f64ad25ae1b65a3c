package cineload.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import cineload.problem.Problem;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * Which films are wanted, and in what order. A film must meet all the conditions.
 *
 * @param importId an import that must hold the film; 0 for any
 */
public record FilmQuery(List<Condition> conditions, int importId) {
  public static final FilmQuery ALL = new FilmQuery(List.of(), 0);

  private static final int MOST_CONDITIONS = 40;

  /** A filter with a value that it can take. */
  public record Condition(Filter filter, String value) {}

  /** The order of the films. In each, those that lack the value come last. */
  public enum Order {
    /** The best match for the words first; with no words, by title. */
    MATCH,
    TITLE,
    YEAR,
    RATING,
    MINE,
    WATCHED,
    ADDED
  }

  /** Reads the query parameters of a URL, and refuses any that is not a filter. */
  public static FilmQuery of(List<Map.Entry<String, String>> parameters) {
    FilmQuery query = ALL;
    for (Map.Entry<String, String> each : parameters) {
      query = query.and(Filter.named(each.getKey()), each.getValue());
    }
    return query;
  }

  /** Reads text such as "watched=2024&type=movie", or a whole address that ends in it. */
  public static FilmQuery parse(String address) {
    try {
      return of(
          Stream.of(StringUtils.split(address.replaceFirst("^[^=]*\\?", ""), '&'))
              .map(
                  pair ->
                      Map.entry(
                          StringUtils.substringBefore(pair, '='),
                          URLDecoder.decode(StringUtils.substringAfter(pair, '='), UTF_8)))
              .filter(each -> !each.getKey().equals("page"))
              .toList());
    } catch (IllegalArgumentException e) {
      throw Problem.usage("In a filter, write a per cent sign as %25.");
    }
  }

  public FilmQuery and(Filter filter, Object value) {
    if (conditions.size() == MOST_CONDITIONS) {
      throw Problem.usage("At most " + MOST_CONDITIONS + " filters can be combined.");
    }
    Stream<Condition> added =
        filter.read(value.toString()).map(read -> new Condition(filter, read)).stream();
    return new FilmQuery(Stream.concat(conditions.stream(), added).distinct().toList(), importId);
  }

  public FilmQuery inImport(int id) {
    return new FilmQuery(conditions, id);
  }

  public List<String> values(Filter filter) {
    return conditions.stream().filter(each -> each.filter == filter).map(Condition::value).toList();
  }

  /** The first value of a filter; empty if it has none. */
  public String value(Filter filter) {
    return values(filter).stream().findFirst().orElse("");
  }

  public Order order() {
    return EnumUtils.getEnumIgnoreCase(Order.class, value(Filter.SORT), Order.MATCH);
  }

  /** Returns the conditions as a URL query string, without the "?". */
  public String address() {
    return conditions.stream()
        .map(each -> each.filter.parameter() + "=" + URLEncoder.encode(each.value, UTF_8))
        .collect(joining("&"));
  }

  /** Whether its films or their order depend on the user's history. */
  public boolean usesHistory() {
    return order() == Order.MINE
        || order() == Order.WATCHED
        || Stream.of(Filter.MINE, Filter.RATED, Filter.SEEN, Filter.WATCHED, Filter.REWATCH)
            .anyMatch(filter -> !value(filter).isEmpty());
  }

  /** The viewings of a film that pass the filters for viewings. */
  public List<Viewing> viewingsOf(MyFilm film) {
    String rewatch = value(Filter.REWATCH);
    return film.history().stream()
        .filter(each -> each.day().startsWith(value(Filter.WATCHED)))
        .filter(each -> rewatch.isEmpty() || each.rewatch() == rewatch.equals("yes"))
        .toList();
  }
}
