package cineload.imports;

import cineload.film.Candidate;
import cineload.film.Episode;
import cineload.film.Film;
import cineload.match.Grade;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.read.Row;
import cineload.title.Question;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of an import, with what became of it.
 *
 * @param asked what it was understood to ask; null if it is invalid
 * @param film null unless it is loaded
 * @param episode null unless its film is a series and it names an episode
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
    @Nullable Grade grade,
    @Nullable Episode episode,
    boolean flagged) {
  /** A row with no film. */
  public static Entry of(int importId, Row row, @Nullable Question asked, Verdict.Miss miss) {
    return new Entry(
        importId,
        row,
        asked,
        miss.status(),
        miss.reason(),
        miss.candidates(),
        null,
        null,
        null,
        false);
  }

  /** What a reason says of a film that has no details from OMDb. */
  public static final String INDEX_ALONE = "; its details are from the index alone";

  /** Its film, or why it has none. */
  public String outcome() {
    return film == null ? reason : film.candidate().label() + ", " + film.imdbId();
  }
}
