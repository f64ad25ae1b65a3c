package cineload.match;

import cineload.film.Candidate;
import cineload.film.Film;
import cineload.title.Wanted;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the answers so far say about a question. */
public sealed interface Verdict {
  Status status();

  /** This is the film. It is flagged if the row's own cells speak against it. */
  record Match(Film film, String reason, Grade grade, boolean flagged) implements Verdict {
    public Match(Film film, String reason, Grade grade) {
      this(film, reason, grade, false);
    }

    @Override
    public Status status() {
      return Status.LOADED;
    }
  }

  /**
   * The index says that this is the film, and OMDb's details are still to come.
   *
   * @param stored false if the film stays out of the library until it has them
   */
  record Identified(Match match, boolean stored) implements Verdict {
    @Override
    public Status status() {
      return Status.IDENTIFIED;
    }
  }

  /** No film is loaded, and asking further would not help. */
  record Miss(Status status, String reason, List<Candidate> candidates) implements Verdict {
    public Miss(Status status, String reason) {
      this(status, reason, List.of());
    }

    public static Miss of(Wanted.Unusable row) {
      return new Miss(row.skipped() ? Status.NO_FILM : Status.INVALID, row.reason());
    }
  }

  /** An earlier decision stands, since it rests on more evidence than there is now. */
  record Keep(Status status) implements Verdict {}

  /** It is yet to be judged, or has to be judged again. */
  record Wait() implements Verdict {
    @Override
    public Status status() {
      return Status.PENDING;
    }
  }

  /**
   * It takes another answer to say.
   *
   * @param meanwhile the film, if the answer will only add its details
   */
  record Ask(Request request, @Nullable Match meanwhile) implements Verdict {
    Ask(Request request) {
      this(request, null);
    }

    @Override
    public Status status() {
      return Status.PENDING;
    }
  }
}
