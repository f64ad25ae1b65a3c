package cineload.camel.steps;

import cineload.db.Lock;
import cineload.intake.Chunk;
import cineload.intake.ChunkSource;
import cineload.intake.EntryWriter;
import cineload.intake.Intake;
import cineload.intake.NewRow;
import cineload.intake.Receipt;
import cineload.intake.Recording;
import cineload.intake.RowView;
import cineload.intake.Submission;
import cineload.intake.SubmissionCopies;
import cineload.lookup.StepFailures;
import cineload.match.Status;
import cineload.match.Verdict;
import cineload.problem.Problem;
import cineload.read.ColumnChoice;
import cineload.read.Parcel;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.apache.camel.Exchange;
import org.apache.camel.InvalidPayloadException;
import org.apache.camel.Message;
import org.apache.camel.Processor;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The steps of intake.camel.yaml. */
public record IntakeSteps(
    Intake intake,
    ChunkSource source,
    EntryWriter writer,
    SubmissionCopies copies,
    StepFailures failures,
    BooleanSupplier rowRouteHasSteps,
    ColumnChoice columns) {
  private static final Verdict.Miss DROPPED =
      new Verdict.Miss(Status.SKIPPED, "the route \"row\" dropped it");

  public void addTo(StepTable steps) {
    steps.step("intake.submission", Object.class, this::submission);
    steps.detour("intake.convert", Submission.class, IntakeSteps::convert);
    steps.value("intake.converter", IntakeSteps::converter);
    steps.detour("intake.open", Submission.class, this::open);
    steps.value(
        "intake.chunks",
        exchange -> source.chunks(StepTable.body("intake.chunks", Recording.class, exchange)));
    steps.source("intake.abandoned", copies::abandoned);
    steps.test("rowRoute.hasSteps", Chunk.class, any -> rowRouteHasSteps.getAsBoolean());
    steps.part(
        "chunk.rows",
        Chunk.class,
        chunk -> chunk.rows().stream().map(row -> chunk.with(List.of(row))).toList());
    steps.detour("row.offer", Chunk.class, this::offer);
    steps.bean("row.keep", (Processor) exchange -> Offer.accept(NewRow.class, exchange));
    steps.collect(
        "chunk.join",
        Chunk.class,
        parts -> parts.get(0).with(parts.stream().map(part -> part.rows().get(0)).toList()));
    steps.step("entries.updateHeldBack", Chunk.class, writer::updateHeldBack);
    steps.bean("transaction", new Transaction(writer.database(), Lock.NONE));
    steps.step("entries.prepare", Chunk.class, writer::prepare);
  }

  /** What the caller of direct:intake gets back. */
  public static Receipt receipt(@Nullable Object body) {
    if (body instanceof Receipt receipt) {
      return receipt;
    }
    throw Problem.badFile(
        "A step in intake.camel.yaml dropped it. rows.camel.yaml is the place for a filter.");
  }

  private Submission submission(Object body, Exchange exchange) {
    Message message = exchange.getMessage();
    Submission submission =
        body instanceof Submission given
            ? given
            : Submission.of(
                Objects.toString(message.getHeader(Exchange.FILE_NAME), "message"),
                body,
                columns,
                message.getHeader(Submission.CORRELATION_ID, String.class),
                null);
    message.setHeader(Exchange.FILE_NAME, submission.name());
    return submission;
  }

  private static Detour.Exit convert(Submission submission, Exchange exchange) {
    boolean converting = !submission.converted() && converter(exchange) != null;
    exchange.getMessage().setBody(converting ? submission.content() : submission);
    return failure -> {
      if (failure != null) {
        throw failure;
      }
      return converting
          ? submission.convertedTo(exchange.getMessage().getMandatoryBody())
          : submission;
    };
  }

  /** The endpoint direct:convert-EXTENSION, if a route offers it and it is still to be passed. */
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

  private Detour.Exit open(Submission submission, Exchange exchange)
      throws IOException, InvalidPayloadException {
    if (submission.content() instanceof Path file) {
      Parcel.checkSize(file);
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

  /** An outage stops the recording, which carries on later from this chunk. */
  private Detour.Exit offer(Chunk oneRow, Exchange exchange) {
    NewRow row = oneRow.rows().get(0);
    Offer offer = Offer.of(row, RowView.of(row), exchange);
    return failure -> {
      if (failure != null && Outages.caused(failure)) {
        throw failure;
      } else if (failure != null) {
        failures.warn(failure);
      }
      return offer.isAccepted()
          ? oneRow
          : oneRow.with(
              List.of(row.holdBack(failure == null ? DROPPED : failures.failure(failure))));
    };
  }
}
