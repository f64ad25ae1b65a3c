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
    Duration missLifetime, boolean details, Supplier<Optional<Instant>> indexBuiltAt) {}
