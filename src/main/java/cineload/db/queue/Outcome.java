package cineload.db.queue;

import cineload.match.Answer;
import cineload.match.Request;
import cineload.match.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What one attempt made of a lookup.
 *
 * @param found the answer that holds the verdict's film; null if it has none, or the index's
 * @param paid the answer that the attempt fetched, if it made a request
 */
public record Outcome(
    Lookup lookup, Verdict verdict, Answer.@Nullable Found found, @Nullable Paid paid) {
  /** A request with its answer. */
  public record Paid(Request request, Answer answer) {}
}
