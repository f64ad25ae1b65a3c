package cineload.imports;

import cineload.film.Candidate;
import cineload.film.Film;
import cineload.match.Status;
import cineload.read.Row;
import cineload.title.Question;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of an import, with what became of it.
 *
 * @param asked what it was understood to ask; null if it is invalid
 * @param film null unless it is loaded
 * @param flagged whether its year contradicts the id that it was loaded by
 */
public record Entry(
    int importId,
    Row row,
    @Nullable Question asked,
    Status status,
    String reason,
    List<Candidate> candidates,
    @Nullable Film film,
    boolean flagged) {

  /** Its film, or why it has none. */
  public String outcome() {
    return film == null ? reason : film.candidate().label() + ", " + film.imdbId();
  }
}
