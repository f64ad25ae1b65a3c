package cineload.web;

import cineload.config.Folders;
import cineload.film.Credits;
import cineload.film.Film;
import cineload.film.ImdbId;
import cineload.imports.Imports;
import cineload.library.Catalogue;
import cineload.library.FilmQuery;
import cineload.library.MyFilm;
import cineload.library.Radarr;
import cineload.problem.Problem;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** The JSON API for films. Its filters are those of the catalogue's page. */
public record FilmsApi(Catalogue catalogue, Imports imports, Folders folders) {
  private static final int FILMS = 100;
  private static final int LONGEST_TEXT = 300;

  /** A film with all that is known of it. */
  public record Details(
      @JsonUnwrapped MyFilm mine,
      List<String> genres,
      List<String> directors,
      List<String> writers,
      List<String> actors,
      List<Catalogue.Appearance> rows) {}

  void list(Call call) {
    Catalogue.Found found =
        catalogue.page(
            query(call),
            Math.min(10 * FILMS, call.number("limit", FILMS)),
            call.number("offset", 0));
    call.response().putHeader("X-Total-Count", Integer.toString(found.count()));
    call.json(200, found.films());
  }

  void show(Call call) {
    call.json(200, details(call));
  }

  void radarr(Call call) throws IOException {
    FilmQuery query = query(call);
    call.stream("application/json", folders, out -> Radarr.write(catalogue, query, out));
  }

  void radarrAddress(Call call, RadarrAddress address) {
    query(call); // It refuses filters that Radarr's request would fail on.
    call.send(200, "text/plain", address.forFilters(call.context().request()) + "\n");
  }

  Details details(Call call) {
    MyFilm mine = catalogue.get(ImdbId.find(call.text("id")).orElse(""));
    Film film = mine.film();
    return new Details(
        mine,
        Credits.split(film.genre()),
        Credits.split(film.director()),
        Credits.split(film.writer()),
        Credits.split(film.cast()),
        catalogue.appearances(film.imdbId()));
  }

  FilmQuery query(Call call) {
    String list = call.text("list");
    if (!call.text("seen").matches("|yes|no")) {
      throw Problem.usage("\"seen\" must be yes or no.");
    }
    return new FilmQuery(
        StringUtils.left(call.text("q"), LONGEST_TEXT),
        list.isEmpty() ? 0 : imports.newestWithFilms(imports.getList(list)),
        StringUtils.left(call.text("genre"), LONGEST_TEXT),
        StringUtils.left(call.text("person"), LONGEST_TEXT),
        call.number("decade", 0),
        call.number("runtime", 0),
        call.decimal("rating"),
        call.decimal("mine"),
        call.choice("seen", FilmQuery.Seen.ANY),
        call.choice("sort", FilmQuery.Order.MATCH));
  }
}
