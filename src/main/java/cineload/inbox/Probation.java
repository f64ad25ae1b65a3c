package cineload.inbox;

import cineload.db.imports.Arrivals;
import cineload.db.imports.Refusals;
import cineload.intake.Submission;
import cineload.problem.Problem;
import cineload.read.ColumnChoice;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a file that kills the process from doing so for ever. A file that was being checked when
 * the process died is checked alone from then on, so that no other takes the blame.
 */
public final class Probation {
  private static final int MOST_DEATHS = 3;
  private static final int ALL = Integer.MAX_VALUE;

  private final Semaphore checking = new Semaphore(ALL, true);
  private final Map<Arrival, Integer> underWay = new ConcurrentHashMap<>();
  private final Arrivals arrivals;

  private final Refusals refusals;
  private final ColumnChoice columns;

  public Probation(Arrivals arrivals, Refusals refusals, ColumnChoice columns) {

    this.refusals = refusals;
    this.arrivals = arrivals;
    this.columns = columns;
  }

  /** The submission of an arrival that may be checked now. Call {@link #end} after it. */
  public Submission begin(Arrival arrival) throws InterruptedException {
    Arrivals.History history = arrivals.of(arrival.id());
    if (history.deaths() >= MOST_DEATHS) {
      throw Problem.badFile(
          "cineload died or ran out of memory each of the %d times that it read this file. Split the file, or give Java more memory."
              .formatted(MOST_DEATHS));
    }
    ColumnChoice chosen = ChosenColumns.of(arrival.file()).orElse(columns);
    int permits = history.deaths() > 0 ? ALL : 1;
    checking.acquire(permits);
    underWay.put(arrival, permits);
    // One that has passed its check has shown that it does no harm.
    if (history.imports().isEmpty()) {
      arrivals.checking(arrival.id(), history);
    }
    return new Submission(
        arrival.name(),
        arrival.file(),
        false,
        chosen,
        arrival.correlationId(),
        history.origin(),
        false,
        history.imports().orElse(List.of()),
        arrival.grownFrom(),
        receipt -> {
          end(arrival, null);
          arrivals.begun(
              arrival.id(),
              Stream.concat(
                      history.imports().orElse(List.of()).stream(), receipt.imports().stream())
                  .distinct()
                  .toList());
          if (!receipt.leftOut().isEmpty()) {
            refusals.add(
                history.origin(), arrival.name(), false, String.join("; ", receipt.leftOut()));
          }
          arrival.checked().complete(receipt);
        });
  }

  /** Ends the check, if it is under way. Running out of memory counts as a death. */
  public void end(Arrival arrival, @Nullable Throwable failure) {
    Integer permits = underWay.remove(arrival);
    if (permits != null) {
      checking.release(permits);
      if (ExceptionUtils.indexOfType(failure, VirtualMachineError.class) < 0) {
        arrivals.survived(arrival.id());
      }
    }
    if (failure != null && Problem.refusal(failure).isPresent()) {
      refusals.add(
          arrivals.of(arrival.id()).origin(), arrival.name(), true, Problem.describe(failure));
    }
  }

  /** The routes are stopped in good order, which is no file's fault. */
  public void endAll() {
    List.copyOf(underWay.keySet()).forEach(arrival -> end(arrival, null));
  }
}
