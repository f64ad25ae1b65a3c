package cineload.store;

import cineload.film.Candidate;
import cineload.match.Status;
import cineload.read.Row;
import cineload.title.Question;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * A row of an import, with what became of it.
 *
 * @param question the key of its lookup
 * @param asked what it was understood to ask; null if it is invalid
 * @param movie its film; empty unless it is loaded
 */
public record Entry(
    Row row,
    int lookupId,
    String question,
    @Nullable Question asked,
    Status status,
    String reason,
    List<Candidate> candidates,
    Movie movie) {

  /** A short mark of the question, by which a misses file from another database is noticed. */
  public String check() {
    return "c" + DigestUtils.sha256Hex(question).substring(0, 7);
  }
}
