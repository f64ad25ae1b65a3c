package cineload;

import static cineload.fixture.Sandbox.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cineload.config.Settings;
import cineload.fixture.Client;
import cineload.fixture.Destination;
import cineload.fixture.FakeOmdb;
import cineload.fixture.Kafka;
import cineload.fixture.MariaDb;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The packaged jar against a real broker. */
class KafkaIT {
  @AutoClose private static Kafka kafka;
  @AutoClose private final Sandbox box = new Sandbox();
  @AutoClose private Kafka.Channel topics;

  @BeforeAll
  static void startBroker() throws Exception {
    kafka = new Kafka();
  }

  @BeforeEach
  void attach() throws Exception {
    topics = kafka.attach(box);
  }

  private void send(String key, String value) {
    topics.send(key, value == null ? null : value.getBytes(UTF_8), null);
  }

  private Running instance(String data) throws Exception {
    box.env.put("CINELOAD_DATA", data);
    Running watch = box.jar("watch");
    watch.address();
    return watch;
  }

  @Test
  void everyMessageIsOneRowAndEveryRowGoesOutOverTlsWithAPassword() throws Exception {
    topics.send("a", "Heat (1995)".getBytes(UTF_8), "order 17");
    send(
        null,
        "{\"movie\": {\"title\": \"Alien\", \"year\": 1979},\n"
            + " \"rating\": 9, \"watched_at\": \"2024-01-02\"}");
    send("miss", "Zzz");
    send("broken", "{\"title\": ");
    send("empty", "");
    send("tombstone", null);
    send("large", "x".repeat(900_000));
    send("lines", "Heat\nAlien");
    send("deep", "{\"a\":".repeat(500));
    topics.send("binary", new byte[] {-1, -2, 0}, null);
    box.env.putAll(
        Map.of(
            "CINELOAD_KAFKA_BROKERS",
            kafka.secured,
            "CINELOAD_KAFKA_CA",
            kafka.authority.toString(),
            "CINELOAD_KAFKA_USER",
            Kafka.USER,
            "CINELOAD_KAFKA_PASSWORD",
            "wr0ng one"));
    Running refused = instance("data");
    refused.awaitOutput("Authentication failed");
    refused.stop();
    assertThat(refused.output()).doesNotContain("wr0ng");

    box.env.put("CINELOAD_KAFKA_PASSWORD", Kafka.PASSWORD);
    Running watch = instance("data");
    eventually(() -> assertThat(box.count("entry")).isEqualTo(10));
    eventually(() -> assertThat(topics.committed()).isEqualTo(10));
    box.drop("a.txt", "Fargo\nYyy\n");
    eventually(() -> assertThat(topics.distinctKeys()).isEqualTo(12));
    assertThat(
            topics.results().stream()
                .map(each -> each.key() + " " + each.row().getString("status"))
                .distinct())
        .containsExactlyInAnyOrder(
            "a loaded",
            "tt0078748 loaded",
            "miss not_found",
            "broken invalid",
            "empty invalid",
            "tombstone invalid",
            "large invalid",
            "lines invalid",
            "deep invalid",
            "binary invalid",
            "tt0116282 loaded",
            "2:2 not_found");
    assertThat(topics.results())
        .filteredOn(each -> each.key().equals("a"))
        .allSatisfy(
            heat -> {
              assertThat(heat.correlationId())
                  .isEqualTo("order 17")
                  .isEqualTo(heat.row().getString("correlationId"));
              assertThat(heat.row().getJsonObject("film").getString("director"))
                  .isEqualTo("Michael Mann");
            });
    assertThat(box.sql("SELECT MyRating, LastWatchedOn FROM my_film WHERE Name = 'Alien'"))
        .containsExactly("9|2024-01-02");
    assertThat(box.sql("SELECT state, total FROM import WHERE stream = 1"))
        .containsExactly("open|10");
    assertThat(box.names("outbox")).noneMatch(name -> name.contains("kafka"));

    box.jar(
            "fix",
            "1",
            box.sql("SELECT Line FROM my_row WHERE ImportId = 1 AND Status = 'not_found'").get(0),
            "tt0211915")
        .expect(0);
    eventually(
        () ->
            assertThat(topics.results())
                .anyMatch(
                    each -> each.key().equals("miss") && each.row().getValue("film") != null));
    eventually(
        () ->
            assertThat(new Client(watch.address()).json("/health/ready").getString("kafka"))
                .isEqualTo("UP"));
    watch.stop();
    assertThat(watch.output()).doesNotContain("k4fka");
  }

  @Test
  void aNewDayEndsTheImportAndAnotherGroupAddsNoRow() throws Exception {
    box.env.put("CINELOAD_KEEP_VERSIONS", "1");
    for (int day = 1; day <= 3; day++) {
      int rows = 10 * day;
      topics.sendFilms(rows - 9, rows);
      box.clock = Clock.offset(box.clock, Duration.ofDays(1));
      box.env.put("CINELOAD_KAFKA_GROUP", day < 3 ? "replay" + day : "replay2");
      Running watch = box.watch();
      eventually(() -> assertThat(topics.distinctKeys()).isEqualTo(rows));
      eventually(() -> assertThat(box.count("import WHERE state <> 'finished'")).isOne());
      watch.stop();
    }
    assertThat(box.sql("SELECT id, state, total FROM import ORDER BY id"))
        .containsExactly("2|finished|10", "3|open|10");
    assertThat(box.count("entry WHERE address IS NOT NULL")).isEqualTo(20);
    assertThat(box.names("outbox")).singleElement().asString().endsWith(".result.csv");
    assertThat(box.result(2, "omdb_id"))
        .containsExactlyInAnyOrderElementsOf(
            IntStream.rangeClosed(11, 20).mapToObj(FakeOmdb::id).toList());
  }

  @Test
  void twoInstancesShareTheWorkThroughKillsAndSitOutTheDatabaseInTheirGroup() throws Exception {
    try (MariaDb server = new MariaDb()) {
      box.use(server);
      box.env.put("OMDB_RATE", "150");
      box.write(Settings.FILE, "camel.component.kafka.maxPollIntervalMs=8000");
      List<Running> both = new ArrayList<>(List.of(instance("a"), instance("b")));
      eventually(() -> assertThat(topics.members()).hasSize(2));
      topics.sendFilms(1, 200);
      eventually(() -> assertThat(topics.committed()).isEqualTo(200));

      Set<String> members = topics.members();
      server.kill();
      topics.sendFilms(201, 400);
      await()
          .during(Duration.ofSeconds(14))
          .atMost(Duration.ofMinutes(1))
          .until(() -> topics.members().equals(members) && topics.committed() == 200);
      server.start();
      eventually(() -> assertThat(topics.committed()).isEqualTo(400));

      for (int victim = 0; victim < 2; victim++) {
        int sent = 400 + 500 * victim;
        topics.sendFilms(sent + 1, sent + 500);
        eventually(() -> assertThat(box.count("entry")).isGreaterThan(sent));
        both.get(victim).crash();
        both.set(victim, instance(victim == 0 ? "a" : "b"));
      }
      eventually(() -> assertThat(topics.distinctKeys()).isEqualTo(1400));
      eventually(() -> assertThat(topics.committed()).isEqualTo(1400));
      assertThat(box.sql("SELECT COUNT(*), COUNT(DISTINCT ImdbId) FROM my_row"))
          .containsExactly("1400|1400");
      assertThat(topics.results())
          .allMatch(
              each ->
                  each.row()
                      .getJsonObject("film")
                      .getString("imdbId")
                      .equals(FakeOmdb.id(Integer.parseInt(each.key()))));
      assertThat(both)
          .allSatisfy(
              each ->
                  assertThat(
                          new Client(each.address())
                              .get("/films?limit=0")
                              .headers()
                              .firstValue("X-Total-Count"))
                      .hasValue("1400"));
      for (Running each : both) {
        each.crash();
      }
    }
  }

  @Test
  void largeCompressedMessagesLoadInASmallHeapWhereTheTemporaryFolderRunsNoProgram()
      throws Exception {
    topics.sendCompressed(
        "gzip",
        Collections.nCopies(
            520, "{\"title\": \"Heat\", \"note\": \"" + "x".repeat(190_000) + "\"}"));
    for (String codec : List.of("snappy", "zstd", "lz4")) {
      topics.sendCompressed(codec, List.of("Alien"));
    }
    box.javaOptions.add("-Djava.io.tmpdir=" + box.folder.resolve(box.write("not-a-folder", "")));
    box.javaOptions.add("-XX:+ExitOnOutOfMemoryError");
    instance("data");
    eventually(() -> assertThat(box.sql("SELECT loaded FROM import")).containsExactly("523"));
    eventually(() -> assertThat(box.count("delivery")).isZero());
  }

  @Test
  void aConsumerWithNoRightOnItsGroupIsNotReadyUntilItHasIt() throws Exception {
    topics.setRightOnGroup(false);
    topics.sendFilms(1, 3);
    Client client = new Client(instance("data").address());
    eventually(
        () ->
            assertThat(client.json("/health/ready").getString("kafka"))
                .startsWith("DOWN")
                .contains("group"));
    assertThat(client.get("/health/ready").statusCode()).isEqualTo(503);
    topics.setRightOnGroup(true);
    eventually(() -> assertThat(topics.distinctKeys()).isEqualTo(3));
    eventually(() -> assertThat(client.get("/health/ready").statusCode()).isEqualTo(200));
  }

  @Test
  void aResultThatIsTooLargeIsSetAsideAndItsNeighboursGoOutOnce() throws Exception {
    topics.limitResults(10_000);
    box.write(
        "a.csv", "Title,Note\nHeat,\nAlien,\nFargo," + "x".repeat(12_000) + "\nCrash,\nAmélie,\n");
    assertThat(box.run(1, "load", "a.csv"))
        .contains("1 row had to be set aside", "line 4 of import 1");
    eventually(() -> assertThat(topics.results()).hasSize(4));
    topics.limitResults(100_000);
    box.run(0, "replay", "--set-aside");
    eventually(() -> assertThat(topics.distinctKeys()).isEqualTo(5));
    assertThat(topics.results()).hasSize(5);
  }

  @Test
  void afterARestoreTheMessagesSinceTheBackupAreReadAgain() throws Exception {
    // One message, so that the backup knows nothing of three partitions.
    topics.sendFilms(1, 1);
    Running watch = box.watch();
    eventually(() -> assertThat(topics.committed()).isOne());
    box.sql("VACUUM INTO '" + box.folder.resolve("backup.db") + "'");
    topics.sendFilms(2, 40);
    eventually(() -> assertThat(topics.committed()).isEqualTo(40));
    watch.stop();

    FileUtils.deleteDirectory(box.data.toFile());
    FileUtils.moveFile(
        box.folder.resolve("backup.db").toFile(), box.data.resolve("cineload.db").toFile());
    box.watch();
    eventually(
        () ->
            assertThat(box.sql("SELECT COUNT(*), COUNT(DISTINCT ImdbId) FROM my_row"))
                .containsExactly("40|40"));
  }

  @Test
  void aBrokerThatIsAwayDelaysOnlyItsResults() throws Exception {
    try (Destination destination = new Destination()) {
      box.write(Settings.FILE, "rows.url=" + destination.url());
      box.write(
          "routes/settled.camel.yaml",
          Sandbox.fromDocs("routes.md", "Post every row to a service"));
      Client client = new Client(instance("data").address());
      kafka.kill();
      try {
        box.drop("a.csv", Sandbox.films(1, 50));
        eventually(() -> assertThat(box.names("done")).hasSize(1));
        eventually(
            () ->
                assertThat(client.get("/metrics").body())
                    .contains("cineload_delivery_lag_rows{to=\"kafka\"} 50"));
        eventually(
            () -> assertThat(client.json("/health/ready").getString("kafka")).startsWith("DOWN"));
        assertThat(client.get("/health/ready").statusCode()).isEqualTo(200);
      } finally {
        kafka.start();
      }
      eventually(() -> assertThat(topics.distinctKeys()).isEqualTo(50));
      assertThat(destination.taken).hasSize(50);
    }
  }
}
