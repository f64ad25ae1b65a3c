package cineload.match;

import cineload.film.Candidate;
import cineload.film.Film;
import java.util.List;

/** OMDb's answer to a request. Its source is the JSON from which it can be parsed again. */
public sealed interface Answer {
  String source();

  /** One work, for a title or an id. */
  record Found(Film film, String source) implements Answer {}

  /** The works that a search found. {@code complete} is false if OMDb has more. */
  record Hits(List<Candidate> hits, boolean complete, String source) implements Answer {}

  /** The provider has nothing for the request. */
  record Nothing(String source) implements Answer {}
}
