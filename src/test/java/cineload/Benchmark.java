package cineload;

import static cineload.fixture.Sandbox.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cineload.fixture.Client;
import cineload.fixture.Db;
import cineload.fixture.FakeOmdb;
import cineload.fixture.MariaDb;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOFunction;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Prints the figures of docs/performance.md. It checks that the work was done, never how fast. */
@Timeout(value = 40, unit = TimeUnit.MINUTES)
@TestMethodOrder(MethodOrderer.MethodName.class)
class Benchmark {
  /** The jar of another version, whose start-up and idling are measured too if it is given. */
  private static final String EARLIER = System.getProperty("earlier", "");

  /** A script and a Spring Batch job, which are measured too if they are there. */
  private static final Path PEER = Path.of(System.getProperty("peer", "../shared/peers"));

  private static final int LARGE = 100_000;

  @BeforeAll
  static void haveTheLauncherMakeItsArchive() throws Exception {
    try (Sandbox box = new Sandbox()) {
      box.launcher("--version").expect(0);
    }
  }

  static void report(String format, Object... values) {
    System.out.println("BENCHMARK " + String.format(Locale.ROOT, format, values));
  }

  static double seconds(Callable<?> work) throws Exception {
    long start = System.nanoTime();
    work.call();
    return (System.nanoTime() - start) / 1e9;
  }

  private static String json(int rows) {
    return IntStream.rangeClosed(1, rows)
        .mapToObj(number -> "{\"name\": \"" + FakeOmdb.title(number) + "\", \"year\": 1999}")
        .collect(joining(",\n", "[", "]"));
  }

  static Sandbox fast(Db db) throws Exception {
    Sandbox box = new Sandbox();
    box.use(db);
    box.env.put("OMDB_CONNECTIONS", "32");
    box.env.remove("CINELOAD_INBOX_QUIET_MILLIS");
    return box;
  }

  static double load(Sandbox box, String file, int rows) throws Exception {
    return seconds(
        () -> assertThat(box.launcher("load", file).expect(0)).contains(rows + " loaded"));
  }

  @ParameterizedTest
  @CsvSource({"10,8", "100,32"})
  void rate(int rate, int connections) throws Exception {
    try (Sandbox box = new Sandbox()) {
      box.env.putAll(
          Map.of(
              "OMDB_RATE",
              "" + rate,
              "OMDB_CONNECTIONS",
              "" + connections,
              "OMDB_PROBE_SECONDS",
              "3"));
      box.omdb.latency(140);
      box.omdb.quota(21 * rate);
      Running load =
          box.launcher("load", "--wait", box.write("a.csv", Sandbox.films(1, 27 * rate)));
      load.awaitOutput("Paused");
      box.omdb.quota(Integer.MAX_VALUE);
      load.expect(0);
      long[] times = box.omdb.seen().stream().mapToLong(FakeOmdb.Seen::nanos).toArray();
      long worst = LongStream.of(times).map(start -> within(times, start, 1)).max().orElseThrow();
      report(
          "%d/s, %d connections, 140 ms: %.1f%% of the rate over 20 s; worst second, with a pause,"
              + " %d",
          rate, connections, 100.0 * within(times, times[0], 20) / (20 * rate), worst);
    }
  }

  private static long within(long[] times, long start, int seconds) {
    return LongStream.of(times)
        .filter(time -> time >= start && time < start + seconds * 1_000_000_000L)
        .count();
  }

  @Test
  void throughputBesideThePeers() throws Exception {
    OptionalDouble springBatch = springBatch();
    try (Sandbox box = fast(Db.MARIADB)) {
      box.javaOptions.add("-Xmx256m");
      box.write("a.json", json(LARGE));
      double own = load(box, "a.json", LARGE);
      report("100,000 titles into MariaDB: %.1f s", own);
      double again = load(box, box.write("b.json", json(LARGE)), LARGE);
      report(
          "the same titles in a new file: %.1f s, %d requests", again, box.omdb.requests() - LARGE);
      if (springBatch.isPresent()) {
        FileUtils.copyDirectory(PEER.toFile(), box.folder.toFile());
        box.process(List.of("npm", "install", "--silent")).expect(0);
        String url = box.env.get("CINELOAD_DB_URL").replace("jdbc:mysql://", "mysql://root@");
        double script =
            seconds(
                () ->
                    box.process(List.of("node", "script.js", "a.json", url, "32", "500"))
                        .expect(0));
        report("the script, 32 workers, batches of 500: %.1f s", script);
        double batch = springBatch.getAsDouble();
        report(
            "Spring Batch, likewise: %.1f s; against its speed, new titles %.2f, the same again"
                + " %.2f",
            batch, batch / own, batch / again);
      }
    }
  }

  /**
   * The seconds that Spring Batch takes for 100,000 titles, if that peer is there. It runs twice,
   * because the fake OMDb is slower until Java has compiled it.
   */
  static OptionalDouble springBatch() throws Exception {
    if (!Files.exists(PEER)) {
      return OptionalDouble.empty();
    }
    try (Sandbox box = new Sandbox()) {
      FileUtils.copyDirectory(PEER.toFile(), box.folder.toFile());
      box.write("a.json", json(LARGE));
      box.process(
              List.of(
                  "mvn",
                  "-q",
                  "--file=spring-batch",
                  "compile",
                  "dependency:build-classpath",
                  "-Dmdep.outputFile=cp"))
          .expect(0);
      return OptionalDouble.of(Math.min(springBatch(box), springBatch(box)));
    }
  }

  private static double springBatch(Sandbox box) throws Exception {
    String classes =
        "spring-batch/target/classes:" + Sandbox.read(box.folder.resolve("spring-batch/cp"));
    String url = MariaDb.shared().newDatabase() + "?user=root";
    return seconds(
        () ->
            box.process(
                    List.of("java", "-Xmx256m", "-cp", classes, "Peer", "a.json", url, "32", "500"))
                .expect(0));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void startingAndIdling(boolean earlier) throws Exception {
    Assumptions.assumeFalse(earlier && EARLIER.isEmpty());
    try (Sandbox box = new Sandbox()) {
      box.env.remove("OMDB_RATE");
      box.javaOptions.clear();
      box.jar = Path.of(EARLIER);
      IOFunction<String[], Running> start = earlier ? box::jar : box::launcher;
      List<Double> times = new ArrayList<>();
      for (int run = 1; run <= 7; run++) {
        String file = box.write(run + ".txt", FakeOmdb.titleAndYear(run));
        times.add(
            seconds(
                () ->
                    start.apply(new String[] {"load", file}).expect(0)
                        + start.apply(new String[] {"status"}).expect(0)));
      }
      Collections.sort(times);
      Running watch = start.apply(new String[] {"watch"});
      watch.address();
      Thread.sleep(20_000);
      Duration before = watch.cpuTime().get();
      Thread.sleep(40_000);
      report(
          "%s: a one-row load and status, median of seven, %.2f s; an idle watch, %.2f%% of a core",
          earlier ? "the earlier jar" : "this jar",
          times.get(3),
          watch.cpuTime().get().minus(before).toMillis() / 400.0);
    }
  }

  @Test
  void scaleInASmallHeap() throws Exception {
    List<Double> times = new ArrayList<>();
    for (int rows : List.of(LARGE, 10 * LARGE)) {
      try (Sandbox box = fast(Db.SQLITE)) {
        box.javaOptions.add("-Xmx" + Integer.getInteger("heap", 96) + "m");
        times.add(load(box, box.write("a.json", json(rows)), rows));
        report(
            "%,d rows into SQLite: %.1f s, %d MB",
            rows, times.get(times.size() - 1), Files.size(box.data.resolve("cineload.db")) >> 20);
      }
    }
    report("ten times the rows take %.1f times as long", times.get(1) / times.get(0));
  }

  /** 500 films, each with a rating and a date in every row. */
  @ParameterizedTest
  @EnumSource
  void ratedRowsInASmallHeap(Db db) throws Exception {
    for (int rows : List.of(LARGE, 3 * LARGE, 10 * LARGE)) {
      try (Sandbox box = fast(db)) {
        int heap = Integer.getInteger("heap", 96);
        box.javaOptions.add("-Xmx" + heap + "m");
        box.write(
            "diary.csv",
            IntStream.range(0, rows)
                .mapToObj(
                    row ->
                        FakeOmdb.titleAndYear(1 + row % 500)
                            + ","
                            + (1 + row % 9)
                            + ","
                            + LocalDate.of(2000, 1, 1).plusDays(row % 9001))
                .collect(joining("\n", "Title,My rating /10,Watched\n", "\n")));
        report("%s: %,d rated rows in %d MB: %.1f s", db, rows, heap, load(box, "diary.csv", rows));
        assertThat(box.count("movie_seen")).isEqualTo(500);
      }
    }
  }

  @Test
  void smallFileBehindALargeOne() throws Exception {
    try (Sandbox box = new Sandbox()) {
      box.env.put("OMDB_RATE", "50");
      box.env.remove("CINELOAD_INBOX_QUIET_MILLIS");
      box.omdb.latency(140);
      box.launcher("watch").address();
      box.drop("large.csv", Sandbox.films(1, 50_000));
      eventually(() -> assertThat(box.omdb.requests()).isGreaterThan(100));
      box.drop("small.csv", Sandbox.films(60_001, 60_018) + "Heat (1996)\nCrash (1970)\n");
      double time =
          seconds(
              () -> {
                eventually(() -> assertThat(box.names("done")).contains("small.csv"));
                return null;
              });
      report("20 rows, two with fallbacks, behind 50,000 at 50/s: in done/ after %.1f s", time);
    }
  }

  @ParameterizedTest
  @EnumSource
  void serviceUnderLoad(Db db) throws Exception {
    try (Sandbox box = fast(db)) {
      Client client = new Client(box.launcher("watch").address());
      client.get("/health/live");
      box.drop("a.csv", Sandbox.films(1, LARGE));
      DoubleSummaryStatistics health = new DoubleSummaryStatistics();
      await()
          .atMost(Duration.ofMinutes(10))
          .until(
              () -> {
                health.accept(
                    seconds(
                        () -> assertThat(client.get("/health/ready").statusCode()).isEqualTo(200)));
                return box.names("done").contains("a.csv");
              });
      report(
          "%s: slowest of %d readiness checks while 100,000 rows load %.2f s",
          db, health.getCount(), health.getMax());
    }
  }
}
