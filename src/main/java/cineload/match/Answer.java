package cineload.match;

import cineload.film.Candidate;
import cineload.film.Film;
import java.util.List;

/** What a provider said to a request. Its source is the text from which it can be read again. */
public sealed interface Answer {
  String source();

  /** One work, for a title or an id. */
  record Found(Film film, String source) implements Answer {}

  /** The works that a search turned up, and whether those are all. */
  record Hits(List<Candidate> hits, boolean complete, String source) implements Answer {}

  /** The provider has nothing for the request. */
  record Nothing(String source) implements Answer {}
}
