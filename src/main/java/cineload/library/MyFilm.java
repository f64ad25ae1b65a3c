package cineload.library;

import cineload.film.Film;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A film with the user's history of it.
 *
 * @param seen whether any row says so, with or without a rating or a date
 * @param myRating from 0 to 10
 * @param watchedOn the days of its viewings, oldest first, in ISO 8601
 */
public record MyFilm(
    @JsonUnwrapped Film film, boolean seen, @Nullable Double myRating, List<String> watchedOn) {
  @JsonProperty
  public int viewings() {
    return watchedOn.size();
  }

  @JsonProperty
  public @Nullable String lastWatchedOn() {
    return watchedOn.isEmpty() ? null : watchedOn.get(watchedOn.size() - 1);
  }
}
