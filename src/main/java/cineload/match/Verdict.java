package cineload.match;

import cineload.film.Candidate;
import cineload.film.Film;
import java.util.List;

/** What the answers so far say about a question. */
public sealed interface Verdict {
  Status status();

  /** This is the film. It is flagged if the row's own cells speak against it. */
  record Match(Film film, String reason, boolean flagged) implements Verdict {
    public Match(Film film, String reason) {
      this(film, reason, false);
    }

    @Override
    public Status status() {
      return Status.LOADED;
    }
  }

  /** No film is loaded, and asking further would not help. */
  record Miss(Status status, String reason, List<Candidate> candidates) implements Verdict {
    public Miss(Status status, String reason) {
      this(status, reason, List.of());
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

  /** It takes another answer to say. */
  record Ask(Request request) implements Verdict {
    @Override
    public Status status() {
      return Status.PENDING;
    }
  }
}
