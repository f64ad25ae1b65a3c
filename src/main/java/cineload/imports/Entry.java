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
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A row of an import, with its result.
 *
 * @param question gives {@link #asked}, which result files do not need and is costly to parse
 * @param film null unless the row is loaded
 * @param episode null unless the film is a series and the row names an episode
 * @param flagged whether the row's year contradicts its IMDb id
 */
public record Entry(
    int importId,
    Row row,
    Supplier<@Nullable Question> question,
    Status status,
    String reason,
    List<Candidate> candidates,
    @Nullable Film film,
    @Nullable Grade grade,
    @Nullable Episode episode,
    boolean flagged) {
  /** A row with no film. */
  public static Entry of(
      int importId, Row row, Supplier<@Nullable Question> question, Verdict.Miss miss) {
    return new Entry(
        importId,
        row,
        question,
        miss.status(),
        miss.reason(),
        miss.candidates(),
        null,
        null,
        null,
        false);
  }

  /** Appended to a row's reason if the film has no details from OMDb. */
  public static final String INDEX_ALONE = "; its details are from the index alone";

  /** The question that was read from the row; null if the row is invalid. */
  public @Nullable Question asked() {
    return question.get();
  }

  /** Names the row's film, or gives the reason why the row has none. */
  public String outcome() {
    return film == null ? reason : film.candidate().label() + ", " + film.imdbId();
  }
}
