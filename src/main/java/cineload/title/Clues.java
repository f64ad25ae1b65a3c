package cineload.title;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a row says besides its title, year and type. It helps to tell namesakes apart.
 *
 * @param director one name or several, as written
 * @param seenIn the year of the row's first viewing or rating, if it gives no year of release
 * @param originalTitle the other title that came from its own column, and so cannot be a mere
 *     remark
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Clues(
    @Nullable String director,
    @Nullable Integer seenIn,
    @Nullable String originalTitle,
    @Nullable EpisodeRef episode) {
  public static final Clues NONE = new Clues(null, null, null, null);

  public Clues withDirector(String name) {
    return new Clues(name, seenIn, originalTitle, episode);
  }

  public Clues withSeenIn(int year) {
    return new Clues(director, year, originalTitle, episode);
  }

  public Clues withEpisode(@Nullable EpisodeRef named) {
    return new Clues(director, seenIn, originalTitle, named);
  }

  /** Equal for rows with the same clues. */
  public String key() {
    return StringUtils.joinWith(
            "|", director, seenIn, originalTitle, episode == null ? "" : episode.label())
        .toLowerCase(Locale.ROOT);
  }

  String label() {
    return (director == null ? "" : ", by " + director)
        + (episode == null || episode.label().isEmpty() ? "" : ", " + episode.label());
  }
}
