package cineload.camel.steps;

import cineload.intake.CrashLoopGuard;
import cineload.intake.Inbox;
import cineload.intake.InboxFile;
import cineload.problem.Problem;
import java.io.File;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.apache.camel.Exchange;
import org.apache.camel.component.file.GenericFile;
import org.apache.camel.component.file.GenericFileFilter;
import org.jspecify.annotations.Nullable;

/** The steps of inbox.camel.yaml. */
public record InboxSteps(Inbox inbox, CrashLoopGuard guard) {
  public void addTo(StepRegistry steps) {
    GenericFileFilter<File> isReady =
        found ->
            !Inbox.isTemporary(found.getFile().getName())
                && (found.isDirectory() || inbox.isReady(found.getFile()));
    steps.bean("inbox.isReady", isReady);
    steps.step(
        "inbox.claim",
        GenericFile.class,
        (found, exchange) -> claim((File) found.getFile(), exchange));
    steps.policy("inbox.read", InboxFile.class, this::read);
    steps.task("inbox.tidy", inbox::tidy);
    steps.task("inbox.review", inbox::review);
  }

  private @Nullable InboxFile claim(File found, Exchange exchange) {
    Optional<InboxFile> inboxFile = inbox.claim(found);
    exchange.setRouteStop(inboxFile.isEmpty());
    return inboxFile.orElse(null);
  }

  private BodySwapPolicy.Exit read(InboxFile inboxFile, Exchange exchange)
      throws InterruptedException {
    try {
      exchange.getMessage().setBody(guard.begin(inboxFile));
    } catch (Problem | UncheckedIOException e) {
      exchange.setException(e);
    }
    return failure -> {
      try {
        guard.end(inboxFile, failure);
        if (failure == null) {
          inbox.read(inboxFile, IntakeSteps.receipt(exchange.getMessage().getBody()));
        } else {
          inbox.failed(inboxFile, failure);
        }
      } catch (Problem problem) {
        inbox.failed(inboxFile, problem);
      }
      return inboxFile;
    };
  }
}
