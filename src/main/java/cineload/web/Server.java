package cineload.web;

import cineload.config.Setting;
import cineload.config.Settings;
import cineload.problem.Problem;
import io.vertx.core.Handler;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.apache.camel.component.platform.http.vertx.VertxPlatformHttpRouter;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * The HTTP server that platform-http routes attach to. It outlives them, so that editing routes
 * drops no connection: requests wait for the moment that the swap takes.
 */
public final class Server implements AutoCloseable {
  private static final int LARGEST_FORM = 64 * 1024;
  private static final int WORKERS = 64;
  private static final int IDLE_SECONDS = 120;

  private final String host;
  private final int port;
  private final Vertx vertx;
  private final Router routes;
  private final HttpServer server;
  private volatile boolean serving;

  /** Opens no port yet. */
  public Server(Settings settings) {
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
    routes = Router.router(vertx);
    Router front = Router.router(vertx);
    front.route().handler(guard);
    front.post("/imports").handler(new UploadSpool(settings));
    front.route().handler(this::whenServing);
    front.route("/*").subRouter(routes);
    for (int status : List.of(400, 404, 405, 413, 500)) {
      front.errorHandler(status, call -> HttpErrors.send(call, status));
    }
    HttpServerOptions options =
        new HttpServerOptions().setHttp2ClearTextEnabled(false).setIdleTimeout(IDLE_SECONDS);
    server = vertx.createHttpServer(options).requestHandler(front);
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
          ("Cannot listen on %s port %d: %s. If another cineload or some other program has that"
                  + " port, set CINELOAD_HTTP_PORT to a free one.")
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

  /** What camel-platform-http-vertx looks for in the registry. */
  public Map<String, Object> beans() {
    String name = VertxPlatformHttpRouter.PLATFORM_HTTP_ROUTER_NAME_ZERO;
    return Map.of(
        name,
        new VertxPlatformHttpRouter(null, vertx, routes, name) {
          @Override
          public Handler<RoutingContext> bodyHandler() {
            BodyHandler forms = BodyHandler.create(false).setBodyLimit(LARGEST_FORM);
            return call -> {
              call.request().resume();
              forms.handle(call);
            };
          }
        });
  }

  @Override
  public void close() {
    vertx.close().toCompletionStage().toCompletableFuture().join();
  }
}
