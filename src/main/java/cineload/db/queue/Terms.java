package cineload.db.queue;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The terms on which this process queues lookups.
 *
 * @param details whether OMDb may be asked for them
 * @param indexBuiltAt the date of the title index, if there is one
 */
public record Terms(
    Duration missLifetime, boolean details, Supplier<Optional<Instant>> indexBuiltAt) {
  /** The oldest that a miss may be and still count at this time. */
  public Instant freshSince(Instant time) {
    return time.minus(missLifetime);
  }

  boolean hasIndex() {
    return indexBuiltAt.get().isPresent();
  }

  /** With no index, a date before every outcome. */
  Instant indexDate() {
    return indexBuiltAt.get().orElse(Instant.EPOCH);
  }
}
