package cineload.web;

import static java.util.stream.Collectors.joining;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.problem.Problem;
import io.vertx.core.Handler;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * The HTTP server. It outlives the routes, so that editing them drops no connection: a request for
 * one of the user's platform-http routes waits for the moment that the swap takes.
 */
public final class Server implements AutoCloseable {
  private static final int LARGEST_FORM = 64 * 1024;
  private static final int WORKERS = 64;
  private static final int IDLE_SECONDS = 120;

  private final String host;
  private final int port;
  private final Vertx vertx;
  private final Router usersRoutes;
  private final HttpServer server;
  private volatile boolean serving;

  /** Opens no port yet. */
  public Server(Settings settings, Endpoints endpoints, HttpErrors errors) {
    host = settings.text(Setting.CINELOAD_HTTP_HOST);
    port = settings.number(Setting.CINELOAD_HTTP_PORT);
    Guard guard = Guard.of(settings);
    vertx =
        Vertx.vertx(
            new VertxOptions()
                .setWorkerPoolSize(WORKERS)
                .setMaxWorkerExecuteTime(TimeUnit.HOURS.toNanos(1))
                .setUseDaemonThread(true)
                .setFileSystemOptions(new FileSystemOptions().setClassPathResolvingEnabled(false)));
    usersRoutes = Router.router(vertx);
    Router front = Router.router(vertx);
    front.route().handler(guard).failureHandler(errors);
    endpoints.addTo(front, vertx);
    front.route().handler(this::whenServing);
    front.route("/*").subRouter(usersRoutes);
    front.errorHandler(400, call -> HttpErrors.send(call, 400));
    List.of(404, 405).forEach(status -> front.errorHandler(status, call -> refuse(call, front)));
    HttpServerOptions options =
        new HttpServerOptions().setHttp2ClearTextEnabled(false).setIdleTimeout(IDLE_SECONDS);
    server = vertx.createHttpServer(options).requestHandler(front);
  }

  /** Reads a form or another small body. */
  public static Handler<RoutingContext> smallBody() {
    BodyHandler forms = BodyHandler.create(false).setBodyLimit(LARGEST_FORM);
    return call -> {
      call.request().resume();
      forms.handle(call);
    };
  }

  /** Answers 405 if a route has this path with another method, and 404 otherwise. */
  private void refuse(RoutingContext call, Router front) {
    String allowed =
        Stream.concat(front.getRoutes().stream(), usersRoutes.getRoutes().stream())
            .filter(route -> route.methods() != null && route.getPath() != null)
            .filter(
                route ->
                    call.normalizedPath()
                        .matches(
                            Pattern.quote(route.getPath()).replaceAll(":\\w+", "\\\\E[^/]+\\\\Q")
                                + "/?"))
            .flatMap(route -> route.methods().stream().map(HttpMethod::name))
            .distinct()
            .sorted()
            .collect(joining(", "));
    if (!allowed.isEmpty()) {
      call.response().putHeader("Allow", allowed);
    }
    HttpErrors.send(call, allowed.isEmpty() ? 404 : 405);
  }

  private void whenServing(RoutingContext call) {
    if (serving) {
      call.next();
    } else {
      call.request().pause();
      vertx.setTimer(20, timer -> whenServing(call));
    }
  }

  public void listen() {
    try {
      server.listen(port, host).toCompletionStage().toCompletableFuture().join();
    } catch (CompletionException e) {
      throw Problem.usage(
          "Cannot listen on %s port %d: %s. If another cineload or some other program has that port, set CINELOAD_HTTP_PORT to a free one."
              .formatted(host, port, ExceptionUtils.getRootCause(e).getMessage()));
    }
  }

  public void setServing(boolean serving) {
    this.serving = serving;
  }

  public URI address() {
    String name = host.contains(":") ? "[" + StringUtils.strip(host, "[]") + "]" : host;
    return URI.create("http://" + name + ":" + server.actualPort() + "/");
  }

  public Vertx vertx() {
    return vertx;
  }

  public Router usersRoutes() {
    return usersRoutes;
  }

  @Override
  public void close() {
    vertx.close().toCompletionStage().toCompletableFuture().join();
  }
}
