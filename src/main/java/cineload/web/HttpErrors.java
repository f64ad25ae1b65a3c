package cineload.web;

import cineload.config.Secrets;
import cineload.problem.Problem;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.Handler;
import io.vertx.ext.web.RoutingContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers failed requests: with a page for a browser that navigates, else with JSON. */
public record HttpErrors(Secrets secrets) implements Handler<RoutingContext> {
  private static final Logger LOG = LoggerFactory.getLogger(HttpErrors.class);

  /** The body of a JSON error, and the model of the error page. */
  public record Failure(int status, String error) {}

  @Override
  public void handle(RoutingContext context) {
    Throwable failure = context.failure();
    if (failure == null || context.statusCode() != 500) {
      send(context, context.statusCode());
      return;
    }
    int status = Problem.behind(failure).map(HttpErrors::status).orElse(500);
    if (status == 500) {
      LOG.error("A request failed.", failure);
    }
    send(context, status, secrets.hide(Problem.describe(failure)));
  }

  private static int status(Problem problem) {
    return switch (problem.kind()) {
      case BAD_FILE, NO_LIST, REJECTED -> 422;
      case USAGE -> 400;
      case UNKNOWN -> 404;
      case DATABASE, BUSY -> 503;
    };
  }

  static void send(RoutingContext context, int status) {
    send(context, status, HttpResponseStatus.valueOf(status).reasonPhrase() + ".");
  }

  /** What is left of the request's body is thrown away. */
  static void send(RoutingContext context, int status, String error) {
    Call call = new Call(context);
    Failure failure = new Failure(status, error);
    if (call.wantsPage()) {
      call.send(status, "text/html", Html.page("error", "Error", failure));
    } else {
      call.json(status, failure);
    }
    context.request().resume();
  }
}
