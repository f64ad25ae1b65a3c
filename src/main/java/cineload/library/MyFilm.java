package cineload.library;

import cineload.film.Film;
import cineload.film.Kind;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A film with the user's history of it.
 *
 * @param seen whether any row says so, with or without a rating or a date
 * @param myRating from 0 to 10
 * @param history its viewings, oldest first
 */
public record MyFilm(
    @JsonUnwrapped Film film,
    boolean seen,
    @Nullable Double myRating,
    @JsonIgnore List<Viewing> history) {
  /** The days of its viewings, each once, in ISO 8601. */
  @JsonProperty
  public List<String> watchedOn() {
    return history.stream().map(Viewing::day).distinct().toList();
  }

  @JsonProperty
  public int viewings() {
    return history.size();
  }

  @JsonProperty
  public @Nullable String lastWatchedOn() {
    return history.isEmpty() ? null : history.get(history.size() - 1).day();
  }

  /** How long a viewing was, if that is known. */
  public @Nullable Integer minutes(Viewing viewing) {
    return viewing.length(film.runTime(), film.is(Kind.SERIES));
  }
}
