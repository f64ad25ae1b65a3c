package cineload.intake;

import cineload.problem.Problem;
import cineload.read.choice.ReadOptions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a file that repeatedly crashes the process. A file that was being checked during a crash
 * is checked alone from then on, so that no other file is blamed.
 */
public final class CrashLoopGuard {
  private static final int MOST_CRASHES = 3;
  private static final int ALL = Integer.MAX_VALUE;

  private final Semaphore checking = new Semaphore(ALL, true);
  private final Map<InboxFile, Integer> underWay = new ConcurrentHashMap<>();
  private final Submissions submissions;
  private final Refusals refusals;

  public CrashLoopGuard(Submissions submissions, Refusals refusals) {
    this.refusals = refusals;
    this.submissions = submissions;
  }

  /** Waits until the file may be checked, and returns its submission. Call {@link #end} later. */
  public Submission begin(InboxFile arrival) throws InterruptedException {
    Submissions.InInbox known = submissions.of(arrival);
    if (known.crashes() >= MOST_CRASHES) {
      throw Problem.badFile(
          "cineload died or ran out of memory each of the %d times that it read this file. Split the file, or give Java more memory."
              .formatted(MOST_CRASHES));
    }
    ReadOptions chosen = UploadOptions.of(arrival.file());
    int permits = known.crashes() > 0 ? ALL : 1;
    checking.acquire(permits);
    underWay.put(arrival, permits);
    // The crash is counted in advance, since a dead process cannot count it. A file that has passed
    // its check has shown that it does no harm.
    if (known.imports().isEmpty()) {
      submissions.setCrashes(arrival, known.crashes() + 1);
    }
    List<Integer> had = known.imports().orElse(List.of());
    return new Submission(
        arrival.name(),
        arrival.file(),
        false,
        chosen,
        arrival.correlationId(),
        known.origin(),
        false,
        had,
        arrival.grownFrom(),
        receipt -> checked(arrival, had, receipt));
  }

  private void checked(InboxFile arrival, List<Integer> had, Receipt receipt) {
    end(arrival, null);
    submissions.setImports(
        arrival, Stream.concat(had.stream(), receipt.imports().stream()).distinct().toList());
    if (!receipt.leftOut().isEmpty()) {
      submissions.noteLeftOut(arrival, String.join("; ", receipt.leftOut()));
    }
    arrival.checked().complete(receipt);
  }

  /** Ends the check, if it is under way. Running out of memory counts as a crash. */
  public void end(InboxFile arrival, @Nullable Throwable failure) {
    Integer permits = underWay.remove(arrival);
    if (permits != null) {
      checking.release(permits);
      if (ExceptionUtils.indexOfType(failure, VirtualMachineError.class) < 0) {
        submissions.setCrashes(arrival, 0);
      }
    }
    if (failure != null && Problem.refusal(failure).isPresent()) {
      // The route intake does not record a refusal that is thrown before or after it runs.
      refusals.add(arrival.name(), submissions.of(arrival).origin(), Problem.describe(failure));
    }
  }

  /** Ends all checks without counting a crash. Call it when the routes are stopped normally. */
  public void endAll() {
    List.copyOf(underWay.keySet()).forEach(arrival -> end(arrival, null));
  }
}
