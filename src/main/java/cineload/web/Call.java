package cineload.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.config.Folders;
import cineload.library.FilmQuery;
import cineload.problem.Problem;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SequenceWriter;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.EnumUtils;

/** An HTTP request, and the ways to answer it. */
record Call(RoutingContext context) {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** A value from the path, the query or a form; empty if there is none. */
  String text(String name) {
    return context.request().getParam(name, "");
  }

  List<String> texts(String name) {
    return context.request().params().getAll(name);
  }

  int number(String name, int otherwise) {
    String text = text(name);
    if (!text.matches("\\d{0,9}")) {
      throw Problem.usage("\"" + name + "\" must be a whole number.");
    }
    return text.isEmpty() ? otherwise : Integer.parseInt(text);
  }

  /** Reads the catalogue's filters from the URL. Any other parameter is refused unless named. */
  FilmQuery filters(String... others) {
    return FilmQuery.of(
        context.queryParams().entries().stream()
            .filter(each -> !List.of(others).contains(each.getKey()))
            .map(each -> Map.entry(each.getKey(), each.getValue()))
            .toList());
  }

  /** Has the browser save the answer under this name. */
  void saveAs(String name) {
    response()
        .putHeader(
            "Content-Disposition",
            "attachment; filename=\"%s\"; filename*=UTF-8''%s"
                .formatted(
                    name.replaceAll("[^\\w. -]", "_"),
                    URLEncoder.encode(name, UTF_8).replace("+", "%20")));
  }

  /** Reads an enum constant by name, ignoring case. Returns the default if none matches. */
  <E extends Enum<E>> E choice(String name, E otherwise) {
    return EnumUtils.getEnumIgnoreCase(otherwise.getDeclaringClass(), text(name), otherwise);
  }

  /** The id in the path. */
  int id() {
    if (!text("id").matches("\\d{1,9}")) {
      throw new Problem(Problem.Cause.UNKNOWN, "There is nothing with that id.");
    }
    return number("id", 0);
  }

  String header(String name) {
    return Objects.toString(context.request().getHeader(name), "");
  }

  JsonNode jsonBody() {
    try {
      return JSON.readTree(Objects.toString(context.body().asString(), ""));
    } catch (JsonProcessingException e) {
      throw Problem.usage("Send valid JSON, with Content-Type: application/json.");
    }
  }

  HttpServerResponse response() {
    return context.response();
  }

  boolean wantsPage() {
    return header("Accept").startsWith("text/html");
  }

  void page(String template, String title, Object model) {
    send(200, "text/html", Html.page(template, title, model));
  }

  void redirect(String path) {
    response().putHeader("Location", path);
    send(303, "text/plain", "");
  }

  void json(int status, Object value) {
    send(status, "application/json", Uncheck.apply(JSON::writeValueAsString, value));
  }

  /** Sends a list that may be too large for the memory. */
  void jsonList(Folders folders, Stream<?> values) throws IOException {
    stream(
        "application/json",
        folders,
        out -> {
          try (SequenceWriter list = JSON.writer().writeValuesAsArray(out)) {
            values.forEach(value -> Uncheck.apply(list::write, value));
          }
        });
  }

  /** Sends a long answer. It goes through a file, so a slow client holds no thread. */
  void stream(String type, Folders folders, IOConsumer<OutputStream> writer) throws IOException {
    Path file = folders.scratch().resolve("download-" + UUID.randomUUID()).toAbsolutePath();
    try (OutputStream out = Files.newOutputStream(file)) {
      writer.accept(out);
    } catch (IOException | RuntimeException e) {
      Files.deleteIfExists(file);
      response().headers().remove("Content-Disposition");
      throw e;
    }
    response()
        .putHeader("Content-Type", type + "; charset=utf-8")
        .sendFile(file.toString())
        .onComplete(sent -> FileUtils.deleteQuietly(file.toFile()));
  }

  void send(int status, String type, String text) {
    if (!response().ended() && !response().closed()) {
      Buffer body = Buffer.buffer(text);
      response()
          .setStatusCode(status)
          .putHeader("Content-Type", type + "; charset=utf-8")
          .putHeader("Content-Length", Integer.toString(body.length()))
          .end(body);
    }
  }
}
