package cineload.db.imports;

import cineload.film.Candidate;
import cineload.film.Film;
import cineload.match.Status;
import cineload.read.Row;
import cineload.title.Question;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * A row of an import, with what became of it.
 *
 * @param question the key of its lookup, or of the one that it was split off from
 * @param asked what it was understood to ask; null if it is invalid or was held back
 * @param film null unless it is loaded
 * @param flagged whether its year contradicts the id that it was loaded by
 */
public record Entry(
    int importId,
    Row row,
    int lookupId,
    String question,
    @Nullable Question asked,
    Status status,
    String reason,
    List<Candidate> candidates,
    @Nullable Film film,
    boolean flagged) {

  /** A short mark of the question, by which a misses file from another database is noticed. */
  public String check() {

    return "c" + DigestUtils.sha256Hex(question).substring(0, 7);
  }

  /** Its film, or why it has none. */
  public String outcome() {
    return film == null ? reason : film.candidate().label() + ", " + film.imdbId();
  }
}
