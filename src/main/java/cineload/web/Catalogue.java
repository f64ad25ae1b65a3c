package cineload.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.db.films.Films;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The model of the page of loaded films. */
public record Catalogue(
    String words,
    List<Sorting> orders,
    int count,
    int page,
    int pages,
    List<Card> films,
    String previousLink,
    String nextLink) {
  private static final int PAGE = 48;

  /** An entry of the menu of orders. */
  public record Sorting(String value, boolean chosen) {}

  static Catalogue of(Films films, String words, Films.Order order, int wantedPage) {
    int count = films.count(words);
    int pages = Math.max(1, (count + PAGE - 1) / PAGE);
    int page = Math.max(1, Math.min(pages, wantedPage));
    String link =
        "/catalogue?q=" + URLEncoder.encode(words, UTF_8) + "&sort=" + word(order) + "&page=";
    return new Catalogue(
        words,
        Stream.of(Films.Order.values())
            .map(each -> new Sorting(word(each), each == order))
            .toList(),
        count,
        page,
        pages,
        films.search(words, order, PAGE, (page - 1) * PAGE).stream().map(Card::of).toList(),
        page > 1 ? link + (page - 1) : "",
        page < pages ? link + (page + 1) : "");
  }

  private static String word(Films.Order order) {
    return order.name().toLowerCase(Locale.ROOT);
  }
}
