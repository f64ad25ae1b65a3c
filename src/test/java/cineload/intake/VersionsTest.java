package cineload.intake;

import static cineload.fixture.Sandbox.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.config.Settings;
import cineload.fixture.Client;
import cineload.fixture.Db;
import cineload.fixture.Destination;
import cineload.fixture.FakeOmdb;
import cineload.fixture.Sandbox;
import io.vertx.core.http.HttpServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Lists that come again. */
@ParameterizedClass
@EnumSource
class VersionsTest {
  @AutoClose private final Sandbox box = new Sandbox();
  @AutoClose private final Destination webhook = new Destination();
  @Parameter Db db;

  @BeforeEach
  void notifyOfImports() throws Exception {
    box.use(db);
    box.write(Settings.FILE, "webhook.url=" + webhook.url());
    box.write(
        "routes/finished.camel.yaml",
        Sandbox.fromDocs("routes.md", "Call a webhook when an import ends"));
  }

  private String load(String text) throws Exception {
    return box.run(0, "load", box.write("feed.txt", text));
  }

  private List<String> changes(int importId) {
    return Sandbox.read(box.data.resolve("outbox/" + importId + "-feed.txt.changes.csv"))
        .substring(1)
        .lines()
        .toList();
  }

  private List<String> notified() {
    return webhook.taken.stream()
        .map(
            each ->
                each.getValue("id")
                    + ": +"
                    + each.getValue("added")
                    + " -"
                    + each.getValue("removed"))
        .toList();
  }

  @Test
  void eachVersionIsComparedWithTheOneBeforeAndAnUnchangedOneMakesNothing() throws Exception {
    box.write(
        "routes/rows.camel.yaml",
        "- from: {uri: 'direct:row', steps: [filter: {simple: \"${body.title} != 'Crash'\", steps:"
            + " [to: 'direct:record']}]}");
    load("Heat\nAlien\nCrash\n");
    assertThat(load("Fargo\nHeat (1995)\ntt0116282\nZzz\n")).contains("1 added, 1 removed");
    assertThat(changes(2))
        .containsExactly(
            "omdb_change,omdb_id,omdb_title,omdb_year",
            "added,tt0116282,Fargo,1996",
            "removed,tt0078748,Alien,1979");
    assertThat(load("Heat\nAlien\nCrash\n")).contains("Import 3");
    Path result = box.data.resolve("outbox/3-feed.txt.result.csv");
    Object written = Files.getLastModifiedTime(result);
    assertThat(load("Heat\nAlien\nCrash\n")).contains("Import 3", "has not changed");
    assertThat(Files.getLastModifiedTime(result)).isEqualTo(written);
    Files.delete(result);
    load("Heat\nAlien\nCrash\n");
    assertThat(result).exists();
    assertThat(notified()).containsExactly("1: +null -null", "2: +1 -1", "3: +1 -1");
    assertThat(box.sql("SELECT DISTINCT ImportId FROM my_row WHERE IsCurrent"))
        .containsExactly("3");

    box.run(0, "load", box.write("FEED.txt", "Heat\n"));
    Client client = new Client(box.watch().address());
    assertThat(client.get("/").body())
        .contains("import-3", "import-4", "3 versions", "1 added, 1 removed")
        .doesNotContain("import-2");
    assertThat(client.get("/?list=feed.txt").body())
        .contains("import-1", "import-2")
        .doesNotContain("import-4");
    assertThat(client.get("/imports/3/changes").body()).contains("added,tt0078748");
    assertThat(client.get("/imports/1/changes").statusCode()).isEqualTo(404);
    eventually(
        () ->
            assertThat(client.get("/metrics").body())
                .containsPattern(
                    "cineload_list_last_success_timestamp_seconds\\{list=\"feed.txt\"}"
                        + " 1\\.\\d+E9"));
    client.delete("/imports/3");
    assertThat(box.sql("SELECT DISTINCT ImportId FROM my_row WHERE IsCurrent ORDER BY 1"))
        .containsExactly("2", "4");
    assertThat(box.names("outbox")).noneMatch(name -> name.startsWith("3-"));
  }

  @Test
  void aVersionThatFinishesLateCorrectsTheChangesOfTheNext() throws Exception {
    box.run(0, "load", box.write("other.txt", "Heat\n"));
    box.omdb.quota(0);
    box.run(3, "load", box.write("feed.txt", "Heat\nAlien\n"), "--versions", "add");
    load("Heat\n");
    assertThat(changes(3)).hasSize(1);
    box.omdb.quota(10);
    box.watch();
    eventually(() -> assertThat(notified()).endsWith("3: +0 -1"));
    assertThat(changes(3)).contains("removed,tt0078748,Alien,1979");
    box.run(0, "fix", "2", "2", "tt0116282");
    eventually(() -> assertThat(changes(3)).contains("removed,tt0116282,Fargo,1996"));
  }

  @Test
  void keptVersionsLeaveTablesAndFoldersFlat() throws Exception {
    box.env.put("CINELOAD_KEEP_VERSIONS", "1");
    box.watch();
    box.drop("feed.2.txt", "Heat\n");
    eventually(() -> assertThat(box.names("done")).hasSize(1));
    for (int night : List.of(1, 2, 3, 3, 4)) {
      box.drop("feed.txt", Sandbox.films(night, night + 2) + "Zzz\ntt12x4\n");
      eventually(() -> assertThat(box.names("inbox")).isEmpty());
    }
    assertThat(box.sql("SELECT id FROM import ORDER BY id")).containsExactly("1", "5");
    assertThat(box.names("outbox")).hasSize(3);
    assertThat(box.names("dead-letter")).hasSize(1);
    eventually(() -> assertThat(box.names("done")).hasSize(2).contains("feed.2.txt"));
    assertThat(changes(5)).hasSize(3);
    assertThat(box.count("movie")).isEqualTo(4);
    assertThat(webhook.taken).hasSize(5);
    assertThat(box.omdb.repeats()).isZero();
    load("Zzz\n");
    assertThat(box.sql("SELECT id FROM import ORDER BY id"))
        .as("after a night of junk")
        .containsExactly("1", "5", "6");
  }

  @Test
  void aCommandStaysForTheNotificationsOfAllImportsThatItHasChanged() throws Exception {
    for (String name : List.of("a.txt", "b.txt", "c.txt", "d.txt")) {
      box.run(0, "load", box.write(name, "Heat (1995)"));
    }
    box.omdb.quota(0);
    box.run(3, "fix", "1", "1", "tt0116282");
    box.omdb.quota(9);
    webhook.taken.clear();
    load("Alien (1979)");
    assertThat(webhook.taken).extracting(each -> each.getInteger("id")).containsOnly(1, 2, 3, 4, 5);
  }

  @Test
  void undeliveredRowsKeepAnOldVersionOnlyWhileTheirDestinationExists() throws Exception {
    box.env.putAll(Map.of("CINELOAD_KEEP_VERSIONS", "1", "CINELOAD_PATIENCE_SECONDS", "1"));
    box.write(
        "routes/settled.camel.yaml",
        "- from: {uri: 'direct:row-settled', steps: [log: '${body.nothing}']}");
    box.run(3, "load", box.write("feed.txt", "Heat (1995)\n"));
    box.run(3, "load", box.write("feed.txt", "Alien (1979)\n"));
    assertThat(box.count("import")).isEqualTo(2);
    Files.delete(box.folder.resolve("routes/settled.camel.yaml"));
    load("Fargo\n");
    assertThat(box.sql("SELECT id FROM import")).containsExactly("3");
    assertThat(box.count("delivery")).isZero();
  }

  @Test
  void aPolledFeedMakesAVersionOnlyWhenItChanges() throws Exception {
    AtomicReference<String> title = new AtomicReference<>("Heat");
    AtomicInteger polls = new AtomicInteger();
    HttpServer site =
        FakeOmdb.listen(
            FakeOmdb.VERTX
                .createHttpServer()
                .requestHandler(
                    request ->
                        request
                            .response()
                            .setStatusCode(polls.incrementAndGet() == 2 ? 503 : 200)
                            .end(
                                "<rss><channel><item><title>%s</title></item><item><title>Fargo</title></item></channel></rss>"
                                    .formatted(title.get()))));
    try {
      box.write(
          Settings.FILE,
          "webhook.url=%s%nfeed.url=http://127.0.0.1:%d/rss/%nfeed.cron=* * * * * ?"
              .formatted(webhook.url(), site.actualPort()));
      box.write("routes/poll.camel.yaml", Sandbox.fromDocs("routes.md", "Poll a URL every night"));
      box.watch();
      eventually(() -> assertThat(webhook.taken).hasSize(1));
      int then = polls.get();
      eventually(() -> assertThat(polls.get()).isGreaterThan(then + 2));
      title.set("Alien");
      eventually(() -> assertThat(notified()).containsExactly("1: +null -null", "2: +1 -1"));
    } finally {
      site.close();
    }
  }
}
