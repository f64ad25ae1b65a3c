package cineload.read.diary;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a row says about a film that the list's owner has seen.
 *
 * @param rating from 0 to 10
 * @param watchedOn the days of the viewings, oldest first
 * @param playedSeconds how long the film was played, perhaps only in part; null if not given
 * @param rewatch whether the row says that the film had been seen before
 */
public record RatingAndViewings(
    @Nullable Double rating,
    @Nullable LocalDate ratedOn,
    List<LocalDate> watchedOn,
    @Nullable Integer playedSeconds,
    boolean rewatch) {}
