package cineload.pages;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.FakeOmdb;
import cineload.fixture.Sandbox;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WebPagesTest {
  @AutoClose private final Sandbox box = new Sandbox();
  private final List<HttpServerRequest> held = new ArrayList<>();
  private final List<String> paths = new CopyOnWriteArrayList<>();
  private final AtomicInteger open = new AtomicInteger();
  private final AtomicInteger mostOpen = new AtomicInteger();
  private final HttpServer site =
      FakeOmdb.listen(FakeOmdb.VERTX.createHttpServer().requestHandler(this::serve));
  private final String host = "127.0.0.1:" + site.actualPort();

  private void serve(HttpServerRequest request) {
    paths.add(request.path());
    HttpServerResponse response = request.response();
    switch (request.path()) {
      case "/moved" -> response.setStatusCode(302).putHeader("Location", "/films").end();
      case "/away" ->
          response
              .setStatusCode(302)
              .putHeader("Location", "http://localhost:" + site.actualPort() + "/secret")
              .end();
      case "/loop" -> response.setStatusCode(302).putHeader("Location", "/loop").end();
      case "/films" -> response.end(link("tt0113277") + link("tt0078748") + link("tt0113277"));
      case "/bare" -> response.end("<p>Nothing here</p>");
      case "/huge" -> response.end(link("tt0116282") + " ".repeat(5 << 20));
      case "/drip" -> FakeOmdb.VERTX.setPeriodic(200, timer -> drip(response, timer));
      case "/stall" -> response.setChunked(true).write("<p>");
      case "/three" -> answerOnceThreeWait(request);
      default -> response.setStatusCode(404).end(link("tt0116282"));
    }
  }

  private static void drip(HttpServerResponse response, long timer) {
    if (response.closed()) {
      FakeOmdb.VERTX.cancelTimer(timer);
    } else {
      (response.headWritten() ? response : response.setChunked(true)).write(" ");
    }
  }

  /** Pages fetched one after another would never be answered. */
  private void answerOnceThreeWait(HttpServerRequest request) {
    mostOpen.accumulateAndGet(open.incrementAndGet(), Math::max);
    held.add(request);
    if (held.size() == 3) {
      List<HttpServerRequest> three = List.copyOf(held);
      held.clear();
      FakeOmdb.VERTX.setTimer(
          300,
          timer -> {
            open.addAndGet(-3);
            three.forEach(
                each -> each.response().end(link(FakeOmdb.id(Integer.parseInt(each.query())))));
          });
    }
  }

  private static String link(String id) {
    return "<a href=\"https://www.imdb.com/title/" + id + "/\">A film</a>";
  }

  private String urls(String... pages) {
    return Stream.of(pages)
        .map(page -> "http://" + host + "/" + page)
        .collect(joining("\r\n", "# Mine\r\n", ""));
  }

  @BeforeEach
  void turnOn() throws IOException {
    box.write("routes/pages.camel.yaml", Sandbox.read(Path.of("routes/optional/pages.camel.yaml")));
  }

  @AfterEach
  void close() {
    site.close();
  }

  @Test
  void noHostIsFetchedByDefault() throws Exception {
    box.run(0, "load", box.write("a.urls", urls("films")));
    assertThat(box.result(1, "omdb_reason"))
        .singleElement()
        .asString()
        .contains("not in CINELOAD_PAGES_HOSTS");
    assertThat(paths).isEmpty();
  }

  @Test
  void pagesAreFetchedTogetherUpToTheLimitPerHost() throws Exception {
    box.env.put("CINELOAD_PAGES_HOSTS", "127.0.0.1");
    box.env.put("CINELOAD_PAGES_PER_HOST", "3");
    box.watch();
    box.drop("a.urls", urls("three?1", "three?2", "three?3", "three?4", "three?5", "three?6"));
    Sandbox.eventually(() -> assertThat(box.names("done")).containsExactly("a.urls"));
    box.assertLoaded(1, 1, 6);
    assertThat(mostOpen).hasValue(3);
  }

  @Test
  void eachRowRecordsItsPageAndEachBadPageIsADeadLetter() throws Exception {
    box.env.put("CINELOAD_PAGES_HOSTS", "example.org, " + host);
    box.env.put("CINELOAD_PAGES_TIMEOUT_SECONDS", "3");
    box.write(
        "a.urls",
        urls("moved", "away", "loop", "bare", "huge", "drip", "stall", "absent")
            + "\nfile:///list.html");
    assertThat(box.run(0, "load", "a.urls")).contains("10 rows: 2 loaded, 8 invalid");
    assertThat(box.result(1, "omdb_id")).startsWith("tt0113277", "tt0078748");
    assertThat(box.result(1, "page").get(1)).endsWith("/moved");
    assertThat(
            String.join(
                "\n", Sandbox.column(Sandbox.read(box.file("dead-letter", 1)), "omdb_reason")))
        .containsSubsequence(
            "not in CINELOAD_PAGES_HOSTS",
            "redirects",
            "no links",
            "4 MB",
            "timed out",
            "timed out",
            "404",
            "not a plain");
    assertThat(paths).doesNotContain("/secret");
  }
}
