package cineload.camel;

import static cineload.fixture.Sandbox.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.config.Settings;
import cineload.fixture.Client;
import cineload.fixture.Db;
import cineload.fixture.Destination;
import cineload.fixture.FakeOmdb;
import cineload.fixture.Programs;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import cineload.imports.Deliveries;
import cineload.problem.ProblemSubject;
import io.vertx.core.http.HttpServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What an operator hears of each kind of problem, through the recipe in docs/routes.md. */
class ProblemsTest {
  @AutoClose private final Sandbox box = new Sandbox();
  @AutoClose private final Destination alerts = new Destination();
  @AutoClose private final Destination rows = new Destination();

  @BeforeEach
  void postProblems() throws IOException {
    box.env.put("CINELOAD_PATIENCE_SECONDS", "20");
    settings("");
    box.write(
        "routes/problems.camel.yaml",
        Sandbox.fromDocs("routes.md", "Post each problem to a webhook"));
  }

  private void settings(String more) throws IOException {
    box.write(
        Settings.FILE,
        "alert.url=%1$s\nrows.url=%2$s\nwebhook.url=%2$s\n%3$s"
            .formatted(alerts.url(), rows.url(), more));
  }

  private List<String> told() {
    return alerts.taken.stream()
        .map(each -> each.getString("kind") + " " + each.getString("name"))
        .toList();
  }

  @Test
  void aFeedThatFailsOrTurnsIntoASignInPageIsToldOnceForEach() throws Exception {
    AtomicReference<String> page = new AtomicReference<>("");
    AtomicInteger polls = new AtomicInteger();
    HttpServer feed =
        FakeOmdb.listen(
            FakeOmdb.VERTX
                .createHttpServer()
                .requestHandler(
                    request -> {
                      polls.incrementAndGet();
                      request
                          .response()
                          .setStatusCode(page.get().isEmpty() ? 500 : 200)
                          .end(page.get());
                    }));
    settings(
        "feed.cron=* * * * * ?\nfeed.url=http://127.0.0.1:"
            + feed.actualPort()
            + "/s3cret?key=s3cret");
    box.write("routes/poll.camel.yaml", Sandbox.fromDocs("routes.md", "Poll a URL every night"));
    Running watch = box.watch();
    Client client = new Client(watch.address());
    eventually(() -> assertThat(polls).hasValueGreaterThan(1));
    assertThat(client.get("/metrics").body()).contains("cineload_open_problems{kind=\"source\"} 1");

    page.set("<html><body><form>Please sign in</form></body></html>");
    int before = polls.get();
    eventually(() -> assertThat(polls).hasValueGreaterThan(before + 2));
    assertThat(told()).containsExactly("source poll", "refused diary.rss");
    assertThat(alerts.taken.get(0).fieldNames()).containsExactly("kind", "name", "cause", "at");
    assertThat(box.names("failed")).containsExactly("diary.rss", "diary.rss.error.txt");
    assertThat(box.data.resolve("failed/diary.rss")).hasContent(page.get());
    assertThat(client.get("/refusals").body()).containsOnlyOnce("diary.rss");
    assertThat(client.get("/metrics").body())
        .contains("cineload_refused_files_total 1", "cineload_open_problems{kind=\"refused\"} 1");

    page.set(
        "<rss><channel><item><title>Heat</title></item><item><title>Alien</title></item></channel></rss>");
    eventually(() -> assertThat(client.get("/refusals").body()).isEqualTo("[]"));
    watch.awaitOutput("The problem with the route \"poll\" has ended");
    assertThat(watch.output() + alerts.taken)
        .doesNotContain("Waiting", "s3cret")
        .containsOnlyOnce("is refused");
    feed.close();
  }

  @Test
  void aFileWithNoRowsIsRefusedFromAnySourceAndItsListStays() throws Exception {
    box.run(0, "load", box.write("a.csv", "Title\nHeat\n"));
    assertThat(box.run(1, "load", box.write("a.csv", "Title\n"))).contains("no rows");
    assertThat(told()).containsExactly("refused a.csv");

    Client client = new Client(box.watch().address());
    box.drop("a.csv", "Title,Year\n");
    assertThat(client.post("/imports?name=b.json", "[]").statusCode()).isEqualTo(422);
    eventually(
        () ->
            assertThat(told())
                .containsExactlyInAnyOrder("refused a.csv", "refused a.csv", "refused b.json"));
    assertThat(client.get("/radarr?list=a.csv").body()).contains("Heat");
    assertThat(box.run(0, "status")).contains("Refused: a.csv", "Refused: b.json");

    box.drop("a.csv", "Please sign in to continue.");
    eventually(() -> assertThat(told()).contains("source a.csv"));
    assertThat(client.get("/radarr?list=a.csv").body()).contains("Heat");
  }

  @ParameterizedTest
  @EnumSource
  void aRowThatIsRefusedIsSetAsideUntilItIsReplayed(Db db) throws Exception {
    box.use(db);
    box.write(
        "routes/settled.camel.yaml", Sandbox.fromDocs("routes.md", "Post every row to a service"));
    AtomicInteger refusals = new AtomicInteger();
    rows.status = row -> row.getInteger("line") <= 3 && refusals.incrementAndGet() > 0 ? 400 : 200;
    assertThat(box.run(1, "load", box.write("a.csv", Sandbox.films(1, 8))))
        .contains("8 loaded", "2 rows", "replay --set-aside", "400");
    assertThat(refusals).hasValue(2 * Deliveries.TRIES);
    assertThat(told()).containsExactly("destination row-settled");
    assertThat(box.run(0, "status")).contains("set aside");

    rows.status = row -> 200;
    assertThat(box.run(0, "replay", "--set-aside")).contains("Delivered 2 of 2 rows");
    assertThat(rows.rows()).hasSize(8).doesNotHaveDuplicates();
    assertThat(box.count("delivery")).isZero();
  }

  @Test
  void anAbandonedNotificationIsToldAndAFailingAlertEndsThere() throws Exception {
    box.write(
        "routes/finished.camel.yaml",
        Sandbox.fromDocs("routes.md", "Call a webhook when an import ends"));
    rows.status = any -> 500;
    List<String> tries = new CopyOnWriteArrayList<>();
    alerts.status = problem -> tries.add(problem.getString("name")) ? 500 : 200;
    assertThat(box.run(0, "load", box.write("a.txt", "Heat")))
        .contains("The route \"problem\" failed");
    assertThat(tries).hasSize(4).containsOnly("import-finished");
  }

  @Test
  void aRejectedEditAndAPauseAreToldWithNoSecret() throws Exception {
    box.omdb.quota(0);
    Running watch = box.watch();
    Client client = new Client(watch.address());
    box.drop("a.txt", "Heat");
    eventually(() -> assertThat(told()).containsExactly("paused quota"));
    box.write(
        "routes/mine.camel.yaml",
        "- from: {uri: 'direct:mine', steps: [to: 'direct:{{omdb.api.key}}']}");
    eventually(() -> assertThat(told()).containsExactly("paused quota", "routes edit"));
    assertThat(alerts.taken.get(1).getString("cause"))
        .contains("mine.camel.yaml")
        .doesNotContain(FakeOmdb.KEY);
    assertThat(client.get("/metrics").body())
        .contains(
            "cineload_open_problems{kind=\"routes\"} 1",
            "cineload_open_problems{kind=\"paused\"} 1");

    Files.delete(box.folder.resolve("routes/mine.camel.yaml"));
    eventually(
        () ->
            assertThat(client.get("/metrics").body())
                .contains("cineload_open_problems{kind=\"routes\"} 0"));
    assertThat(told()).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({"rows,row,record", "films,film,store"})
  void aWrongPathInAStepFailsItsRowsWithTheCause(String file, String route, String end)
      throws Exception {
    box.write("data/taken", "");
    box.write(
        "routes/" + file + ".camel.yaml",
        "- from: {uri: 'direct:%s', steps: [marshal: {json: {}}, to: 'file:{{folder.data}}/taken/out?fileName=x', to: 'direct:%s']}"
            .formatted(route, end));
    assertThat(box.run(0, "load", box.write("a.txt", "Heat"))).contains("1 failed", "taken/out");
    assertThat(told()).singleElement().asString().endsWith(route);
  }

  @Test
  void aConverterThatFailsRefusesItsFile() throws Exception {
    box.write(
        "routes/mine.camel.yaml",
        "- from: {uri: 'direct:convert-odd', steps: [log: '${body.nothing}']}");
    assertThat(box.run(1, "load", box.write("a.odd", "Heat")))
        .contains("converts it failed", "nothing");
    assertThat(told()).containsExactly("refused a.odd");
  }

  @Test
  void aFilterOnAColumnThatTheListLacksIsNamed() throws Exception {
    box.write(
        "routes/rows.camel.yaml",
        Sandbox.fromDocs("routes.md", "Look up only the rows that I rated highly"));
    assertThat(box.run(0, "load", box.write("a.csv", "Title,rating\nHeat,5\nAlien,4\n")))
        .containsOnlyOnce("reads the column \"Rating\", but this list spells it \"rating\"");
    box.run(0, "load", box.write("b.csv", "Title,Year\nHeat,1995\n"));
    assertThat(box.result(2, "omdb_reason").get(0))
        .contains("\"Rating\", but this list has only Title, Year");
    assertThat(box.run(0, "load", box.write("c.csv", "Title,Rating\nHeat,1\n")))
        .doesNotContain("WARN");
  }

  @Test
  void theAlertRulesAreValidAndReadMetricsThatExist() throws Exception {
    Path rules = Path.of("deploy/alerts.yml").toAbsolutePath();
    box.process(List.of(Programs.require("promtool"), "check", "rules", rules.toString()))
        .expect(0);
    box.run(0, "load", box.write("a.txt", "Heat"));
    Client client = new Client(box.watch().address());
    List<String> read =
        Pattern.compile("cineload_\\w+(\\{kind=\"\\w+\"})?")
            .matcher(Sandbox.read(rules))
            .results()
            .map(MatchResult::group)
            .toList();
    assertThat(read).hasSizeGreaterThan(ProblemSubject.Kind.values().length);
    eventually(() -> assertThat(client.get("/metrics").body()).contains(read));
  }
}
