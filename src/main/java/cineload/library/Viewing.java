package cineload.library;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.type.TypeReference;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A film or an episode, watched on one local day. The view my_viewing reads these names.
 *
 * @param day in ISO 8601
 * @param minutes as played, or else the episode's run time; null if the film's holds
 * @param rewatch whether a row says that the film had been seen before
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Viewing(
    String day,
    @Nullable Integer season,
    @Nullable Integer episode,
    @Nullable String episodeId,
    @Nullable String episodeName,
    @Nullable Integer minutes,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean rewatch) {
  static final TypeReference<List<Viewing>> LIST = new TypeReference<>() {};

  boolean isOfEpisodeOf(Viewing other) {
    return (episode != null || episodeName != null)
        && Objects.equals(season, other.season)
        && Objects.equals(episode, other.episode)
        && Objects.equals(episodeName, other.episodeName);
  }
}
