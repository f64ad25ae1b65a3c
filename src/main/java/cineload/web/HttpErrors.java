package cineload.web;

import static java.util.Objects.requireNonNull;

import cineload.config.Secrets;
import cineload.problem.Problem;
import com.fasterxml.jackson.core.JacksonException;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.RoutingContext;
import org.apache.camel.Exchange;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers failed requests, known to routes as "httpErrors". */
public final class HttpErrors {
  private static final Logger LOG = LoggerFactory.getLogger(HttpErrors.class);

  /** The model of the error page. */
  public record ErrorPage(int status, String error) {}

  private final Html html;
  private final Secrets secrets;

  public HttpErrors(Html html, Secrets secrets) {
    this.html = html;
    this.secrets = secrets;
  }

  /** The body for a route that failed: a page for a browser that navigates, else JSON. */
  public String answer(Exchange exchange) {
    Throwable failure =
        requireNonNull(exchange.getProperty(Exchange.EXCEPTION_CAUGHT, Throwable.class));
    int status = Problem.behind(failure).map(HttpErrors::status).orElse(500);
    String error = secrets.hide(Problem.describe(failure));
    if (ExceptionUtils.indexOfType(failure, JacksonException.class) >= 0 && status == 500) {
      status = 400;
      error = "Send valid JSON, with Content-Type: application/json.";
    } else if (status == 500) {
      LOG.error("A request failed.", failure);
    }
    Call call = Call.of(exchange).status(status);
    if (call.header("Accept").startsWith("text/html")) {
      return html.page(call, "error", "Error", new ErrorPage(status, error));
    }
    call.contentType("application/json");
    return json(status, error);
  }

  private static int status(Problem problem) {
    return switch (problem.kind()) {
      case BAD_FILE, NO_LIST, REJECTED -> 422;
      case USAGE -> 400;
      case UNKNOWN -> 404;
      case DATABASE -> 503;
    };
  }

  static void send(RoutingContext call, int status) {
    send(call, status, HttpResponseStatus.valueOf(status).reasonPhrase() + ".");
  }

  /** Answers a request that no route will see. What is left of its body is thrown away. */
  static void send(RoutingContext call, int status, String error) {
    if (!call.response().ended() && !call.response().closed()) {
      call.response()
          .setStatusCode(status)
          .putHeader("Content-Type", "application/json; charset=utf-8")
          .end(json(status, error));
      call.request().resume();
    }
  }

  private static String json(int status, String error) {
    return new JsonObject().put("status", status).put("error", error).encode();
  }
}
