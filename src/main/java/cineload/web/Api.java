package cineload.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.intake.Corrections;
import cineload.intake.Inbox;
import cineload.intake.IntakeSteps;
import cineload.intake.Receipt;
import cineload.problem.Problem;
import cineload.report.Export;
import cineload.report.Forecast;
import cineload.report.ImportView;
import cineload.report.ResultFiles;
import cineload.report.Sheet;
import cineload.store.Import;
import cineload.store.Pause;
import cineload.store.Requeue;
import cineload.store.Store;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.camel.Exchange;
import org.apache.commons.io.FileUtils;

/** The steps of the JSON API, known to routes as "api". */
public final class Api {
  private static final int PAGE = 100;
  private static final Duration READING_TIME = Duration.ofSeconds(90);

  /** The answer to an upload that is safe on disk, but that has no import yet. */
  public record Waiting(String name, String state, String message) {}

  /** How many rows a correction changed, and the imports that they are in. */
  public record Corrected(int changed, Set<Integer> imports) {}

  private final Store store;
  private final Inbox inbox;
  private final Corrections corrections;
  private final Forecast forecast;
  private final ResultFiles files;

  public Api(
      Store store, Inbox inbox, Corrections corrections, Forecast forecast, ResultFiles files) {
    this.store = store;
    this.inbox = inbox;
    this.corrections = corrections;
    this.forecast = forecast;
    this.files = files;
  }

  /** Moves an upload into the inbox, and answers once it has been checked and has an import. */
  public Object upload(Exchange exchange) throws IOException, InterruptedException {
    Call call = Call.of(exchange).status(202);
    String given = call.header(IntakeSteps.CORRELATION_ID);
    String correlationId =
        IntakeSteps.isUsableCorrelationId(given) ? given : UUID.randomUUID().toString();
    call.response().putHeader(IntakeSteps.CORRELATION_ID, correlationId);
    Path spooled = files.folders().scratch().resolve(call.header(UploadSpool.FILE_HEADER));
    Future<Receipt> receipt = inbox.receive(spooled, call.text("name"), correlationId);
    String message = "The file is in the inbox.";
    try {
      List<Integer> imports = receipt.get(READING_TIME.toSeconds(), TimeUnit.SECONDS).imports();
      if (!imports.isEmpty()) {
        call.response().putHeader("Location", "/imports/" + imports.get(0));
        return view(store.imports().get(imports.get(0)), store.pauses().current());
      }
    } catch (ExecutionException | TimeoutException e) {
      Optional<Problem> refusal = Problem.behind(e).filter(Problem::refusesFile);
      if (refusal.isPresent()) {
        throw refusal.get();
      }
      message += " It will be listed once it can be read and recorded.";
    }
    call.response().putHeader("Location", "/imports");
    return new Waiting(call.text("name"), "waiting", message);
  }

  public List<ImportView> list(Exchange exchange) {
    Call call = Call.of(exchange);
    Optional<Pause> pause = store.pauses().current();
    return store
        .imports()
        .newest(Math.min(10 * PAGE, call.number("limit", PAGE)), call.number("offset", 0))
        .stream()
        .map(each -> view(each, pause))
        .toList();
  }

  public ImportView show(Exchange exchange) {
    return view(store.imports().get(Call.of(exchange).importId()), store.pauses().current());
  }

  public Corrected correct(Exchange exchange) throws IOException {
    Call call = Call.of(exchange).status(202);
    JsonNode body =
        new ObjectMapper()
            .readTree(Objects.toString(exchange.getMessage().getBody(String.class), ""));
    if (!body.path("line").canConvertToInt() || !body.path("film").isTextual()) {
      throw Problem.usage("Send application/json such as {\"line\": 2, \"film\": \"tt0113277\"}.");
    }
    Requeue.Effect effect =
        corrections.fix(call.importId(), body.path("line").asInt(), body.path("film").asText());
    call.response().putHeader("Location", "/imports/" + call.importId());
    return new Corrected(effect.rows(), effect.imports());
  }

  public void download(Exchange exchange) throws IOException {
    Call call = Call.of(exchange);
    Import of = store.imports().get(call.importId());
    switch (call.text("sheet")) {
      case "result" -> send(call, Sheet.result(of, store.entries()), files.result(of));
      case "misses" -> send(call, Sheet.misses(of, store.entries()), files.misses(of));
      default -> throw new Problem(Problem.Cause.UNKNOWN, "An import has a result and misses.");
    }
  }

  /** Sends the rows as they stand now. They go through a file, so a slow client holds no thread. */
  private void send(Call call, Sheet sheet, Path namesake) throws IOException {
    Path file = files.folders().scratch().resolve("download-" + UUID.randomUUID()).toAbsolutePath();
    try (OutputStream out = Files.newOutputStream(file)) {
      Export.CSV.write(sheet, out);
    } catch (IOException | RuntimeException e) {
      Files.deleteIfExists(file);
      throw e;
    }
    String name = namesake.getFileName().toString();
    call.response()
        .putHeader("Content-Type", "text/csv; charset=utf-8")
        .putHeader(
            "Content-Disposition",
            "attachment; filename=\"%s\"; filename*=UTF-8''%s"
                .formatted(
                    name.replaceAll("[^\\w. -]", "_"),
                    URLEncoder.encode(name, UTF_8).replace("+", "%20")))
        .sendFile(file.toString())
        .onComplete(sent -> FileUtils.deleteQuietly(file.toFile()));
  }

  private ImportView view(Import of, Optional<Pause> pause) {
    return ImportView.of(of, forecast.finish(of, pause));
  }
}
