package cineload.store;

import cineload.match.Verdict;
import cineload.omdb.Answer;
import cineload.omdb.Request;
import org.jspecify.annotations.Nullable;

/**
 * What one pass through the routes made of a lookup.
 *
 * @param paid the answer that the pass fetched, if it made a request
 */
public record Outcome(Lookup lookup, Verdict verdict, @Nullable Paid paid) {
  /** A request with its answer. */
  public record Paid(Request request, Answer answer) {}
}
