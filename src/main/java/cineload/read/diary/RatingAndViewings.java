package cineload.read.diary;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a row says of a film that its owner has seen.
 *
 * @param rating from 0 to 10
 * @param watchedOn the days of its viewings, oldest first
 * @param playedSeconds null unless the row is one sitting, which may be only a part of a viewing
 * @param rewatch whether the row says that the film had been seen before
 */
public record RatingAndViewings(
    @Nullable Double rating,
    @Nullable LocalDate ratedOn,
    List<LocalDate> watchedOn,
    @Nullable Integer playedSeconds,
    boolean rewatch) {}
