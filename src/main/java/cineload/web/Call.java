package cineload.web;

import cineload.problem.Problem;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.util.Objects;
import org.apache.camel.Exchange;
import org.apache.camel.component.platform.http.vertx.HttpMessage;

/**
 * An HTTP request in a route. Values are read from the request itself, since Camel mixes headers,
 * query and path; and the message's headers are dropped, since Camel would send them all back.
 */
final class Call {
  private static final String PROPERTY = "call";

  private final Exchange exchange;
  private final HttpServerRequest request;

  private Call(Exchange exchange) {
    this.exchange = exchange;
    request = ((HttpMessage) exchange.getMessage()).getRequest();
    exchange.getMessage().getHeaders().clear();
    exchange.setProperty(PROPERTY, this);
  }

  static Call of(Exchange exchange) {
    return exchange.getProperty(PROPERTY) instanceof Call call ? call : new Call(exchange);
  }

  /** A value from the path, the query or a form; empty if there is none. */
  String text(String name) {
    return request.getParam(name, "");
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
    return Objects.toString(request.getHeader(name), "");
  }

  Call status(int code) {
    exchange.getMessage().setHeader(Exchange.HTTP_RESPONSE_CODE, code);
    return this;
  }

  Call contentType(String type) {
    exchange.getMessage().setHeader(Exchange.CONTENT_TYPE, type + "; charset=utf-8");
    return this;
  }

  HttpServerResponse response() {
    return request.response();
  }
}
