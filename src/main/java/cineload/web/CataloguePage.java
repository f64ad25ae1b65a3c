package cineload.web;

import cineload.db.Sql;
import cineload.imports.Imports;
import cineload.library.Catalogue;
import cineload.library.FilmQuery;
import cineload.library.Filter;
import cineload.output.ExportFormat;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The model of the page that lists films. */
public record CataloguePage(
    String words,
    List<Menu> menus,
    boolean filtered,
    List<MissingRowsNotice> gaps,
    int count,
    List<FilmCard> films,
    Pager pager,
    List<Link> downloads,
    String radarrLink) {
  private static final int PAGE = 48;
  private static final int LISTS = 200;
  private static final Map<String, String> ORDERS =
      Map.of(
          "rating",
          "IMDb rating",
          "mine",
          "My rating",
          "watched",
          "Last watched",
          "added",
          "Last added");

  static CataloguePage of(Call call, Catalogue catalogue, Imports imports) {
    FilmQuery query = call.filters("page");
    String address = query.address().isEmpty() ? "" : query.address() + "&";
    CompletableFuture<Catalogue.Menus> offered = CompletableFuture.supplyAsync(catalogue::menus);
    Catalogue.Found found = catalogue.find(query);
    Pager pager =
        Pager.of(call, found.count(), PAGE, page -> "/catalogue?" + address + "page=" + page);
    return new CataloguePage(
        String.join(" ", query.values(Filter.Q)),
        offers(query, offered.join(), imports.listNames(LISTS).stream().sorted().toList())
            .flatMap(offer -> offer.menus(query))
            .toList(),
        !address.isEmpty(),
        query.usesHistory() ? MissingRowsNotice.of(catalogue.missingRows()) : List.of(),
        found.count(),
        found.films(PAGE, pager.offset()).stream()
            .map(film -> FilmCard.of(film, query.order()))
            .toList(),
        pager,
        Stream.of(ExportFormat.values())
            .map(
                format ->
                    new Link(format.label, "/export?" + address + "format=" + Sql.word(format)))
            .toList(),
        RadarrAddress.PATH + "/address?" + query.address());
  }

  /** A menu with no values is shown only while the URL has its filter. */
  private static Stream<Menu.Offer> offers(
      FilmQuery query, Catalogue.Menus offered, List<String> lists) {
    List<Integer> ratings = List.of(9, 8, 7, 6, 5);
    List<Integer> years = offered.years().stream().sorted(Comparator.reverseOrder()).toList();
    return Stream.of(
        new Menu.Offer(Filter.PERSON, "Person", List.of()),
        new Menu.Offer(Filter.DIRECTOR, "Director", List.of()),
        new Menu.Offer(Filter.ACTOR, "Actor", List.of()),
        new Menu.Offer(Filter.LIST, "In list", lists),
        new Menu.Offer(Filter.NOT_IN, "Not in list", "None", lists, name -> name),
        new Menu.Offer(
            Filter.TYPE,
            "Type",
            "Any",
            List.of("movie", "series"),
            type -> type.equals("movie") ? "Films" : "Series"),
        new Menu.Offer(Filter.GENRE, "Genre", offered.genres()),
        new Menu.Offer(Filter.DECADE, "Decade", "Any", offered.decades(), year -> year + "s"),
        new Menu.Offer(
            Filter.RUNTIME,
            "Run time",
            "Any",
            List.of(90, 105, 120, 150, 180),
            minutes -> "Up to " + minutes + " min"),
        new Menu.Offer(Filter.RATING, "IMDb rating", "Any", ratings, least -> least + " or more"),
        new Menu.Offer(Filter.MINE, "My rating", "Any", ratings, least -> least + " or more"),
        new Menu.Offer(Filter.RATED, "I rated it", List.of()),
        new Menu.Offer(
            Filter.SEEN,
            "Seen",
            "Either",
            List.of("yes", "no"),
            seen -> seen.equals("yes") ? "Seen" : "Unseen"),
        new Menu.Offer(Filter.WATCHED, "Watched in", years),
        new Menu.Offer(
            Filter.REWATCH,
            "Viewing",
            "Any",
            List.of(),
            again -> again.equals("yes") ? "Rewatch" : "First viewing"),
        new Menu.Offer(
            Filter.SORT,
            "Order",
            query.value(Filter.Q).isEmpty() ? "A to Z" : "Best match",
            Stream.of("title", "year", "rating", "mine", "watched", "added")
                .skip(query.value(Filter.Q).isEmpty() ? 1 : 0)
                .toList(),
            order -> ORDERS.getOrDefault(order, StringUtils.capitalize(order))));
  }
}
