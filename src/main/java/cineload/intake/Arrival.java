package cineload.intake;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One version of one file in the inbox, and how far it has come. */
final class Arrival {
  enum Phase {
    WAITING,
    READING,
    READ,
    REFUSED
  }

  final Stamp stamp;
  final Instant seenAt;
  final IntakeSteps.Announcement announcement = new IntakeSteps.Announcement();
  volatile Phase phase = Phase.WAITING;
  volatile Instant readyAt;
  volatile Instant leavesBy = Instant.MAX;
  volatile List<Integer> imports = List.of();
  volatile String refusal = "";
  volatile @Nullable String correlationId;

  Arrival(Stamp stamp, Instant seenAt, Duration quiet) {
    this.stamp = stamp;
    this.seenAt = seenAt;
    this.readyAt = seenAt.plus(quiet);
  }
}
