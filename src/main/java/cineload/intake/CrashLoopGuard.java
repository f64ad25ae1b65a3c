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
  public Submission begin(InboxFile inboxFile) throws InterruptedException {
    Submissions.InInbox known = submissions.of(inboxFile);
    if (known.crashes() >= MOST_CRASHES) {
      throw Problem.badFile(
          "cineload died or ran out of memory each of the %d times that it read this file. Split the file, or give Java more memory."
              .formatted(MOST_CRASHES));
    }
    ReadOptions chosen = UploadOptions.of(inboxFile.file());
    int permits = known.crashes() > 0 ? ALL : 1;
    checking.acquire(permits);
    underWay.put(inboxFile, permits);
    // The crash is counted in advance, since a dead process cannot count it. A file that has passed
    // its check has shown that it does no harm.
    if (known.imports().isEmpty()) {
      submissions.setCrashes(inboxFile, known.crashes() + 1);
    }
    List<Integer> had = known.imports().orElse(List.of());
    return new Submission(
        inboxFile.name(),
        inboxFile.file(),
        false,
        chosen,
        inboxFile.correlationId(),
        known.origin(),
        false,
        had,
        inboxFile.grownFrom(),
        receipt -> checked(inboxFile, had, receipt));
  }

  private void checked(InboxFile inboxFile, List<Integer> had, Receipt receipt) {
    end(inboxFile, null);
    submissions.setImports(
        inboxFile, Stream.concat(had.stream(), receipt.imports().stream()).distinct().toList());
    if (!receipt.leftOut().isEmpty()) {
      submissions.noteLeftOut(inboxFile, String.join("; ", receipt.leftOut()));
    }
    inboxFile.checked().complete(receipt);
  }

  /** Ends the check, if it is under way. Running out of memory counts as a crash. */
  public void end(InboxFile inboxFile, @Nullable Throwable failure) {
    Integer permits = underWay.remove(inboxFile);
    if (permits != null) {
      checking.release(permits);
      if (ExceptionUtils.indexOfType(failure, VirtualMachineError.class) < 0) {
        submissions.setCrashes(inboxFile, 0);
      }
    }
    if (failure != null && Problem.refusal(failure).isPresent()) {
      // The route intake does not record a refusal that is thrown before or after it runs.
      refusals.add(inboxFile.name(), submissions.of(inboxFile).origin(), Problem.describe(failure));
    }
  }

  /** Ends all checks without counting a crash. Call it when the routes are stopped normally. */
  public void endAll() {
    List.copyOf(underWay.keySet()).forEach(inboxFile -> end(inboxFile, null));
  }
}
