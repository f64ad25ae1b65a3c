package cineload.db.queue;

import cineload.title.Question;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A pending question.
 *
 * @param question what to ask: the user's correction, if there is one
 * @param revision changes with every write, so that an outcome for an older one can be dropped
 * @param turn its place in its lane: the line of its row, so that lists take turns row by row
 * @param since answers from before this do not count
 * @param details whether OMDb may be asked
 * @param formerFilm the film that it had before it was to be judged again
 */
public record Lookup(
    int id,
    String key,
    Purpose purpose,
    Question question,
    boolean corrected,
    int revision,
    long turn,
    int listLength,
    Instant since,
    boolean details,
    @Nullable String formerFilm) {

  /** The reason of a row that the user has skipped. */
  public static final String NO_FILM = "you marked it as no film";

  /** Who wants to know. */
  public enum Purpose {
    ROWS,
    /** Its film, if it finds one, goes to the rows of another lookup. */
    CORRECTION,
    /** It asks again for a stored film, and no row refers to it. */
    REFRESH
  }

  /** The queues that pending lookups wait in. */
  public enum Lane {
    /** It may need no request, and so is looked at even during a pause. */
    FREE,
    PAID,
    /** It waits until no other lookup needs a request. */
    LAST,
    /** No row has it any more. It is not asked until one does. */
    PARKED
  }

  /** The reason of a row that was judged by its correction. */
  public static String corrected(Question correction, String reason) {
    return "corrected to " + correction.label() + "; " + reason;
  }

  public boolean isRefresh() {
    return purpose == Purpose.REFRESH;
  }
}
