package cineload.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.film.Film;
import cineload.library.FilmQuery;
import java.net.URLEncoder;

/** Text, and where it leads if anywhere. */
public record Link(String text, String to) {
  static Link plain(Object text) {
    return new Link(text.toString(), "");
  }

  /** A link to the catalogue's films that a query finds. */
  static Link films(Object text, FilmQuery query) {
    return new Link(text.toString(), "/catalogue?" + query.address());
  }

  static Link person(String name) {
    return new Link(name, "/person?name=" + URLEncoder.encode(name, UTF_8));
  }

  static Link film(Film film) {
    return new Link(film.candidate().label(), "/catalogue/" + film.imdbId());
  }
}
