package cineload.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import cineload.db.Sql;
import cineload.imports.Imports;
import cineload.problem.Problem;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;

/** The catalogue's filters as they are written in an address, such as "watched=2024&type=movie". */
public record Filters(List<Map.Entry<String, String>> parameters) {
  public static final List<String> NAMES =
      List.of(
          "q", "list", "notIn", "genre", "person", "decade", "runtime", "rating", "mine", "seen",
          "watched", "type", "sort");

  private static final int LONGEST_TEXT = 300;
  private static final int MOST_LISTS = 20;

  /** Refuses a parameter that is no filter. Those with no value are dropped. */
  public Filters {
    for (Map.Entry<String, String> each : parameters) {
      if (!NAMES.contains(each.getKey())) {
        throw Problem.usage(
            "There is no filter \"%s\". The filters are %s."
                .formatted(StringUtils.left(each.getKey(), 40), String.join(", ", NAMES)));
      }
    }
    parameters = parameters.stream().filter(each -> !each.getValue().isEmpty()).toList();
  }

  /** Reads a query, or a whole address that ends in one. */
  public static Filters parse(String query) {
    try {
      return new Filters(
          Stream.of(StringUtils.split(query.replaceFirst("^[^=]*\\?", ""), '&'))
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

  public List<String> all(String name) {
    return parameters.stream()
        .filter(each -> each.getKey().equals(name))
        .map(Map.Entry::getValue)
        .toList();
  }

  /** The filters as they stand in an address, without a "?". */
  public String address() {
    return parameters.stream()
        .map(each -> each.getKey() + "=" + URLEncoder.encode(each.getValue(), UTF_8))
        .collect(joining("&"));
  }

  public FilmQuery query(Imports imports) {
    return new FilmQuery(
        text("q"),
        lists("list", imports),
        lists("notIn", imports),
        text("genre"),
        text("person"),
        number("decade"),
        number("runtime"),
        decimal("rating"),
        decimal("mine"),
        choice("seen", FilmQuery.Seen.ANY),
        number("watched"),
        choice("type", FilmQuery.Type.ANY),
        choice("sort", FilmQuery.Order.MATCH));
  }

  private String text(String name) {
    return StringUtils.left(all(name).stream().findFirst().orElse(""), LONGEST_TEXT);
  }

  private List<Integer> lists(String name, Imports imports) {
    if (all(name).size() > MOST_LISTS) {
      throw Problem.usage("\"" + name + "\" takes at most " + MOST_LISTS + " lists.");
    }
    return all(name).stream().map(list -> imports.newestWithFilms(imports.getList(list))).toList();
  }

  private int number(String name) {
    if (!text(name).matches("\\d{0,9}")) {
      throw Problem.usage("\"" + name + "\" must be a whole number.");
    }
    return Integer.parseInt("0" + text(name));
  }

  private double decimal(String name) {
    if (!text(name).matches("(\\d{1,3}(\\.\\d{1,3})?)?")) {
      throw Problem.usage("\"" + name + "\" must be a number, such as 7.5.");
    }
    return Double.parseDouble("0" + text(name));
  }

  private <E extends Enum<E>> E choice(String name, E otherwise) {
    Class<E> type = otherwise.getDeclaringClass();
    if (!text(name).isEmpty() && !EnumUtils.isValidEnumIgnoreCase(type, text(name))) {
      throw Problem.usage(
          "\"%s\" must be %s."
              .formatted(
                  name,
                  EnumSet.complementOf(EnumSet.of(otherwise)).stream()
                      .map(Sql::word)
                      .collect(joining(" or "))));
    }
    return EnumUtils.getEnumIgnoreCase(type, text(name), otherwise);
  }
}
