package cineload.camel.steps;

import static java.util.Objects.requireNonNullElse;

import cineload.db.Database;
import cineload.db.Lock;
import cineload.intake.Chunk;
import cineload.intake.ChunkSource;
import cineload.intake.EntryWriter;
import cineload.intake.IncomingRow;
import cineload.intake.Intake;
import cineload.intake.ListToRecord;
import cineload.intake.ParsedRow;
import cineload.intake.Receipt;
import cineload.intake.Refusals;
import cineload.intake.Submission;
import cineload.intake.SubmissionCopies;
import cineload.lookup.StepFailures;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.problem.Problem;
import cineload.problem.ProblemSubject;
import cineload.read.UnpackedFile;
import cineload.read.choice.ReadOptions;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.apache.camel.Exchange;
import org.apache.camel.InvalidPayloadException;
import org.apache.camel.Message;
import org.apache.camel.Processor;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The steps of intake.camel.yaml. */
public record IntakeSteps(
    Database database,
    Intake intake,
    ChunkSource source,
    EntryWriter writer,
    SubmissionCopies copies,
    Refusals refusals,
    StepFailures failures,
    UnknownColumns unknownColumns,
    BooleanSupplier rowRouteHasSteps) {

  public void addTo(StepRegistry steps) {
    steps.policy("intake.submission", Object.class, this::submit);
    steps.policy("intake.convert", Submission.class, IntakeSteps::convert);
    steps.value("intake.converter", IntakeSteps::converter);
    steps.policy("intake.open", Submission.class, this::open);
    steps.value(
        "intake.chunks",
        exchange ->
            source.chunks(StepRegistry.body("intake.chunks", ListToRecord.class, exchange)));
    steps.source("intake.abandoned", copies::abandoned);
    steps.test("rowRoute.hasSteps", Chunk.class, any -> rowRouteHasSteps.getAsBoolean());
    steps.part(
        "chunk.rows",
        Chunk.class,
        chunk -> chunk.rows().stream().map(row -> chunk.with(List.of(row))).toList());
    steps.policy("row.offer", Chunk.class, this::offer);
    steps.bean("row.keep", (Processor) exchange -> UserRouteCall.accept(ParsedRow.class, exchange));
    steps.collect(
        "chunk.join",
        Chunk.class,
        parts -> parts.get(0).with(parts.stream().map(part -> part.rows().get(0)).toList()));
    steps.step("entries.updateHeldBack", Chunk.class, writer::updateHeldBack);
    steps.bean("transaction", new TransactionPolicy(database, Lock.NONE));
    steps.step("entries.prepare", Chunk.class, writer::prepare);
  }

  /** Casts the result of direct:intake to a Receipt, and fails if a step dropped the file. */
  public static Receipt receipt(@Nullable Object body) {
    if (body instanceof Receipt receipt) {
      return receipt;
    }
    throw Problem.badFile(
        "A step in intake.camel.yaml dropped it. rows.camel.yaml is the place for a filter.");
  }

  private BodySwapPolicy.Exit submit(Object body, Exchange exchange) throws IOException {
    Message message = exchange.getMessage();
    // A stream is saved to a file, because it is needed again for failed/ if it is refused.
    Optional<File> spooled =
        body instanceof InputStream stream ? Optional.of(copies.spool(stream)) : Optional.empty();
    Submission submission =
        body instanceof Submission given
            ? given
            : Submission.of(
                Objects.toString(message.getHeader(Exchange.FILE_NAME), "message"),
                spooled.isPresent() ? spooled.get() : body,
                ReadOptions.NONE,
                message.getHeader(Submission.CORRELATION_ID, String.class),
                null);
    message.setHeader(Exchange.FILE_NAME, submission.name());
    message.setBody(submission);
    return failure -> {
      try {
        if (failure == null) {
          refusals.dismiss(submission.name());
          return exchange.getMessage().getBody();
        }
        // Only other sources need a copy in failed/. The inbox moves its files there itself, and a
        // command leaves the user's files in place.
        if (Problem.refusal(failure).isPresent()
            && refusals.add(submission.name(), submission.origin(), Problem.describe(failure))
            && !(body instanceof Submission)) {
          refusals.keepInFailed(
              submission.name(), Problem.describe(failure), content(submission, exchange));
        }
        throw failure;
      } finally {
        spooled.ifPresent(FileUtils::deleteQuietly);
      }
    };
  }

  /** Returns the content as a stream, which is empty if Camel cannot convert it to one. */
  private static InputStream content(Submission submission, Exchange exchange) {
    return requireNonNullElse(
        exchange
            .getContext()
            .getTypeConverter()
            .tryConvertTo(InputStream.class, exchange, submission.content()),
        InputStream.nullInputStream());
  }

  private static BodySwapPolicy.Exit convert(Submission submission, Exchange exchange) {
    boolean converting = !submission.converted() && converter(exchange) != null;
    exchange.getMessage().setBody(converting ? submission.content() : submission);
    return failure -> {
      if (failure != null) {
        throw Outages.caused(failure) || Problem.behind(failure).isPresent()
            ? failure
            : Problem.badFile("The route that converts it failed. " + Problem.describe(failure));
      }
      return converting
          ? submission.convertedTo(exchange.getMessage().getMandatoryBody())
          : submission;
    };
  }

  /** Returns direct:convert-EXTENSION, or null if no route consumes it or it has already run. */
  private static @Nullable String converter(Exchange exchange) {
    if (exchange.getMessage().getBody() instanceof Submission submission
        && submission.converted()) {
      return null;
    }
    String name = exchange.getMessage().getHeader(Exchange.FILE_NAME, "", String.class);
    String uri =
        "direct://convert-" + StringUtils.substringAfterLast(name, '.').toLowerCase(Locale.ROOT);
    return exchange.getContext().getRoutes().stream()
            .anyMatch(route -> route.getEndpoint().getEndpointBaseUri().equals(uri))
        ? uri
        : null;
  }

  private BodySwapPolicy.Exit open(Submission submission, Exchange exchange)
      throws IOException, InvalidPayloadException {
    if (submission.content() instanceof Path file) {
      UnpackedFile.checkSize(file);
    }
    exchange.getMessage().setBody(submission.content());
    Intake.Opened opened;
    try (InputStream content = exchange.getMessage().getMandatoryBody(InputStream.class)) {
      opened = intake.open(submission, content);
    }
    exchange.getMessage().setBody(opened.lists());
    return failure -> {
      try (opened) {
        if (failure != null) {
          if (Problem.refusal(failure).isPresent()) {
            intake.refused(opened);
          }
          throw failure;
        }
        return intake.recorded(opened);
      }
    };
  }

  /**
   * Passes one row to the route "row". An outage is rethrown, so that the import resumes from this
   * chunk later. Any other failure marks only this row as failed.
   */
  private BodySwapPolicy.Exit offer(Chunk oneRow, Exchange exchange) {
    ParsedRow row = oneRow.rows().get(0);
    IncomingRow view = IncomingRow.of(row, oneRow.into());
    UserRouteCall offer = UserRouteCall.of(row, view, exchange);
    return failure -> {
      if (failure != null && Outages.caused(failure)) {
        throw failure;
      } else if (failure != null) {
        failures.warn(ProblemSubject.route(ProblemSubject.Kind.ROUTES, "row"), failure);
      }
      Optional<String> mistake = unknownColumns.check("row", view.cells(), !offer.isAccepted());
      if (offer.isAccepted()) {
        return oneRow;
      }
      String dropped =
          "the route \"row\" dropped it" + mistake.map(words -> ": " + words).orElse("");
      return oneRow.with(
          List.of(
              row.holdBack(
                  failure == null
                      ? new Verdict.Miss(Status.SKIPPED, dropped)
                      : failures.failure(failure))));
    };
  }
}
