package cineload.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.db.Sql;
import cineload.db.imports.Affected;
import cineload.db.imports.Entries;
import cineload.db.imports.Import;
import cineload.db.imports.Imports;
import cineload.db.queue.Corrections;
import cineload.db.queue.Noticeboard;
import cineload.db.queue.Pause;
import cineload.inbox.Inbox;
import cineload.intake.Receipt;
import cineload.intake.Submission;
import cineload.library.Corrector;
import cineload.problem.Problem;
import cineload.result.Export;
import cineload.result.Forecast;
import cineload.result.ImportView;
import cineload.result.ResultFiles;
import cineload.result.Sheet;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** The JSON API. */
public record Api(
    Imports imports,
    Entries entries,
    Corrections queued,
    Noticeboard board,
    Inbox inbox,
    Corrector corrector,
    Forecast forecast,
    ResultFiles files) {
  private static final int IMPORTS = 100;
  private static final Duration READING_TIME = Duration.ofSeconds(90);

  /** The answer to an upload that is safe on disk, but that has no import yet. */
  public record Waiting(String name, String state, String message) {}

  /** How many rows a correction is for, and the imports that they are in. */
  public record Corrected(int changed, Set<Integer> imports) {}

  /** A row's newest correction. */
  public record Correction(int line, String film, String state, @Nullable String reason) {}

  /** Moves an upload into the inbox. No thread waits while that checks it and begins its import. */
  void upload(Call call, Path spooled) throws IOException {
    String given = call.header(Submission.CORRELATION_ID);
    String correlationId = Submission.isUsable(given) ? given : UUID.randomUUID().toString();
    call.response().putHeader(Submission.CORRELATION_ID, correlationId);
    var unused =
        inbox
            .receive(spooled, call.text("name"), correlationId)
            .orTimeout(READING_TIME.toSeconds(), TimeUnit.SECONDS)
            .whenComplete(
                (receipt, failure) ->
                    Endpoints.blocking(any -> accept(call, receipt, failure))
                        .handle(call.context()));
  }

  private void accept(Call call, @Nullable Receipt receipt, @Nullable Throwable failure) {
    Optional<Problem> refusal = Problem.behind(failure).filter(Problem::refusesFile);
    if (refusal.isPresent()) {
      throw refusal.get();
    } else if (receipt == null || receipt.imports().isEmpty()) {
      call.response().putHeader("Location", "/imports");
      String later = receipt == null ? " It will be listed once it can be read and recorded." : "";
      call.json(
          202, new Waiting(call.text("name"), "waiting", "The file is in the inbox." + later));
    } else {
      call.response().putHeader("Location", "/imports/" + receipt.imports().get(0));
      call.json(202, view(imports.get(receipt.imports().get(0)), board.pause()));
    }
  }

  void list(Call call) {
    Optional<Pause> pause = board.pause();
    List<Import> newest =
        imports.newest(
            Math.min(10 * IMPORTS, call.number("limit", IMPORTS)), call.number("offset", 0));
    call.json(200, newest.stream().map(each -> view(each, pause)).toList());
  }

  void show(Call call) {
    call.json(200, view(imports.get(call.importId()), board.pause()));
  }

  void correct(Call call) {
    JsonNode body = call.jsonBody();
    if (!body.path("line").canConvertToInt() || !body.path("film").isTextual()) {
      throw Problem.usage("Send application/json such as {\"line\": 2, \"film\": \"tt0113277\"}.");
    }
    Affected affected =
        corrector.fix(call.importId(), body.path("line").asInt(), body.path("film").asText());
    call.response().putHeader("Location", "/imports/" + call.importId());
    call.json(202, new Corrected(affected.rows(), affected.imports()));
  }

  void corrections(Call call) {
    call.json(
        200,
        queued.standings(imports.get(call.importId()).id(), 0, Integer.MAX_VALUE).stream()
            .map(
                each ->
                    new Correction(each.line(), each.film(), Sql.word(each.state()), each.reason()))
            .toList());
  }

  void result(Call call) throws IOException {
    Import of = imports.get(call.importId());
    send(call, Sheet.result(of, entries), files.result(of));
  }

  void misses(Call call) throws IOException {
    Import of = imports.get(call.importId());
    send(call, Sheet.misses(of, entries), files.misses(of));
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
