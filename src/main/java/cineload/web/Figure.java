package cineload.web;

import cineload.library.FilmQuery;

/** A large number with its label. */
public record Figure(String label, Link value) {
  /** A count of films that links to them in the catalogue. */
  static Figure of(String label, int films, FilmQuery query) {
    return new Figure(label, Link.films(films, query));
  }
}
