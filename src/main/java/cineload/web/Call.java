package cineload.web;

import cineload.problem.Problem;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.util.Objects;
import org.apache.commons.io.function.Uncheck;

/** An HTTP request, and the ways to answer it. */
record Call(RoutingContext context) {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** A value from the path, the query or a form; empty if there is none. */
  String text(String name) {
    return context.request().getParam(name, "");
  }

  int number(String name, int otherwise) {
    String text = text(name);
    if (!text.matches("\\d{0,9}")) {
      throw Problem.usage("\"" + name + "\" must be a whole number.");
    }
    return text.isEmpty() ? otherwise : Integer.parseInt(text);
  }

  /** The import that the path names. */
  int importId() {
    if (!text("id").matches("\\d{1,9}")) {
      throw new Problem(Problem.Cause.UNKNOWN, "There is no such import.");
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

  void json(int status, Object value) {
    send(status, "application/json", Uncheck.apply(JSON::writeValueAsString, value));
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
