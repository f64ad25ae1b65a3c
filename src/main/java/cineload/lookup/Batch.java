package cineload.lookup;

import cineload.match.Status;
import cineload.match.Verdict;
import java.util.List;

/** Attempts that are committed together. */
public record Batch(List<Attempt> attempts) {
  public boolean hasAnythingToStore() {
    return attempts.stream().anyMatch(each -> each.isDecided() || each.paid() != null);
  }

  /** Whether {@link #narrow} can still split this batch or drop a value from it. */
  public boolean canNarrow() {
    return attempts.size() > 1
        || attempts.stream().anyMatch(each -> !hasFailed(each) || each.paid() != null);
  }

  /**
   * Halves a batch that the database rejected. A single rejected attempt is marked as failed. If it
   * is rejected again, its answer is dropped too.
   */
  public List<Batch> narrow(String cause) {
    int half = attempts.size() / 2;
    if (half > 0) {
      return List.of(
          new Batch(attempts.subList(0, half)), new Batch(attempts.subList(half, attempts.size())));
    }
    Attempt alone = attempts.get(0);
    Attempt without =
        hasFailed(alone)
            ? alone.withoutAnswer()
            : alone.with(new Verdict.Miss(Status.FAILED, cause));
    return List.of(new Batch(List.of(without)));
  }

  /** Keep counts as failed, because a failure for an already loaded row becomes Keep. */
  private static boolean hasFailed(Attempt attempt) {
    return attempt.verdict().status() == Status.FAILED || attempt.verdict() instanceof Verdict.Keep;
  }
}
