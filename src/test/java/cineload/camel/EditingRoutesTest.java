package cineload.camel;

import static cineload.fixture.Sandbox.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.config.Settings;
import cineload.fixture.Client;
import cineload.fixture.FakeOmdb;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import io.vertx.core.http.HttpServer;
import io.vertx.core.json.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditingRoutesTest {
  private static final String FILMS = "routes/films.camel.yaml";

  @AutoClose private final Sandbox box = new Sandbox();

  private static String filmRoute(String step) {
    return """
    - route:
        id: film
        from:
          uri: direct:film
          steps:
            - %s
            - to: direct:store
    """
        .formatted(step);
  }

  @Test
  void theJarKnowsEveryRouteFileAndInitWritesThemOut() throws Exception {
    assertThat(Path.of("routes").toFile().list((folder, name) -> name.endsWith(".yaml")))
        .allMatch(name -> RouteFiles.CORE.contains(name) || RouteFiles.EDITABLE.contains(name));
    box.write(FILMS, filmRoute("log: mine"));
    box.run(0, "init");
    assertThat(Sandbox.read(box.folder.resolve(FILMS))).contains("mine");
    assertThat(box.folder.resolve("routes/optional/pages.camel.yaml")).exists();
    assertThat(box.folder.resolve(Settings.FILE)).exists();
    assertThat(box.folder.resolve("routes").toFile().list())
        .containsAll(RouteFiles.EDITABLE)
        .doesNotContainAnyElementsOf(RouteFiles.CORE);
    box.run(0, "init", "--all");
    assertThat(RouteFiles.CORE)
        .allMatch(name -> Files.exists(box.folder.resolve("routes").resolve(name)));
    box.run(0, "check");
    assertThat(box.data).doesNotExist();
  }

  @Test
  void theRatingRecipeSkipsFilmsWhoseAnswersAreKept() throws Exception {
    box.write(FILMS, Sandbox.fromDocs("routes.md", "Keep only films above a rating"));
    box.run(0, "load", box.write("a.txt", "Heat (1995)\nCrash (2004)\nFargo (1996)\n"));
    assertThat(box.result(1, "omdb_status")).containsExactly("loaded", "skipped", "skipped");
    assertThat(box.count("movie")).isEqualTo(1);
    Files.delete(box.folder.resolve(FILMS));
    box.run(0, "retry", "--failed");
    assertThat(box.result(1, "omdb_status")).containsOnly("loaded");
    assertThat(box.omdb.requests()).isEqualTo(3);
  }

  @Test
  void theJsonLinesRecipeGetsEachFilmEvenIfItsFileWasBlockedAtFirst() throws Exception {
    box.write(FILMS, Sandbox.fromDocs("routes.md", "Also append each film to a JSON Lines file"));
    Path lines = Files.createDirectories(box.data.resolve("films.jsonl"));
    assertThat(box.run(0, "load", box.write("a.csv", Sandbox.films(1, 100) + "Amélie\n")))
        .contains("101 failed", "films.jsonl");
    Files.delete(lines);
    assertThat(box.run(0, "retry", "--failed")).contains("101 loaded");
    assertThat(
            Files.readAllLines(lines).stream().map(line -> new JsonObject(line).getString("title")))
        .hasSize(101)
        .contains("Amélie");
    assertThat(box.omdb.repeats()).isZero();
  }

  @Test
  void theWebhookRecipeIsCalledAndItsFailureBlocksNothing() throws Exception {
    List<JsonObject> calls = new CopyOnWriteArrayList<>();
    HttpServer hook =
        FakeOmdb.listen(
            FakeOmdb.VERTX
                .createHttpServer()
                .requestHandler(
                    request ->
                        request.bodyHandler(
                            body -> {
                              calls.add(body.toJsonObject());
                              request.response().setStatusCode(calls.size() == 1 ? 200 : 500).end();
                            })));
    box.write(Settings.FILE, "webhook.url=http://127.0.0.1:" + hook.actualPort() + "/done");
    box.write(
        "routes/finished.camel.yaml",
        Sandbox.fromDocs("routes.md", "Call a webhook when an import ends"));
    assertThat(box.run(0, "load", box.write("a.txt", "Heat\nZzz\n"))).doesNotContain("WARN");
    assertThat(calls)
        .singleElement()
        .extracting(
            c -> List.of(c.getString("state"), c.getInteger("loaded"), c.getInteger("notFound")))
        .isEqualTo(List.of("finished", 1, 1));
    assertThat(box.run(0, "load", box.write("b.txt", "Heat"))).contains("Gave up");
    assertThat(calls).hasSize(5);
    hook.close();
  }

  @Test
  void aStepThatThrowsFailsTheRowWithTheCause() throws Exception {
    box.write(FILMS, filmRoute("log: \"${body.noSuchField}\""));
    assertThat(box.run(0, "load", box.write("a.txt", "Heat\nAlien"))).containsOnlyOnce("WARN");
    assertThat(box.result(1, "omdb_status")).containsOnly("failed");
    assertThat(box.result(1, "omdb_reason").get(0)).contains("noSuchField");
  }

  @Test
  void aStepThatFailsAfterTheFilmWasStoredLeavesItLoaded() throws Exception {
    box.write(
        FILMS,
        "- from: {uri: 'direct:film', steps: [to: 'direct:store', to: 'direct:store', log: 'after"
            + " ${body.title}', log: '${body.nothing}']}");
    assertThat(box.run(0, "load", box.write("a.txt", "Heat (1995)")))
        .contains("after Heat", "1 loaded")
        .containsOnlyOnce("WARN");
  }

  @Test
  void aStepThatFailsInTheDeadLetterChannelLeavesTheVerdict() throws Exception {
    box.write(
        "routes/misses.camel.yaml",
        RouteFiles.shipped("misses.camel.yaml")
            .replace("- to: direct:store", "- log: '${body.nothing}'\n        - to: direct:store"));
    box.run(0, "load", box.write("a.txt", "Zzz"));
    assertThat(box.result(1, "omdb_status")).containsExactly("not_found");
  }

  @ParameterizedTest
  @ValueSource(strings = {"stop: {}", "log: '${body.nothing}'"})
  void aNotificationThatBreaksOffStillEndsTheImport(String step) throws Exception {
    box.write(
        "routes/finished.camel.yaml",
        "- from: {uri: 'direct:import-finished', steps: [log: called, " + step + "]}");
    assertThat(box.run(0, "load", box.write("a.txt", "Heat"))).containsOnlyOnce("INFO  called");
  }

  @Test
  void aRefreshDoesNotPayAgainWhileADestinationIsDown() throws Exception {
    box.run(0, "load", box.write("a.txt", "Heat (1995)"));
    box.write(
        FILMS,
        filmRoute("throwException: {exceptionType: java.net.ConnectException, message: down}"));
    assertThat(box.run(0, "refresh")).contains("Refreshed 0 of 1");
    assertThat(box.omdb.requests()).isEqualTo(2);
  }

  @Test
  void anEditReplacesAStepThatHangs() throws Exception {
    box.env.put("OMDB_TIMEOUT_SECONDS", "2");
    box.write(FILMS, filmRoute("delay: {constant: 600000, asyncDelayed: false}"));
    Running watch = box.watch();
    box.drop("a.txt", "Heat");
    eventually(() -> assertThat(box.omdb.requests()).isPositive());
    Files.delete(box.folder.resolve(FILMS));
    eventually(() -> assertThat(box.names("done")).containsExactly("a.txt"));
    assertThat(box.result(1, "omdb_status")).as(watch.output()).containsExactly("loaded");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          to: direct:stor                      | line 6: no route consumes direct:stor
          to: direct:film                      | line 6: direct:film leads back
          to: nosuch:thing                     | line 6: there is no component "nosuch"
          bean: {ref: nobody}                  | line 6: there is no bean "nobody"
          to: "{{no.such.property}}"           | line 6
          tooo: direct:store                   | line 6
          log: "unclosed                       | line
          bean: {ref: pages, method: nothing}  | nothing
          to: "file:x?noSuchOption=1"          | noSuchOption
          setBody: {simple: "${oops"}          | expected symbol
          """)
  void checkNamesTheFileAndTheMistake(String step, String mistake) throws Exception {
    box.write(FILMS, filmRoute(step));
    assertThat(box.run(2, "check"))
        .startsWith("films.camel.yaml, line ")
        .contains(mistake)
        .hasLineCount(1);
  }

  @Test
  void checkCoversTheSettingsAndTheNeededRoutes() throws Exception {
    box.env.put("CINELOAD_REFRESH_CRON", "every night");
    assertThat(box.run(2, "check")).contains("CINELOAD_REFRESH_CRON");
    box.env.remove("CINELOAD_REFRESH_CRON");
    box.write("routes/mine.yaml", "");
    assertThat(box.run(2, "check")).contains("mine.yaml would not be read");
    Files.delete(box.folder.resolve("routes/mine.yaml"));
    box.write(
        "routes/inbox.camel.yaml",
        RouteFiles.shipped("inbox.camel.yaml").replace("id: inbox", "id: other"));
    assertThat(box.run(2, "check")).contains("\"inbox\" is needed");
  }

  @Test
  void editsApplyWhileLoadingAndABrokenOneIsTurnedDown() throws Exception {
    box.env.put("OMDB_RATE", "50");
    Running watch = box.watch();
    Client client = new Client(watch.address());
    box.drop("a.csv", Sandbox.films(1, 5000));
    box.write(FILMS, filmRoute("log: first ${body.title}"));
    eventually(() -> assertThat(watch.output()).contains("first Film"));

    box.write(FILMS, filmRoute("to: direct:nowhere"));
    watch.awaitOutput("films.camel.yaml, line 6: no route consumes direct:nowhere");
    int before = StringUtils.countMatches(watch.output(), "first Film");
    eventually(
        () ->
            assertThat(StringUtils.countMatches(watch.output(), "first Film"))
                .isGreaterThan(before));

    box.write("routes/mine.camel.yaml", "- from: {uri: 'direct:nowhere', steps: [{log: second}]}");
    List<Integer> statuses = new ArrayList<>();
    eventually(
        () -> {
          statuses.add(client.get("/health/live").statusCode());
          assertThat(watch.output()).contains("second");
        });
    assertThat(statuses).containsOnly(200);

    Files.delete(box.folder.resolve(FILMS));
    eventually(
        () -> assertThat(StringUtils.countMatches(watch.output(), "Routes reloaded")).isEqualTo(3));
    watch.stop();
    assertThat(box.count("movie")).isEqualTo(box.omdb.requests());
  }
}
