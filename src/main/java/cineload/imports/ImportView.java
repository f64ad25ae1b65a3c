package cineload.imports;

import cineload.match.Status;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An import as the API and the import-finished route show it. Times are ISO 8601. */
public record ImportView(
    int id,
    String name,
    String state,
    long rows,
    long loaded,
    long unsure,
    long notFound,
    long invalid,
    long failed,
    long skipped,
    long pending,
    long awaitingDetails,
    String startedAt,
    @Nullable String finishedAt,
    @Nullable String estimatedFinishAt,
    String correlationId,
    List<String> doubts,
    @Nullable Integer added,
    @Nullable Integer removed) {

  public static ImportView of(Import of, Optional<Instant> estimate) {
    return of(of, of.state(), of.finishedAt(), estimate);
  }

  public static ImportView finished(Import of, Instant now) {
    return of(of, Import.State.FINISHED, now, Optional.empty());
  }

  public static @Nullable String time(Optional<Instant> estimate) {
    return estimate.map(time -> time.truncatedTo(ChronoUnit.SECONDS).toString()).orElse(null);
  }

  private static ImportView of(
      Import of, Import.State state, @Nullable Instant finishedAt, Optional<Instant> estimate) {
    Counts counts = of.counts();
    return new ImportView(
        of.id(),
        of.name(),
        state.word(),
        counts.total(),
        counts.reported(Status.LOADED),
        counts.of(Status.UNSURE),
        counts.of(Status.NOT_FOUND),
        counts.of(Status.INVALID),
        counts.of(Status.FAILED),
        counts.reported(Status.SKIPPED),
        counts.of(Status.PENDING),
        counts.of(Status.IDENTIFIED),
        of.startedAt().toString(),
        Objects.toString(finishedAt, null),
        time(estimate),
        of.correlationId(),
        of.layout().doubts(),
        Optional.ofNullable(of.changes()).map(Changes::added).orElse(null),
        Optional.ofNullable(of.changes()).map(Changes::removed).orElse(null));
  }
}
