package cineload.web;

import io.vertx.core.Handler;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Route;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.util.function.Function;

/** cineload's own pages and API, by path. docs/http.md describes them. */
public record Endpoints(Api api, Site site, Health health, Metrics metrics, UploadSpool uploads) {
  /** Answers a call, on a thread that may wait for the database. */
  @FunctionalInterface
  interface Action {
    void answer(Call call) throws IOException;
  }

  void addTo(Router router) {
    Function<String, Route> get = path -> router.get(path).method(HttpMethod.HEAD);
    Function<String, Route> post = router::post;

    // Health waits for no thread, so that it answers however busy they are.
    get.apply("/health/live").handler(context -> health.live(new Call(context)));
    get.apply("/health/ready").handler(context -> health.ready(new Call(context)));
    get.apply("/metrics").handler(blocking(metrics::scrape));
    get.apply("/imports").handler(blocking(api::list));
    post.apply("/imports").handler(uploads);
    get.apply("/imports/:id").handler(blocking(api::show));
    get.apply("/imports/:id/result").handler(blocking(api::result));
    get.apply("/imports/:id/misses").handler(blocking(api::misses));
    get.apply("/imports/:id/corrections").handler(blocking(api::corrections));
    post.apply("/imports/:id/corrections")
        .handler(Server.smallBody())
        .handler(blocking(api::correct));
    get.apply("/").handler(blocking(site::dashboard));
    get.apply("/review/:id").handler(blocking(site::review));
    post.apply("/review/:id").handler(Server.smallBody()).handler(blocking(site::correct));
    get.apply("/catalogue").handler(blocking(site::catalogue));
    get.apply("/assets/:file").handler(blocking(site::asset));
  }

  static Handler<RoutingContext> blocking(Action action) {
    return context ->
        context
            .vertx()
            .executeBlocking(
                () -> {
                  action.answer(new Call(context));
                  return true;
                },
                false)
            .onFailure(context::fail);
  }
}
