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
 * @param minutes the time played, or else the episode's run time; null to use the film's run time
 * @param rewatch whether the film, or this episode, had been seen before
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

  /**
   * A longer run time of a series is that of all its episodes. The view my_viewing has this too.
   */
  private static final int LONGEST_EPISODE_MINUTES = 100;

  /** How long the viewing was, given its film's run time; null if that is not known. */
  @Nullable Integer length(@Nullable Integer runTime, boolean series) {
    if (minutes != null) {
      return minutes;
    }
    return series && runTime != null && runTime > LONGEST_EPISODE_MINUTES ? null : runTime;
  }

  /** Such as "S1 E2 Paternity"; empty for a film. */
  public String describeEpisode() {
    return ((season == null ? "" : "S" + season + " ")
            + (episode == null ? "" : "E" + episode + " ")
            + Objects.toString(episodeName, episode == null ? Objects.toString(episodeId, "") : ""))
        .strip();
  }

  /** Whether its row names an episode of a series. */
  public boolean namesEpisode() {
    return episode != null || episodeName != null || episodeId != null;
  }
}
