package cineload.intake;

import cineload.problem.OpenProblems;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Records and reports the submissions that are refused, whatever their source. */
public record Refusals(Submissions submissions, InboxArchive archive, OpenProblems problems) {
  private static final Logger LOG = LoggerFactory.getLogger(Refusals.class);

  /**
   * Records a refusal. Returns false if it is known, as when a feed fails alike at each poll.
   *
   * @param origin that of the submission, if it has one
   */
  public boolean add(String name, @Nullable String origin, String cause) {
    boolean isNew = submissions.refuse(name, origin, cause);
    if (isNew) {
      problems.reportRefusal(name, cause);
    }
    return isNew;
  }

  public void keepInFailed(String name, String cause, InputStream content) throws IOException {
    try (content) {
      archive.copyToFailed(name, cause, content);
    }
    LOG.warn("{} is refused and kept in failed/. {}", name, cause);
  }

  /** Dismisses the earlier refusals of a list that has now loaded. */
  public void dismiss(String name) {
    submissions.dismissRefusals(name);
  }
}
