package cineload.web;

import cineload.intake.Inbox;
import cineload.intake.Receipt;
import cineload.intake.Submission;
import cineload.lookup.Preview;
import cineload.problem.Problem;
import cineload.read.choice.ReadOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Loads or previews an upload that is on disk. */
public final class Uploads {
  private static final Duration READING_TIME = Duration.ofSeconds(90);
  private static final int ROWS_SHOWN = 10;

  /** The answer to an upload that is safe on disk, but that has no import yet. */
  public record Waiting(String name, String state, String message) {}

  /** The answer to a preview. */
  public record Previewed(
      List<Preview.Part> lists, List<String> leftOut, Preview.CostSummary cost) {}

  /** Two previews run at once and more are refused, so that they cannot use up the memory. */
  private final Semaphore previewing = new Semaphore(2);

  private final Inbox inbox;
  private final ImportsApi imports;
  private final Supplier<Preview> previews;

  public Uploads(Inbox inbox, ImportsApi imports, Supplier<Preview> previews) {
    this.inbox = inbox;
    this.imports = imports;
    this.previews = previews;
  }

  /** Moves the upload into the inbox, and answers once it is checked. No thread waits for that. */
  void load(Call call, Path spooled) throws IOException {
    String given = call.header(Submission.CORRELATION_ID);
    String correlationId = Submission.isUsable(given) ? given : UUID.randomUUID().toString();
    call.response().putHeader(Submission.CORRELATION_ID, correlationId);
    var unused =
        inbox
            .receive(spooled, call.text("name"), correlationId, options(call))
            .orTimeout(READING_TIME.toSeconds(), TimeUnit.SECONDS)
            .whenComplete(
                (receipt, failure) ->
                    Endpoints.blocking(any -> accept(call, receipt, failure))
                        .handle(call.context()));
  }

  private void accept(Call call, @Nullable Receipt receipt, @Nullable Throwable failure) {
    Optional<Problem> refusal = Problem.refusal(failure);
    if (refusal.isPresent()) {
      throw refusal.get();
    } else if (receipt == null || receipt.imports().isEmpty()) {
      call.response().putHeader("Location", "/imports");
      String later = receipt == null ? " It will be listed once it can be read and recorded." : "";
      call.json(
          202, new Waiting(call.text("name"), "waiting", "The file is in the inbox." + later));
    } else {
      call.response().putHeader("Location", "/imports/" + receipt.imports().get(0));
      call.json(202, imports.view(receipt.imports().get(0)));
    }
  }

  void preview(Call call, Path spooled) throws IOException {
    if (!previewing.tryAcquire()) {
      throw new Problem(
          Problem.Cause.BUSY, "Other files are being previewed. Try again in a moment.");
    }
    String name = call.text("name");
    try {
      Preview preview = previews.get();
      Preview.Content content = preview.add(spooled, name, false, options(call), ROWS_SHOWN);
      Previewed seen = new Previewed(content.lists(), content.leftOut(), preview.cost());
      if (call.wantsPage()) {
        call.page("preview", "Preview", PreviewForm.of(name, content.chosen(), seen));
      } else {
        call.json(200, seen);
      }
    } catch (Problem problem) {
      if (!call.wantsPage() || !problem.refusesFile()) {
        throw problem;
      }
      call.page(
          "preview",
          "Preview",
          PreviewForm.refused(name, options(call), Problem.describe(problem)));
    } finally {
      previewing.release();
    }
  }

  private static ReadOptions options(Call call) {
    return ReadOptions.of(option -> call.text(option.parameter()));
  }
}
