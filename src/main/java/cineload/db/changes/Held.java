package cineload.db.changes;

import cineload.db.queue.Lookup;
import cineload.match.Status;
import com.fasterxml.jackson.core.type.TypeReference;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A lookup's outcome, as a correction sets it and as it is kept for an undo.
 *
 * @param film the columns of its film, which may have left the table by then; else empty
 */
record Held(
    Status status,
    @Nullable String correction,
    @Nullable String imdbId,
    @Nullable String reason,
    @Nullable String candidates,
    boolean flagged,
    @Nullable Long settledAt,
    Map<String, String> film) {
  static final TypeReference<Held> JSON = new TypeReference<>() {};
  static final Held OPEN = new Held(Status.PENDING, null, null, null, null, false, null, Map.of());

  static Held corrected(String correction, String imdbId, String reason, long now) {
    return new Held(Status.LOADED, correction, imdbId, reason, null, false, now, Map.of());
  }

  static Held noFilm(long now) {
    return new Held(Status.NO_FILM, null, null, Lookup.NO_FILM, null, false, now, Map.of());
  }

  boolean comesFromUser() {
    return correction != null || status == Status.NO_FILM;
  }
}
