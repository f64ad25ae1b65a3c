package cineload;

import static cineload.fixture.Sandbox.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cineload.fixture.Client;
import cineload.fixture.Db;
import cineload.fixture.FakeOmdb;
import cineload.fixture.MariaDb;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The packaged jar as a real process, killed and starved. */
class CrashIT {
  private static final int RATE = 200;

  @AutoClose private final Sandbox box = new Sandbox();

  @BeforeEach
  void pace() {
    box.env.put("OMDB_RATE", Integer.toString(RATE));
    box.omdb.latency(20);
  }

  private void awaitRequests(int more) {
    int target = box.omdb.requests() + more;
    eventually(() -> assertThat(box.omdb.requests()).isGreaterThanOrEqualTo(target));
  }

  private static void spinUntil(Callable<Boolean> moment) {
    await()
        .atMost(Duration.ofMinutes(1))
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(1))
        .ignoreExceptions()
        .until(moment);
  }

  @ParameterizedTest
  @EnumSource
  void everyRowEndsOnceThroughKillsInEveryPhase(Db db) throws Exception {
    box.use(db);
    int films = 1200;
    int copies = 25;
    String rows = Sandbox.films(1, films).replace("Title\n", "");
    box.drop("large.csv", "Title\n" + rows.repeat(copies) + "Zzz\n");
    box.drop("small.csv", Sandbox.films(films + 1, films + 10));
    Random random = new Random(2027 + db.name().length());
    List<Callable<Boolean>> moments = new ArrayList<>();
    moments.add(() -> box.count("import") > 0);
    moments.add(() -> box.count("entry") > 2000);
    for (int kill = 1; kill <= 3; kill++) {
      int requests = 300 * kill + random.nextInt(200);
      moments.add(() -> box.omdb.requests() > requests);
    }
    moments.add(() -> box.count("outcome") == films + 11 && box.names("outbox").size() > 1);
    int repeats = 0;
    for (Callable<Boolean> moment : moments) {
      Running watch = box.jar("watch");
      spinUntil(moment);
      watch.crash();
      assertThat(box.omdb.repeats() - repeats).isLessThanOrEqualTo(2 * RATE);
      repeats = box.omdb.repeats();
    }

    box.jar("watch");
    eventually(() -> assertThat(box.names("done")).containsExactly("large.csv", "small.csv"));
    assertThat(box.names("inbox")).isEmpty();
    assertThat(box.names("outbox")).hasSize(2);
    int large = Integer.parseInt(box.sql("SELECT id FROM import WHERE name = 'large.csv'").get(0));
    assertThat(box.result(large, "omdb_id"))
        .isEqualTo(
            IntStream.rangeClosed(0, films * copies)
                .mapToObj(n -> n == films * copies ? "" : FakeOmdb.id(n % films + 1))
                .toList());
    assertThat(box.sql("SELECT total, loaded, not_found, pending FROM import ORDER BY total"))
        .containsExactly("10|10|0|0", "30001|30000|1|0");
    assertThat(box.count("movie")).isEqualTo(films + 10);
    assertThat(box.omdb.repeats() - repeats).isLessThanOrEqualTo(2 * RATE);
  }

  @Test
  void sigtermLosesNoAnswer() throws Exception {
    box.omdb.latency(300);
    Running load = box.jar("load", box.write("a.csv", Sandbox.films(1, 5000)));
    awaitRequests(30);
    load.stop();
    assertThat(box.count("movie")).isEqualTo(box.omdb.requests()).isLessThan(5000);
    assertThat(box.sql("SELECT SUM(requests) FROM request_count"))
        .containsExactly("" + box.omdb.requests());
    assertThat(load.output()).contains("Stopped.", " loaded").doesNotContain("Exception");
  }

  @ParameterizedTest
  @EnumSource
  void oneProcessDoesTheLookupsAndAnotherTakesOver(Db db) throws Exception {
    box.use(db);
    Running first = box.jar("watch");
    first.awaitOutput("does the lookups");
    box.env.put("OMDB_API_KEY", "notUsedByAFollower");
    if (db == Db.MARIADB) {
      box.env.put("CINELOAD_DATA", "elsewhere");
    }
    String result =
        StringUtils.substringAfter(
            box.jar("load", box.write("a.csv", Sandbox.films(1, 50))).expect(0), "Result: ");
    assertThat(box.folder.resolve(result.strip())).exists();
    assertThat(box.omdb.refused()).isZero();

    box.env.put("OMDB_API_KEY", FakeOmdb.KEY);
    box.env.put("CINELOAD_DATA", "data");
    Running second = box.jar("load", box.write("b.csv", Sandbox.films(51, 700)));
    awaitRequests(50);
    first.crash();
    second.expect(0);
    box.assertLoaded(2, 51, 700);
  }

  @Test
  void aLostLockAndAKilledDatabaseAreWaitedOut() throws Exception {
    try (MariaDb server = new MariaDb()) {
      box.use(server);
      Running watch = box.jar("watch");
      Client client = new Client(watch.address());
      box.drop("a.csv", Sandbox.films(1, 1000));
      awaitRequests(100);

      server.kill();
      eventually(() -> assertThat(client.get("/health/ready").body()).contains("DOWN", "database"));
      assertThat(client.get("/health/live").statusCode()).isEqualTo(200);
      assertThat(client.post("/imports?name=b.txt", "Heat").statusCode()).isEqualTo(202);
      assertThat(Sandbox.steady(box.omdb::requests)).isLessThan(1000);
      server.start();
      awaitRequests(100);
      assertThat(watch.output()).containsOnlyOnce("WARN");

      server.execute(
          "KILL " + box.sql("SELECT IS_USED_LOCK(CONCAT('cine:', SHA2(DATABASE(), 224)))").get(0));
      eventually(
          () ->
              assertThat(StringUtils.countMatches(watch.output(), "lost the worker lock"))
                  .isEqualTo(2));
      eventually(() -> assertThat(box.names("done")).containsExactly("a.csv", "b.txt"));
      box.assertLoaded(1, 1, 1000);
      assertThat(box.omdb.repeats()).isZero();
      eventually(() -> assertThat(client.get("/health/ready").statusCode()).isEqualTo(200));
    }
  }
}
