package cineload.store;

import cineload.title.Question;
import java.time.Instant;

/**
 * A pending question.
 *
 * @param question what to ask: the user's correction, if there is one
 * @param revision changes with every write, so that an outcome for an older one can be dropped
 * @param since answers from before this do not count
 */
public record Lookup(
    int id,
    String key,
    Question question,
    boolean corrected,
    int revision,
    long turn,
    int stride,
    Instant since) {

  static final String REFRESH = "refresh:";

  /** Whether it asks again for a stored film, rather than for a row. */
  public boolean isRefresh() {
    return question.imdbId() != null && !corrected && key.startsWith(REFRESH);
  }
}
