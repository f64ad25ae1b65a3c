package cineload.omdb;

import cineload.film.Candidate;
import cineload.film.Film;
import java.util.List;

/** A reply that was paid for and is worth keeping. */
public sealed interface Answer extends Reply {
  /** The answer as valid JSON, from which it can be read again. */
  String json();

  /** One work, for a title or an id. */
  record Found(Film film) implements Answer {
    @Override
    public String json() {
      return film.json();
    }
  }

  /** The first page of a search. */
  record Hits(List<Candidate> hits, String json) implements Answer {}

  /** OMDb has nothing for the request. */
  record Nothing(String json) implements Answer {}
}
