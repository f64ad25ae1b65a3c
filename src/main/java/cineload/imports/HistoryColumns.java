package cineload.imports;

import cineload.read.diary.RatingAndViewings;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A row's rating and viewings as columns of the table entry. All are null for an unwatched film.
 */
public record HistoryColumns(
    @Nullable Double rating,
    @Nullable String ratedOn,
    @Nullable String viewings,
    @Nullable Integer played,
    @Nullable Integer rewatch) {
  public static final HistoryColumns NONE = new HistoryColumns(null, null, null, null, null);

  public static HistoryColumns of(Optional<RatingAndViewings> said) {
    return said.map(
            history ->
                new HistoryColumns(
                    history.rating(),
                    Objects.toString(history.ratedOn(), null),
                    StringUtils.join(history.watchedOn(), " "),
                    history.playedSeconds(),
                    history.rewatch() ? 1 : null))
        .orElse(NONE);
  }
}
