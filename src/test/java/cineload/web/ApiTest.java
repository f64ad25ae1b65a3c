package cineload.web;

import static cineload.fixture.Sandbox.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Client;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ApiTest {
  @AutoClose private final Sandbox box = new Sandbox();

  private Client client() {
    return new Client(box.watch().address());
  }

  private static void assertError(HttpResponse<String> response, int status, String cause) {
    assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
    assertThat(new JsonObject(response.body()).getString("error")).contains(cause);
  }

  @Test
  void anUploadIsFollowedCorrectedAndDownloaded() throws Exception {
    Running watch = box.watch();
    Client client = new Client(watch.address());
    HttpResponse<String> accepted =
        client
            .with(
                "X-Correlation-ID",
                "job-42",
                "Content-Type",
                "application/x-www-form-urlencoded",
                "X-Mine",
                "x")
            .post("/imports?name=my%22%C3%A9.csv", "Title\nThelma & Louise (1991)\nZzz\n");
    assertThat(accepted.statusCode()).isEqualTo(202);
    assertThat(accepted.headers().allValues("X-Correlation-ID")).containsExactly("job-42");
    assertThat(accepted.headers().map()).doesNotContainKeys("X-Mine", "name");
    String location = accepted.headers().firstValue("Location").orElseThrow();
    assertThat(client.awaitFinished(location).getMap())
        .containsAllEntriesOf(
            Map.of(
                "id",
                1,
                "name",
                "my\"é.csv",
                "rows",
                2,
                "loaded",
                1,
                "notFound",
                1,
                "pending",
                0,
                "correlationId",
                "job-42"))
        .containsKeys(
            "unsure",
            "invalid",
            "failed",
            "skipped",
            "startedAt",
            "finishedAt",
            "estimatedFinishAt");
    eventually(
        () ->
            assertThat(watch.output())
                .containsSubsequence("[job-42] Import 1", "[job-42] Import 1"));

    HttpResponse<String> misses = client.get(location + "/misses");
    assertThat(Sandbox.column(misses.body(), "omdb_line")).containsExactly("3");
    assertThat(misses.headers().firstValue("Content-Disposition").orElseThrow())
        .contains("\"1-my__.csv.misses.csv\"");
    String correction = "{\"line\": 3, \"film\": \"tt0078748\"}";
    assertThat(
            client
                .with("Content-Type", "application/json")
                .post(location + "/corrections", correction)
                .body())
        .contains("\"changed\":1");
    client.awaitFinished(location);
    assertThat(Sandbox.column(client.get(location + "/result").body(), "omdb_title"))
        .containsExactly("Thelma & Louise", "Alien");
    assertThat(new JsonArray(client.get("/imports").body())).hasSize(1);
    assertThat(client.get(location + "/corrections").body())
        .contains("\"line\":3", "\"state\":\"applied\"");
    for (String path :
        List.of("/", "/catalogue", "/metrics", "/health/ready", location, location + "/result")) {
      assertThat(client.head(path))
          .extracting(HttpResponse::statusCode, HttpResponse::body)
          .containsExactly(200, "");
    }
    assertThat(client.get("/metrics").body())
        .contains(
            "cineload_rows{outcome=\"loaded\"} 2.0",
            "cineload_omdb_requests_total{outcome=\"not_found\"} 1.0")
        .contains("cineload_omdb_latency_seconds_count 3", "cineload_backlog_rows 0.0");
    eventually(() -> assertThat(box.names("inbox")).isEmpty());
    assertThat(box.names("done")).containsExactly("my\"é.csv");
  }

  @Test
  void errorsAreJsonWithAFittingStatus() throws Exception {
    box.env.put("CINELOAD_HTTP_UPLOAD_MB", "1");
    Client client = client();
    assertError(client.get("/imports/7"), 404, "no import 7");
    assertError(client.get("/imports/x/result"), 404, "nothing with that id");
    assertError(client.get("/nothing"), 404, "Not Found");
    assertError(client.post("/metrics", ""), 405, "Method");
    assertThat(client.post("/metrics", "").headers().firstValue("Allow")).contains("GET, HEAD");
    assertError(client.post("/imports?name=a.json", "[oops"), 422, "Line 1");
    assertError(client.post("/imports/1/corrections", "{"), 400, "JSON");
    for (String name : List.of("", "..%2Fa.csv", "..", "a%5Cb.csv", "a%0D%0Ab.csv", "a.part")) {
      assertError(client.post("/imports?name=" + name, "Heat"), 400, "plain file name");
    }
    assertError(client.post("/imports?name=a.txt", "x".repeat(1_100_000)), 413, "1 MB");
    assertThat(
            client.statusLine(
                "POST /imports?name=a.txt HTTP/1.1\r\n"
                    + "Host: localhost\r\n"
                    + "Transfer-Encoding: chunked\r\n\r\n"
                    + ("1000\r\n" + "x".repeat(4096) + "\r\n").repeat(270)))
        .contains("413");
    assertThat(box.count("import")).isZero();
  }

  @Test
  void otherSitesAreTurnedAway() throws Exception {
    Client client = client();
    assertError(
        client.with("Origin", "http://example.org").post("/imports?name=a.txt", "Heat"),
        403,
        "another site");
    assertError(client.with("Origin", "null").post("/review/1", ""), 403, "another site");
    assertThat(client.statusLine("GET /imports HTTP/1.1\r\nHost: localhost.example.org\r\n\r\n"))
        .contains("403");
    assertThat(
            client
                .with("Origin", client.address())
                .post("/imports?name=a.txt", "Heat")
                .statusCode())
        .isEqualTo(202);
  }

  @Test
  void anotherAddressNeedsATokenAndATokenGuardsAllButHealth() throws Exception {
    box.env.put("CINELOAD_HTTP_HOST", "0.0.0.0");
    assertThat(box.run(2, "watch")).contains("CINELOAD_HTTP_TOKEN");
    box.env.remove("CINELOAD_HTTP_HOST");
    box.env.put("CINELOAD_HTTP_TOKEN", "s3same");
    Client client = client();
    for (String path : List.of("/", "/imports", "/metrics", "/health/../imports")) {
      assertError(client.with("Authorization", "Bearer wrong").get(path), 401, "token");
    }
    assertThat(client.get("/health/live").statusCode()).isEqualTo(200);
    assertThat(client.with("Authorization", "Bearer s3same").get("/imports").statusCode())
        .isEqualTo(200);
    String basic = "Basic " + Base64.getEncoder().encodeToString("me:s3same".getBytes(UTF_8));
    assertThat(client.with("Authorization", basic).get("/").statusCode()).isEqualTo(200);
  }

  @Test
  void radarrsAddressReadsItsOwnListAndNothingElse() throws Exception {
    box.run(0, "load", box.write("to see.txt", "Heat"), box.write("other.txt", "Alien"));
    box.env.put("CINELOAD_HTTP_TOKEN", "s3same");
    Client radarr = client();
    String filters = "?seen=no&list=to%20see.txt";
    assertError(radarr.get("/radarr/address" + filters), 401, "token");
    String address =
        radarr
            .with("Authorization", "Bearer s3same")
            .get("/radarr/address" + filters)
            .body()
            .strip();
    assertThat(address).startsWith(radarr.address()).doesNotContain("s3same");
    assertThat(new Client(address).get("").body()).contains("Heat").doesNotContain("Alien");

    String secret = StringUtils.substringAfter(address, "secret=");
    assertThat(radarr.get("/radarr" + filters + "&secret=" + secret).statusCode()).isEqualTo(200);
    for (String other :
        List.of(
            "/radarr?",
            "/radarr?seen=no&list=other.txt&",
            "/films" + filters + "&",
            "/radarr/../films" + filters + "&")) {
      assertError(radarr.get(other + "secret=" + secret), 401, "token");
    }
    assertError(radarr.with("Authorization", "Bearer " + secret).get("/imports"), 401, "token");
  }

  @Test
  void aPortInUseStopsWatchButNotLoad() throws Exception {
    box.env.put("CINELOAD_HTTP_PORT", Integer.toString(URI.create(box.omdb.url()).getPort()));
    assertThat(box.run(2, "watch")).contains("Cannot listen", "CINELOAD_HTTP_PORT").hasLineCount(1);
    box.run(0, "load", box.write("a.txt", "Heat"));
  }

  @Test
  void aSpentQuotaIsReportedButIsNoFailure() throws Exception {
    box.omdb.quota(0);
    Client client = client();
    client.post("/imports?name=a.txt", "Heat");
    eventually(
        () -> assertThat(client.json("/health/ready").getString("paused")).contains("quota"));
    assertThat(client.get("/health/ready").statusCode()).isEqualTo(200);
    assertThat(client.get("/metrics").body()).contains("cineload_paused{cause=\"quota\"} 1.0");
    assertThat(client.get("/").body()).contains("Paused", "next try");
  }

  @Test
  void readinessNamesAnInvalidKeyAndARouteThatIsNotRunning() throws Exception {
    box.env.put("OMDB_API_KEY", "wr0ng");
    box.write(
        "routes/inbox.camel.yaml",
        Sandbox.read(Path.of("routes/inbox.camel.yaml"))
            .replace("id: tidy-inbox", "id: tidy-inbox\n    autoStartup: false"));
    Client client = client();
    client.post("/imports?name=a.txt", "Heat");
    eventually(
        () ->
            assertThat(client.get("/health/ready").body())
                .contains("key is invalid", "tidy-inbox"));
    assertThat(client.get("/health/ready").statusCode()).isEqualTo(503);
    assertThat(client.get("/health/live").statusCode()).isEqualTo(200);
  }

  @Test
  void stalledUploadsDelayNoOtherRequestAndLeaveNothingBehind() throws Exception {
    Client client = client();
    List<Socket> stalled = new ArrayList<>();
    for (int upload = 0; upload < 80; upload++) {
      stalled.add(
          client.open(
              "POST /imports?name=a.txt HTTP/1.1\r\n"
                  + "Host: localhost\r\n"
                  + "Content-Length: 99\r\n\r\n"
                  + "Heat"));
    }
    String scratch = ".scratch/" + ProcessHandle.current().pid();
    eventually(
        () ->
            assertThat(box.names(scratch))
                .filteredOn(name -> name.startsWith("upload"))
                .hasSize(80));
    assertThat(client.post("/imports?name=b.txt", "Alien").statusCode()).isEqualTo(202);
    stalled.forEach(IOUtils::closeQuietly);
    eventually(() -> assertThat(box.names(scratch)).noneMatch(name -> name.startsWith("upload")));
    assertThat(box.count("import")).isEqualTo(1);
  }

  @Test
  void uploadsThatWaitToBeReadHoldNoThread() throws Exception {
    box.write(
        "routes/slow.camel.yaml",
        "- from: {uri: 'direct:convert-slow', steps: [delay: {constant: 600000, asyncDelayed:"
            + " false}]}");
    Client client = client();
    List<Socket> waiting = new ArrayList<>();
    for (int upload = 0; upload < 80; upload++) {
      waiting.add(
          client.open(
              "POST /imports?name=a.slow HTTP/1.1\r\n"
                  + "Host: localhost\r\n"
                  + "Content-Length: 4\r\n\r\n"
                  + "Heat"));
    }
    eventually(() -> assertThat(box.names("inbox")).hasSize(80));
    assertThat(client.get("/health/live").statusCode()).isEqualTo(200);
    assertThat(client.get("/imports").body()).isEqualTo("[]");
    waiting.forEach(IOUtils::closeQuietly);
  }

  @Test
  void aScratchFolderThatWasRemovedComesBack() throws Exception {
    Client client = client();
    FileUtils.deleteDirectory(box.data.resolve(".scratch").toFile());
    assertThat(client.post("/imports?name=a.txt", "Heat").statusCode()).isEqualTo(202);
    FileUtils.deleteQuietly(box.data.resolve(".scratch").toFile());
    eventually(() -> assertThat(client.get("/imports/1/result").body()).contains("tt0113277"));
  }
}
