package cineload.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.library.Catalogue;
import cineload.library.FilmQuery;
import cineload.library.Filters;
import cineload.library.MyFilm;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;

/** The model of the page that lists films. */
public record CataloguePage(
    String words,
    List<Menu> menus,
    boolean filtered,
    List<Gap> gaps,
    int count,
    int page,
    int pages,
    List<Card> films,
    String previousLink,
    String nextLink,
    String radarrLink) {
  private static final int PAGE = 48;
  private static final int LISTS = 200;
  private static final Map<String, String> WORDS =
      Map.of(
          "yes",
          "Seen",
          "no",
          "Unseen",
          "rating",
          "IMDb rating",
          "mine",
          "My rating",
          "watched",
          "Last watched",
          "added",
          "Last added");

  static CataloguePage of(Call call, FilmsApi api) {
    Filters filters = call.filters("page");
    FilmQuery query = filters.query(api.imports());
    List<Menu> menus = menus(call, api);
    String address = filters.address().isEmpty() ? "" : filters.address() + "&";
    int wanted = Math.max(1, Math.min(Integer.MAX_VALUE / PAGE, call.number("page", 1)));
    Catalogue.Found found = api.catalogue().page(query, PAGE, (wanted - 1) * PAGE);
    int pages = Math.max(1, (found.count() + PAGE - 1) / PAGE);
    int page = Math.min(pages, wanted);
    List<MyFilm> films =
        page == wanted ? found.films() : api.catalogue().find(query, PAGE, (page - 1) * PAGE);
    String link = "/catalogue?" + address + "page=";
    return new CataloguePage(
        query.words(),
        menus,
        !address.isEmpty(),
        query.usesHistory() ? Gap.of(api.catalogue().missingRows()) : List.of(),
        found.count(),
        page,
        pages,
        films.stream().map(Card::of).toList(),
        page > 1 ? link + (page - 1) : "",
        page < pages ? link + (page + 1) : "",
        RadarrAddress.PATH + "/address?" + StringUtils.chop(address));
  }

  /** The address of the page with one filter. */
  static String link(String field, String value) {
    return "/catalogue?" + field + "=" + URLEncoder.encode(value, UTF_8);
  }

  private static List<Menu> menus(Call call, FilmsApi api) {
    Catalogue.Menus offered = api.catalogue().menus();
    UnaryOperator<String> worded =
        value -> WORDS.getOrDefault(value, StringUtils.capitalize(value));
    List<Integer> ratings = List.of(9, 8, 7, 6, 5);
    List<Menu> menus =
        new ArrayList<>(
            List.of(
                Menu.of(
                    call,
                    "list",
                    "List",
                    "All",
                    api.imports().listNames(LISTS).stream().sorted().toList(),
                    name -> name),
                Menu.of(call, "genre", "Genre", "All", offered.genres(), name -> name),
                Menu.of(call, "decade", "Decade", "All", offered.decades(), year -> year + "s"),
                Menu.of(
                    call,
                    "runtime",
                    "Run time",
                    "Any",
                    List.of(90, 105, 120, 150, 180),
                    minutes -> "Up to " + minutes + " min"),
                Menu.of(call, "rating", "IMDb rating", "Any", ratings, least -> least + " or more"),
                Menu.of(call, "mine", "My rating", "Any", ratings, least -> least + " or more"),
                Menu.of(call, "seen", "Seen", "Either", List.of("yes", "no"), worded),
                Menu.of(
                    call,
                    "sort",
                    "Order",
                    call.text("q").isEmpty() ? "A to Z" : "Best match",
                    List.of("title", "year", "rating", "mine", "watched", "added"),
                    worded)));
    if (!call.text("person").isEmpty()) {
      menus.add(0, Menu.of(call, "person", "Person", "Anyone", List.of(), name -> name));
    }
    return menus;
  }
}
