package cineload.web;

import cineload.config.Settings;
import io.vertx.core.Handler;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;

/** cineload's own pages and API, by path. docs/http.md describes them. */
public record Endpoints(
    ImportsApi imports,
    RowsApi rows,
    FilmsApi films,
    Uploads uploads,
    ImportsPage site,
    Setup setup,
    LibraryPages library,
    ReviewPages review,
    Health health,
    Metrics metrics,
    Settings settings) {

  /** Answers a call, on a thread that may wait for the database. */
  @FunctionalInterface
  interface Action {
    void answer(Call call) throws IOException;
  }

  /**
   * How many requests may read the database at once. Each may hold a chunk of large rows, so the
   * others wait their turn.
   */
  private static final int READERS = 4;

  void addTo(Router router, Vertx vertx) {
    WorkerExecutor readers =
        vertx.createSharedWorkerExecutor("readers", READERS, 1, TimeUnit.HOURS);
    BiConsumer<String, Action> get =
        (path, action) ->
            router
                .get(path)
                .method(HttpMethod.HEAD)
                .handler(
                    context ->
                        readers
                            .executeBlocking(task(action, context), false)
                            .onFailure(context::fail));
    BiConsumer<String, Action> post =
        (path, action) -> router.post(path).handler(Server.smallBody()).handler(blocking(action));
    BiConsumer<String, Action> delete =
        (path, action) -> router.delete(path).handler(blocking(action));
    // Health waits for no thread, so that it answers however busy they are.
    router
        .get("/health/live")
        .method(HttpMethod.HEAD)
        .handler(context -> health.live(new Call(context)));
    router
        .get("/health/ready")
        .method(HttpMethod.HEAD)
        .handler(context -> health.ready(new Call(context)));
    router.get("/metrics").method(HttpMethod.HEAD).handler(blocking(metrics::scrape));

    router.post("/imports").handler(new UploadSpool(settings, uploads::load));
    router.post("/previews").handler(new UploadSpool(settings, uploads::preview));
    get.accept("/imports", imports::list);
    get.accept("/imports/:id", imports::show);
    get.accept("/imports/:id/result", imports::result);
    get.accept("/imports/:id/misses", imports::misses);
    get.accept("/imports/:id/changes", imports::changes);
    get.accept("/imports/:id/loss", imports::loss);
    delete.accept("/imports/:id", imports::forget);
    get.accept("/refusals", imports::refused);
    delete.accept("/refusals/:id", imports::dismiss);

    get.accept("/imports/:id/rows", rows::list);
    get.accept("/imports/:id/rows/:line", rows::explain);
    get.accept("/imports/:id/corrections", rows::corrections);
    post.accept("/imports/:id/corrections", rows::correct);
    delete.accept("/imports/:id/corrections/:line", rows::takeBackRow);
    post.accept("/undo", rows::takeBack);
    get.accept("/search", rows::search);
    get.accept("/films", films::list);
    get.accept("/films/:id", films::show);
    get.accept("/export", films::export);
    get.accept(RadarrAddress.PATH, films::radarr);
    get.accept(
        RadarrAddress.PATH + "/address",
        call -> films.radarrAddress(call, RadarrAddress.of(settings)));

    get.accept("/", site::dashboard);
    get.accept("/forget/:id", site::askToForget);
    post.accept("/forget/:id", site::forget);
    post.accept("/options/:id", site::changeOptions);
    post.accept("/dismiss/:id", site::dismiss);
    router.get("/setup/index").method(HttpMethod.HEAD).handler(blocking(setup::askToBuildIndex));
    post.accept("/setup/index", setup::buildIndex);
    post.accept("/setup/key", setup::saveKey);
    post.accept("/setup/details", setup::fetchDetails);
    get.accept("/catalogue", library::catalogue);
    get.accept("/catalogue/:id", library::film);
    get.accept("/person", library::person);
    get.accept("/statistics", library::statistics);
    get.accept("/years/:year", library::year);
    router.get("/assets/:file").method(HttpMethod.HEAD).handler(blocking(site::asset));
    get.accept("/review/:id", review::show);
    post.accept("/review/:id", review::correct);
    post.accept("/review/:id/bulk", review::correctMany);
    post.accept("/review/:id/undo", review::takeBack);
    get.accept("/review/:id/lines/:line", review::explain);
  }

  static Handler<RoutingContext> blocking(Action action) {
    return context ->
        context.vertx().executeBlocking(task(action, context), false).onFailure(context::fail);
  }

  private static Callable<Boolean> task(Action action, RoutingContext context) {
    return () -> {
      action.answer(new Call(context));
      return true;
    };
  }
}
