package cineload.read.diary;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What a row says of a film that its owner has seen.
 *
 * @param rating from 0 to 10
 */
public record Mark(
    @Nullable Double rating, @Nullable LocalDate ratedOn, @Nullable LocalDate watchedOn) {}
