package cineload.web;

import static cineload.fixture.Sandbox.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Client;
import cineload.fixture.Db;
import cineload.fixture.FakeOmdb;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReviewApiTest {
  @AutoClose private final Sandbox box = new Sandbox();

  private static List<Object> field(HttpResponse<String> list, String name) {
    return new JsonArray(list.body())
        .stream().map(each -> ((JsonObject) each).getValue(name)).toList();
  }

  @ParameterizedTest
  @EnumSource
  void rowsAreFilteredSearchedCorrectedExplainedAndRestored(Db db) throws Exception {
    box.use(db);
    Client client = new Client(box.watch().address());
    client.post(
        "/imports?name=a.csv",
        "Title,Year,Id\nAmélie,,\nCrash,2000,\nCrash,2000,\nZzz,,\nHeat,1972,tt0113277\n");
    client.awaitFinished("/imports/1");
    Map.of(
            "show=review", List.of(3, 4, 5, 6),
            "show=unsure", List.of(3, 4),
            "show=not_found", List.of(5),
            "show=no_year", List.of(2),
            "show=flagged", List.of(6),
            "q=AMELIE", List.of(2),
            "q=title", List.of(),
            "q=2000+crash&from=4", List.of(4))
        .forEach(
            (query, lines) ->
                assertThat(field(client.get("/imports/1/rows?" + query), "line"))
                    .as(query)
                    .isEqualTo(lines));
    assertThat(field(client.get("/search?q=heat+1995"), "director"))
        .containsExactly("Michael Mann");

    Client json = client.with("Content-Type", "application/json");
    assertThat(
            json.post(
                    "/imports/1/corrections",
                    "{\"line\": 4, \"film\": \"tt0115964\", \"onlyThisRow\": true}")
                .body())
        .contains("\"changed\":1");
    json.post("/imports/1/corrections", "{\"line\": 5, \"skip\": true}");
    assertThat(client.awaitFinished("/imports/1").getInteger("skipped")).isEqualTo(1);
    assertThat(field(client.get("/imports/1/rows?show=corrected"), "status"))
        .containsExactly("loaded", "skipped");
    assertThat(client.json("/imports/1/rows/4").getJsonArray("readings"))
        .containsExactly("the IMDb id tt0115964");
    assertThat(json.post("/undo", "").body()).contains("the skipping of Zzz");
    json.post("/undo", "");
    assertThat(json.post("/undo", "").statusCode()).isEqualTo(404);
    assertThat(field(client.get("/imports/1/rows?show=review"), "line"))
        .containsExactly(3, 4, 5, 6);
  }

  @Test
  void aFormThatIsSentTwiceActsOnce() throws Exception {
    box.run(0, "load", box.write("a.txt", "Aaa\nBbb\n"));
    Client form =
        new Client(box.watch().address()).with("Content-Type", "application/x-www-form-urlencoded");
    String once = "&once=" + UUID.randomUUID();
    form.post("/review/1?line=1" + once, "skip=1");
    form.post("/review/1?line=2" + once, "skip=1");
    form.post("/review/1?line=2" + once, "film=tt0113277");
    form.post("/review/1/undo?step=2", "");
    String again =
        form.post("/review/1/undo?step=2", "").headers().firstValue("Location").orElseThrow();
    assertThat(form.get(again).body()).contains("Nothing was taken back");
    assertThat(box.sql("SELECT state FROM correction ORDER BY id"))
        .containsExactly("applied", "undone");
  }

  @Test
  void manyRowsAreSettledAsOneStepAndAnyOfThemCanBeTakenBackAlone() throws Exception {
    box.omdb.add("tt0000007", "Fargo", 2014);
    box.run(
        0,
        "load",
        box.write(
            "a.csv", "Title,Year\nCrash,2000\nZzz,1990\nFargo,2005\nHeat,1996\nCrash,2001\n"));
    Client form =
        new Client(box.watch().address()).with("Content-Type", "application/x-www-form-urlencoded");
    Callable<List<String>> statuses = () -> box.sql("SELECT Status FROM my_row ORDER BY Line");
    List<String> before = statuses.call();
    assertThat(before).containsExactly("unsure", "not_found", "unsure", "loaded", "unsure");

    String next =
        form.post("/review/1/bulk", "all=on&action=accept")
            .headers()
            .firstValue("Location")
            .orElseThrow();
    assertThat(form.get(next).body())
        .contains("holds for 3 rows", "Undo the 3 corrections to a.csv");
    eventually(
        () ->
            assertThat(statuses.call())
                .containsExactly("loaded", "not_found", "loaded", "loaded", "loaded"));
    assertThat(form.delete("/imports/1/corrections/4").body())
        .contains("Fargo (2005)", "at line 4 of a.csv");
    assertThat(statuses.call())
        .containsExactly("loaded", "not_found", "unsure", "loaded", "loaded");
    form.post("/undo", "");
    assertThat(statuses.call()).isEqualTo(before);

    form.post("/review/1/bulk", "row=1-2&row=1-3&action=skip");
    assertThat(statuses.call()).startsWith("skipped", "skipped", "unsure");
    String undone =
        form.post("/review/1/undo?line=2", "").headers().firstValue("Location").orElseThrow();
    assertThat(form.get(undone).body()).contains("was taken back");

    assertThat(field(form.get("/imports/1/rows?show=near"), "line")).containsExactly(5);
    form.post("/review/1/bulk?show=near", "all=on&action=accept");
    eventually(
        () ->
            assertThat(box.sql("SELECT MatchGrade FROM my_row WHERE Line = 5"))
                .containsExactly("chosen"));
    assertThat(field(form.get("/imports/1/rows?show=near"), "line")).isEmpty();
    assertThat(form.get(undone).body()).doesNotContain("taken back");
    assertThat(form.get("/review/1?from=2&find=https://boxd.it/2bg8").body())
        .contains("Cannot use this correction")
        .doesNotContain("Ask OMDb");
  }

  @Test
  void refusedAndLeftOutFilesStayListedThroughARestartUntilDismissed() throws Exception {
    Running watch = box.watch();
    assertThat(new Client(watch.address()).post("/imports?name=up.csv", "A,B\n1,2\n").statusCode())
        .isEqualTo(422);
    box.drop("in.csv", "A,B\n1,2\n");
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(box.data.resolve("inbox/two.zip")))) {
      zip.putNextEntry(new ZipEntry("photo.jpg"));
      zip.putNextEntry(new ZipEntry("list.txt"));
      zip.write("Heat".getBytes(UTF_8));
    }
    eventually(() -> assertThat(box.names("inbox")).isEmpty());
    watch.stop();
    Client client = new Client(box.watch().address());
    assertThat(field(client.get("/refusals"), "name"))
        .containsExactlyInAnyOrder("up.csv", "in.csv", "two.zip");
    assertThat(client.get("/").body())
        .contains("photo.jpg", "“Title column”")
        .doesNotContain("--title", "CINELOAD_");
    assertThat(box.run(0, "status")).contains("Refused: in.csv", "Left out of two.zip: photo.jpg");
    assertThat(field(client.delete("/refusals/1"), "name"))
        .containsExactlyInAnyOrder("in.csv", "two.zip");
    eventually(
        () -> assertThat(client.get("/metrics").body()).contains("cineload_refused_files_total 2"));
  }

  @Test
  void aPreviewChangesNothingAndItsColumnsHoldForTheUpload() throws Exception {
    box.omdb.quota(0);
    Running watch = box.watch();
    Client client = new Client(watch.address());
    String list = "A,B\nHeat,Alien (1979)\n";
    assertThat(client.post("/previews?name=a.csv&titleColumn=B", list).body())
        .contains("\"asks\":\"Alien (1979)\"", "\"requests\":1");
    assertThat(client.post("/previews?name=a.csv&titleColumn=C", list).statusCode()).isEqualTo(422);
    assertThat(box.count("import") + box.count("submission") + box.omdb.requests()).isZero();
    client.post("/imports?name=a.csv&titleColumn=B", list);
    watch.stop();
    box.omdb.quota(9);
    box.watch();
    eventually(() -> assertThat(box.names("inbox")).isEmpty());
    assertThat(box.result(1, "omdb_title")).containsExactly("Alien");
  }

  @Test
  void rowsWaitForAKeyThatIsThenPutRightInTheSettingsFile() throws Exception {
    box.env.remove("OMDB_API_KEY");
    Running watch = box.watch();
    Client client = new Client(watch.address());
    client.post("/imports?name=a.csv", Sandbox.films(1, 3));
    eventually(
        () ->
            assertThat(client.get("/").body())
                .contains("cannot look up films yet", "Test and save"));
    assertThat(client.get("/health/ready").statusCode()).isEqualTo(503);
    assertThat(client.get("/review/1").body())
        .contains("3 rows have yet to come")
        .doesNotContain("nothing to review");
    assertThat(box.omdb.requests()).isZero();
    box.write("config/application.properties", "omdb.api.key=mistyped\n");
    eventually(
        () -> assertThat(client.get("/health/ready").body()).contains("DOWN", "key is invalid"));
    box.write("config/application.properties", "omdb.api.key=" + FakeOmdb.KEY + "\n");
    assertThat(client.awaitFinished("/imports/1").getInteger("loaded")).isEqualTo(3);
    eventually(() -> assertThat(client.get("/health/ready").statusCode()).isEqualTo(200));
    assertThat(watch.output()).doesNotContain(FakeOmdb.KEY, "mistyped");
  }

  @Test
  void aBrowserGetsEveryErrorAsAPage() throws Exception {
    box.env.put("CINELOAD_HTTP_TOKEN", "s3cr3t");
    String address = box.watch().address();
    Client browser =
        new Client(address).with("Accept", "text/html", "Authorization", "Bearer s3cr3t");
    assertThat(
            List.of(
                new Client(address).with("Accept", "text/html").get("/"),
                browser.get("/nowhere"),
                browser.get("/review/9"),
                browser.get("/undo")))
        .allSatisfy(answer -> assertThat(answer.body()).contains("<h1>That did not work"))
        .map(HttpResponse::statusCode)
        .containsExactly(401, 404, 404, 405);
  }
}
