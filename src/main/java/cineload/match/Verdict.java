package cineload.match;

import cineload.film.Candidate;
import cineload.film.Film;
import cineload.title.Wanted;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The decision on a question, given the index and OMDb's answers so far. */
public sealed interface Verdict {
  Status status();

  /** The film was found. The match is flagged if the row's year contradicts the row's id. */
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
   * The index has identified the film, and OMDb's details are still to come.
   *
   * @param stored false if the film stays out of the library until the details arrive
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

  /** The question has not been judged yet, or has to be judged again. */
  record Wait() implements Verdict {
    @Override
    public Status status() {
      return Status.PENDING;
    }
  }

  /**
   * Another request to OMDb is needed.
   *
   * @param meanwhile the match if the film is already known and the request only adds its details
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
