package cineload.dispatch;

import cineload.db.queue.Outcome;
import cineload.match.Status;
import cineload.match.Verdict;
import java.util.List;
import java.util.Optional;

/** Attempts that are committed together. */
public record Batch(List<Attempt> attempts) {
  public List<Outcome> outcomes() {
    return attempts.stream().map(Attempt::outcome).flatMap(Optional::stream).toList();
  }

  public boolean hasOutcomes() {
    return attempts.stream().anyMatch(attempt -> attempt.outcome().isPresent());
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
    return List.of(
        new Batch(
            List.of(
                hasFailed(alone)
                    ? alone.withoutAnswer()
                    : alone.overruled(new Verdict.Miss(Status.FAILED, cause)))));
  }

  private static boolean hasFailed(Attempt attempt) {
    return attempt.verdict().status() == Status.FAILED;
  }
}
