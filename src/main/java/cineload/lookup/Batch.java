package cineload.lookup;

import cineload.match.Status;
import cineload.match.Verdict;
import java.util.List;

/** Attempts that are committed together. */
public record Batch(List<Attempt> attempts) {
  public boolean hasAnythingToStore() {
    return attempts.stream().anyMatch(each -> each.isDecided() || each.paid() != null);
  }

  /** Whether it could do without a value that the database rejects. */
  public boolean canNarrow() {
    return attempts.size() > 1
        || attempts.stream().anyMatch(each -> !hasFailed(each) || each.paid() != null);
  }

  /**
   * Halves a rejected batch. An attempt that is rejected alone fails, and then loses its answer.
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

  /** A failure leaves a loaded row its film. */
  private static boolean hasFailed(Attempt attempt) {
    return attempt.verdict().status() == Status.FAILED || attempt.verdict() instanceof Verdict.Keep;
  }
}
