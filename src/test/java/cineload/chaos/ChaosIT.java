package cineload.chaos;

import static cineload.fixture.Sandbox.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cineload.config.Settings;
import cineload.fixture.Client;
import cineload.fixture.Db;
import cineload.fixture.Destination;
import cineload.fixture.FakeImdb;
import cineload.fixture.FakeOmdb;
import cineload.fixture.MariaDb;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Kills the packaged jar again and again, among other faults and while a user works, and then
 * compares all with a model. The seed fixes what is done, though not how far each process gets.
 */
@ParameterizedClass
@MethodSource("setups")
@Timeout(value = 3, unit = TimeUnit.HOURS)
class ChaosIT {
  private static final int KILLS = Integer.getInteger("chaos.kills", 8);
  private static final int RATE = 100;

  @AutoClose private final Sandbox box = new Sandbox();
  @AutoClose private final Destination destination = new Destination();

  @Parameter(0)
  Db db;

  @Parameter(1)
  boolean withIndex;

  private final Random random = new Random(Long.getLong("chaos.seed", 1));
  private final Model model = new Model(random);
  private MariaDb server;
  private Running watch;
  private int kills;
  private int refused;

  /** -Dchaos.setups=SQLITE,MARIADB+index chooses others. */
  static Stream<Arguments> setups() {
    return Stream.of(System.getProperty("chaos.setups", "SQLITE+index,MARIADB").split(",", -1))
        .map(each -> Arguments.of(Db.valueOf(each.replace("+index", "")), each.endsWith("+index")));
  }

  @Test
  void everyPromiseHolds() throws Exception {
    try (MariaDb own = db == Db.MARIADB ? new MariaDb() : null) {
      server = own;
      begin();
      try {
        causeFaults();
        settle();
        check();
      } catch (Exception | AssertionError failure) {
        throw new AssertionError("The files of this run are kept in " + keepFiles(), failure);
      }
      watch.stop();
    }
  }

  private void causeFaults() throws Exception {
    while (kills < KILLS) {
      for (int actions = 1 + random.nextInt(3); actions > 0; actions--) {
        act();
      }
      drop();
      Thread.sleep(random.nextInt(1800));
      killAndRestart();
    }
  }

  /** A long run takes too long to repeat, so a failure has to be studied in what it left. */
  private Path keepFiles() throws Exception {
    watch.crash();
    Path kept = Files.createTempDirectory(Path.of("target"), "chaos-");
    FileUtils.copyDirectory(box.folder.toFile(), kept.toFile());
    if (server != null) {
      server.copyDataTo(kept.resolve("mariadb"));
    }
    return kept;
  }

  private void begin() throws Exception {
    if (server != null) {
      box.use(server);
    }
    box.javaOptions.add("-XX:TieredStopAtLevel=1");
    box.env.putAll(
        Map.of(
            "OMDB_RATE", "" + RATE, "OMDB_PROBE_SECONDS", "1", "CINELOAD_INBOX_QUIET_MILLIS", "0"));
    box.omdb.latency(20);
    box.write(Settings.FILE, "rows.url=" + destination.url());
    editRoutes();
    if (withIndex) {
      buildIndex();
    }
    watch = box.launcher("watch");
    drop();
    eventually(() -> assertThat(box.names("done")).hasSize(1));
  }

  /** It lacks every seventh film, which then has to be asked for by its title. */
  private void buildIndex() throws Exception {
    try (FakeImdb imdb = new FakeImdb()) {
      IntStream.rangeClosed(1, 100 * KILLS)
          .filter(film -> film % 7 != 0)
          .forEach(film -> imdb.add(FakeOmdb.id(film), "movie", FakeOmdb.title(film), 1999, 5000));
      box.env.put("CINELOAD_INDEX_URL", imdb.url());
      box.run(0, "index");
    }
  }

  private void act() throws Exception {
    switch (random.nextInt(14)) {
      case 0 -> box.omdb.quota(random.nextInt(20));
      case 1 ->
          box.omdb.failAll(random.nextBoolean() ? FakeOmdb.Fault.ERROR_PAGE : FakeOmdb.Fault.DROP);
      case 2 -> destination.status = row -> 503;
      case 3 -> editRoutes();
      case 4 -> {
        drop();
        disturbDatabase();
      }
      case 5, 6, 9 -> correct();
      case 10 -> dropNextVersion();
      case 7 -> undo();
      case 8 -> forget();
      default -> heal();
    }
  }

  private void heal() {
    box.omdb.quota(Integer.MAX_VALUE);
    box.omdb.failAll(FakeOmdb.Fault.NONE);
    destination.status = row -> 200;
  }

  private void drop() throws IOException {
    drop(model.addList());
  }

  /** Each version has a folder of its own, since the one before it may still be in the inbox. */
  private void drop(Model.Version version) throws IOException {
    box.drop(version.number() + "/" + version.list(), model.text(version));
  }

  private void dropNextVersion() throws IOException {
    drop(model.addVersion(recorded()));
  }

  private void editRoutes() throws IOException {
    box.write(
        "routes/.draft",
        Sandbox.fromDocs("routes.md", "Post every row to a service") + "# " + random.nextInt());
    Files.move(
        box.folder.resolve("routes/.draft"),
        box.folder.resolve("routes/settled.camel.yaml"),
        StandardCopyOption.ATOMIC_MOVE);
  }

  private void disturbDatabase() throws Exception {
    Thread.sleep(random.nextInt(600));
    if (server != null) {
      server.kill();
      server.start();
    } else {
      try (Connection other = box.connect();
          Statement lock = other.createStatement()) {
        eventually(() -> lock.execute("BEGIN IMMEDIATE"));
        Thread.sleep(700);
      }
    }
  }

  /** One kill in five is followed by another during the start. */
  private void killAndRestart() throws Exception {
    watch.crash();
    kills++;
    if (random.nextInt(5) == 0 && kills < KILLS) {
      watch = box.launcher("watch");
      Thread.sleep(random.nextInt(1500));
      killAndRestart();
      return;
    }
    watch = box.launcher("watch");
    watch.address();
  }

  /** A client, once the service can reach its database. */
  private Client client() {
    Client client = new Client(watch.address());
    eventually(() -> assertThat(client.get("/imports?limit=1").statusCode()).isEqualTo(200));
    return client;
  }

  /** One of the latest versions, once the rows of all are recorded. */
  private Model.Version recorded() {
    List<Model.Version> all = List.copyOf(model.versions.keySet());
    eventually(
        () -> {
          dropRefusedAgain();
          assertThat(box.count("import WHERE state IN ('loading', 'finished')"))
              .as(watch.output())
              .isEqualTo(all.size());
        });
    return all.get(Math.max(0, all.size() - 1 - random.nextInt(4)));
  }

  /**
   * Three kills in a row during a file's first check look like its fault. Its note says to drop it
   * again.
   */
  private void dropRefusedAgain() throws IOException {
    for (String name : box.names("failed")) {
      Path file = box.data.resolve("failed/" + name);
      Path note = box.data.resolve("failed/" + name + ".error.txt");
      if (name.endsWith(".csv") && Sandbox.read(note).contains("cineload died")) {
        String text = Sandbox.read(file);
        Files.delete(note);
        Files.delete(file);
        drop(
            model.versions.keySet().stream()
                .filter(each -> model.text(each).equals(text))
                .findFirst()
                .orElseThrow());
        refused++;
      }
    }
  }

  private int idOf(Model.Version version) throws Exception {
    return Integer.parseInt(
        box.sql("SELECT id FROM import WHERE layout LIKE '%" + Model.marker(version) + "%'")
            .get(0));
  }

  private void correct() throws Exception {
    Model.Version version = recorded();
    int index = random.nextInt(model.versions.get(version).size());
    boolean onlyThisRow = random.nextBoolean();
    Optional<Model.Correction> chosen = model.correct(version, index, onlyThisRow);
    if (chosen.isPresent()) {
      int film = chosen.get().film();
      JsonObject fix =
          film == 0 ? JsonObject.of("skip", true) : JsonObject.of("film", FakeOmdb.id(film));
      HttpResponse<String> answer =
          client()
              .post(
                  "/imports/" + idOf(version) + "/corrections",
                  fix.put("line", index + 2).put("onlyThisRow", onlyThisRow).encode());
      assertThat(answer.statusCode()).as(answer.body()).isEqualTo(202);
    }
  }

  private void undo() throws Exception {
    recorded();
    assertThat(client().post("/undo", "").body())
        .contains(
            model
                .undo()
                .map(last -> last.title() + (last.film() == 0 ? "" : " to "))
                .orElse("no correction"));
  }

  /** A kill may break it off, and then the user asks again. */
  private void forget() throws Exception {
    Model.Version version = recorded();
    if (version.number() > 1) {
      String path = "/imports/" + idOf(version);
      if (random.nextBoolean() && kills < KILLS) {
        Client client = client();
        var unused = CompletableFuture.runAsync(() -> client.delete(path));
        Thread.sleep(random.nextInt(80));
        killAndRestart();
      }
      assertThat(client().delete(path).statusCode()).isIn(200, 404);
      model.forget(version);
    }
  }

  private void settle() {
    heal();
    await()
        .atMost(Duration.ofMinutes(2 + KILLS / 50))
        .untilAsserted(
            () -> {
              dropRefusedAgain();
              assertThat(FileUtils.listFiles(box.data.resolve("inbox").toFile(), null, true))
                  .as(watch.output())
                  .isEmpty();
              assertThat(
                      box.count("import WHERE state <> 'finished' OR pending > 0")
                          + box.count("delivery")
                          + box.count("movie_stale"))
                  .as(watch.output())
                  .isZero();
            });
  }

  private void check() throws Exception {
    SortedMap<Integer, Model.Version> byId = new TreeMap<>();
    for (Model.Version version : model.versions.keySet()) {
      byId.put(idOf(version), version);
    }
    assertThat(box.count("import")).isEqualTo(byId.size());
    assertThat(box.names("done")).hasSize(model.filesMade());
    assertThat(box.names("failed")).isEmpty();
    assertThat(box.names("outbox"))
        .filteredOn(name -> !name.endsWith(".changes.csv"))
        .hasSize(byId.size());
    Map<String, String> delivered = new HashMap<>();
    destination.taken.forEach(
        row ->
            delivered.put(
                row.getInteger("importId") + ":" + row.getInteger("line"),
                row.getString("status")
                    + "|"
                    + (row.getValue("film") instanceof JsonObject film
                        ? film.getString("imdbId")
                        : "")));
    model.reorder(List.copyOf(byId.values()));
    for (Map.Entry<Integer, Model.Version> each : byId.entrySet()) {
      check(each.getValue(), each.getKey(), delivered);
    }
    assertThat(Set.copyOf(box.sql("SELECT ImdbId FROM movie")))
        .isEqualTo(Set.copyOf(box.sql("SELECT ImdbId FROM my_row WHERE Status = 'loaded'")));
    assertThat(
            box
                .sql("SELECT ImdbId, CAST(MyRating AS SIGNED) FROM my_film WHERE MyRating > 0")
                .stream()
                .sorted())
        .containsExactlyElementsOf(model.ratings().stream().sorted().toList());
    assertThat(box.sql("SELECT ImdbId, WatchedOn FROM my_viewing").stream().sorted())
        .containsExactlyElementsOf(model.viewings().stream().sorted().toList());
    assertThat(box.count("movie_facet")).isEqualTo(box.count("movie"));
    assertThat(box.omdb.repeats()).isLessThanOrEqualTo(kills * 2 * RATE);
    System.out.printf(
        "CHAOS %s: %d kills, %d files, %d dropped again, %d rows kept, %d requests answered, %d of"
            + " them repeated%n",
        db + (withIndex ? " with an index" : ""),
        kills,
        model.filesMade(),
        refused,
        box.count("entry"),
        box.omdb.answered().size(),
        box.omdb.repeats());
  }

  private void check(Model.Version version, int id, Map<String, String> delivered)
      throws Exception {
    String name = version.list();
    List<String> rows =
        box.sql(
            "SELECT Status, COALESCE(ImdbId, '') FROM my_row WHERE ImportId = "
                + id
                + " ORDER BY Line");
    List<String> expected = new ArrayList<>(model.outcomes(version));
    // How many rows still waited when their version was replaced depends on the timing.
    for (int row = 0; row < rows.size(); row++) {
      if (rows.get(row).equals("skipped|")
          && model.isReplaced(version)
          && model.isUncorrected(version, row)) {
        expected.set(row, "skipped|");
      }
    }
    assertThat(rows).as("rows of %s, import %d", name, id).isEqualTo(expected);
    List<String> statuses = box.result(id, "omdb_status");
    List<String> films = box.result(id, "omdb_id");
    assertThat(
            IntStream.range(0, films.size())
                .mapToObj(row -> statuses.get(row) + "|" + films.get(row)))
        .as("result of " + name)
        .isEqualTo(expected);
    assertThat(
            IntStream.range(0, films.size()).mapToObj(row -> delivered.get(id + ":" + (row + 2))))
        .as("deliveries of " + name)
        .isEqualTo(expected);
    int misses = Collections.frequency(statuses, "not_found");
    assertThat(box.sql("SELECT total, loaded, not_found, no_film FROM import WHERE id = " + id))
        .as("counts of " + name)
        .containsExactly(
            expected.size()
                + "|"
                + Collections.frequency(statuses, "loaded")
                + "|"
                + misses
                + "|"
                + Collections.frequency(statuses, "skipped"));
    assertThat(box.names("dead-letter").contains(id + "-" + name + ".misses.csv"))
        .as("misses of " + name)
        .isEqualTo(misses > 0);
  }
}
