package cineload.db;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cineload.fixture.Client;
import cineload.fixture.Db;
import cineload.fixture.FakeOmdb;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import io.vertx.core.json.JsonObject;
import java.io.Writer;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What must hold on every database engine. */
abstract class StorageSuite {
  @AutoClose final Sandbox box = new Sandbox();

  abstract Db db();

  /** A statement after which the database refuses any film named Alien. */
  abstract String rejectAlien();

  @BeforeEach
  void chooseEngine() throws Exception {
    box.use(db());
  }

  String load(String name, String text) throws Exception {
    return box.run(0, "load", box.write(name, text));
  }

  @Test
  void storesEveryFieldWholeAndTyped() throws Exception {
    String plot = "It's \\ \"long\" 🎬 東京 ?# ".repeat(4000);
    box.omdb
        .add("tt12345678", "Ōkami 🎬", 2011)
        .put("Year", "2011–2019")
        .put("Runtime", "1 h 15 min")
        .put("BoxOffice", "$2,923,706,026")
        .put("Rated", "N/A")
        .put("Plot", plot);
    load("a.txt", "Ōkami 🎬");
    assertThat(
            box.sql(
                "SELECT ImdbId, Name, Year, EndYear, ReleaseDate, RunTime, BoxOffice, Rated,"
                    + " ImdbVotes, Plot FROM movie"))
        .containsExactly(
            "tt12345678|Ōkami 🎬|2011|2019|2011-12-15|75|2923706026|null|123456|" + plot);
    assertThat(new JsonObject(box.sql("SELECT Raw FROM movie").get(0)).getString("Plot"))
        .isEqualTo(plot);
    assertThat(box.result(1, "omdb_imdb_rating")).containsExactly("7.0");
  }

  @Test
  void thousandsOfRowsThatEachHaveTheirOwnVariantAreJudgedAgain() throws Exception {
    load(
        "a.csv",
        IntStream.range(0, 2500)
            .mapToObj(row -> "Heat,1995,Director " + row)
            .collect(joining("\n", "Title,Year,Director\n", "\n")));
    assertThat(box.count("outcome")).isEqualTo(2500);
    assertThat(box.run(0, "retry", "1", "--loaded")).contains("2500 loaded");
  }

  @Test
  void noAnswerIsPaidForTwice() throws Exception {
    box.omdb.add("tt0000007", "Merged", 1950).put("formerId", "tt0000008");
    load("a.txt", "Heat\nHEAT\nZzz\nCrash (2004)\nCrash (1970)\nCrash (1980)\ntt0000008\n");
    int paid = box.omdb.requests();
    load("b.txt", "heat\nZzz\nCrash (2004)\ntt0113277\ntt0375679\ntt0000008\ntt0000007\n");
    assertThat(box.omdb.requests()).isEqualTo(paid);
    assertThat(box.omdb.repeats()).isZero();
    assertThat(box.result(2, "omdb_id"))
        .containsExactly(
            "tt0113277", "", "tt0375679", "tt0113277", "tt0375679", "tt0000007", "tt0000007");
    assertThat(box.run(0, "status")).contains("Requests today (UTC): " + paid);
  }

  @Test
  void aMissExpiresAndTheFilmThenReachesTheEarlierImportToo() throws Exception {
    load("a.txt", "Later\n");
    box.omdb.add("tt0000007", "Later", 2030);
    box.clock = Clock.offset(box.clock, Duration.ofDays(29));
    load("b.txt", "Later\n");
    assertThat(box.result(2, "omdb_status")).containsExactly("not_found");
    box.clock = Clock.offset(box.clock, Duration.ofDays(2));
    load("c.txt", "Later\n");
    assertThat(box.result(3, "omdb_id")).containsExactly("tt0000007");
    assertThat(box.result(1, "omdb_id")).containsExactly("tt0000007");
    assertThat(box.names("dead-letter")).isEmpty();
  }

  @Test
  void aRejectedValueFailsItsRowAlone() throws Exception {
    box.applySchemaByHand();
    box.sql(rejectAlien());
    assertThat(load("a.csv", Sandbox.films(1, 60) + "Alien (1979)\nHeat (1995)\n"))
        .contains("61 loaded, 1 failed");
    assertThat(box.result(1, "omdb_reason").get(60)).contains("the database rejected a value");
    assertThat(box.count("movie")).isEqualTo(61);
    box.sql("DROP TRIGGER picky");
    assertThat(box.run(0, "retry")).contains("62 loaded");
    assertThat(box.omdb.requests()).isEqualTo(62);
  }

  @Test
  void someoneElsesTableIsLeftUntouched() throws Exception {
    box.sql("CREATE TABLE movie (id INTEGER, Name TEXT)");
    box.sql("INSERT INTO movie VALUES (1, 'Mine')");
    String advice = box.run(2, "load", box.write("a.txt", "Heat"));
    assertThatThrownBy(() -> box.count("cineload")).isInstanceOf(SQLException.class);
    box.sql(StringUtils.substringAfter(advice, "aside: ").strip());
    box.run(0, "load", "a.txt");
    assertThat(box.sql("SELECT * FROM movie_old")).containsExactly("1|Mine");
  }

  @Test
  void aNewerSchemaIsRefused() throws Exception {
    box.applySchemaByHand();
    box.applySchemaByHand();
    box.sql("UPDATE cineload SET schema_version = 4");
    assertThat(box.run(2, "load", box.write("a.txt", "Heat")))
        .contains("schema version 4", "Upgrade cineload");
    assertThat(box.count("import")).isZero();
  }

  @Test
  void aCorrectionReachesEveryRowThatAsksTheSame() throws Exception {
    load("a.txt", "Crash (2004)\nHeat (1995)\ncrash (2004)\n");
    load("b.txt", "Crash (2004)\n");
    assertThat(box.run(0, "fix", "1", "1", "Crash (1996)"))
        .contains("Changed 3 rows", "Crash (1996), tt0115964");
    load("c.txt", "Crash (2004)\n");
    assertThat(box.result(1, "omdb_id")).containsExactly("tt0115964", "tt0113277", "tt0115964");
    assertThat(box.result(2, "omdb_id")).containsExactly("tt0115964");
    assertThat(box.result(3, "omdb_id")).containsExactly("tt0115964");
    assertThat(box.sql("SELECT ImdbId FROM movie"))
        .containsExactlyInAnyOrder("tt0115964", "tt0113277");
    box.run(0, "fix", "3", "1", "https://www.imdb.com/title/tt0375679/");
    assertThat(box.result(1, "omdb_id")).startsWith("tt0375679");
    assertThat(box.omdb.requests()).isEqualTo(3);
  }

  @Test
  void ownColumnsCanBeQueriedBesideTheFilm() throws Exception {
    load(
        "diary.csv",
        "Name,Year,Rating,Watched Date\nHeat,1995,4,2020-01-01\nHeat,1995,5,2024-02-02\n");
    String query = Sandbox.fromDocs("database.md", "Your own columns");
    assertThat(box.sql(db() == Db.SQLITE ? query.replace("JSON_UNQUOTE", "") : query))
        .containsExactly("Heat|8.3|4|2020-01-01", "Heat|8.3|5|2024-02-02");
  }

  @Test
  void refreshTakesIncompleteThenStalestFilmsAndKeepsWhatItHas() throws Exception {
    box.omdb.changeWorks(work -> work.put("Poster", "http://127.0.0.1/poster"));
    load("a.txt", "Heat\n");
    load("b.txt", "Alien\nFargo\n");
    box.omdb.changeWorks(work -> work.put("imdbRating", "9.9").put("Director", "N/A"));
    assertThat(box.run(0, "refresh", "--budget", "2")).contains("Refreshed 2 of 2 films");
    assertThat(box.sql("SELECT Name, ImdbRating, Director FROM movie ORDER BY Name"))
        .containsExactly("Alien|8.5|Ridley Scott", "Fargo|9.9|Joel Coen", "Heat|9.9|Michael Mann");
    box.run(0, "fix", "1", "1", "Amelie");
    box.run(0, "refresh");
    assertThat(box.sql("SELECT Name FROM movie ORDER BY Name"))
        .containsExactly("Alien", "Amélie", "Fargo");
  }

  @Test
  void theDailyLimitOutlivesTheProcessAndEndsWithTheDay() throws Exception {
    box.env.put("OMDB_DAILY_LIMIT", "25");
    box.write("a.csv", Sandbox.films(1, 40));
    assertThat(box.run(3, "load", "a.csv")).contains("25 loaded, 15 pending", "OMDB_DAILY_LIMIT");
    box.run(3, "load", "a.csv");
    assertThat(box.omdb.requests()).isEqualTo(25);
    box.clock = Clock.offset(box.clock, Duration.ofDays(1));
    box.run(0, "load", "a.csv");
    assertThat(box.omdb.requests()).isEqualTo(40);
  }

  @Test
  void theDailyLimitIsNotWrittenForEachRequest() throws Exception {
    box.applySchemaByHand();
    box.sql("CREATE TABLE written (requests INTEGER)");
    box.sql(
        "CREATE TRIGGER note AFTER INSERT ON request_count FOR EACH ROW BEGIN INSERT INTO written"
            + " VALUES (NEW.requests); END");
    box.env.put("OMDB_DAILY_LIMIT", "1000");
    load("a.csv", Sandbox.films(1, 205));
    assertThat(box.count("written")).isLessThan(30);
    assertThat(box.run(0, "status")).contains("205 of 1000");
  }

  @Test
  void ratingsAreSummedUpOncePerFilmAndNotOncePerChunk() throws Exception {
    load("films.csv", Sandbox.films(1, 20));
    box.sql("CREATE TABLE written (film TEXT)");
    box.sql(
        "CREATE TRIGGER note AFTER INSERT ON movie_seen FOR EACH ROW BEGIN INSERT INTO written"
            + " VALUES (NEW.ImdbId); END");
    load(
        "diary.csv",
        IntStream.range(0, 30_000)
            .mapToObj(
                row ->
                    FakeOmdb.titleAndYear(1 + row % 20)
                        + ","
                        + (1 + row / 20 % 10)
                        + ","
                        + LocalDate.of(2000, 1, 1).plusDays(row / 20))
            .collect(joining("\n", "Title,My rating /10,Watched\n", "\n")));
    assertThat(box.sql("SELECT DISTINCT CAST(MyRating AS SIGNED), Viewings FROM my_film"))
        .containsExactly("10|1500");
    assertThat(box.count("written")).as("fewer times than there are chunks").isLessThan(20 * 30);
  }

  @Test
  void theCatalogueIsSearchedAndSortedAlike() throws Exception {
    load("a.csv", Sandbox.films(1, 50) + "Amélie\nHeat\nAlien\n");
    Client client = new Client(box.watch().address());
    assertThat(client.get("/catalogue?q=AMELIE").body()).contains("Amélie").doesNotContain("Heat");
    assertThat(client.get("/catalogue?q=%25").body()).contains("No films");
    assertThat(client.get("/catalogue?sort=rating").body())
        .containsSubsequence("Alien", "Heat", "Amélie");
    assertThat(client.get("/catalogue?page=2").body())
        .contains("Heat", "Page 2 of 2")
        .doesNotContain("Alien");
  }

  @Test
  void aLineThatAStalledCopyCutInTwoLeavesNoTraceAndItsIdIsNotUsedAgain() throws Exception {
    box.omdb.add("tt0000007", "Alien Nation", 1988);
    Running watch = box.watch();
    try (Writer copy = Files.newBufferedWriter(box.data.resolve("inbox/a.csv"))) {
      copy.append("Title\nHeat\nAlien").flush();
      Sandbox.eventually(() -> assertThat(box.names("done")).contains("a.csv"));
      copy.append(" Nation\n");
    }
    Sandbox.eventually(() -> assertThat(box.names("outbox")).containsExactly("2-a.csv.result.csv"));
    assertThat(box.sql("SELECT Name FROM movie ORDER BY Name"))
        .containsExactly("Alien Nation", "Heat");
    watch.stop();

    box.sql("DELETE FROM entry");
    box.sql("DELETE FROM import");
    load("b.txt", "Alien");
    assertThat(box.result(3, "omdb_id")).containsExactly("tt0078748");
    assertThat(box.omdb.repeats()).isZero();
  }

  @Test
  void filmsThatWereDeletedByHandLoadAgain() throws Exception {
    load("a.txt", "Heat\nAlien\n");
    box.sql("DELETE FROM movie WHERE Name = 'Heat'");
    assertThat(Sandbox.column(box.run(0, "export", "1"), "omdb_status"))
        .containsExactly("pending", "loaded");
    assertThat(box.run(0, "status")).contains("deleted from the table by hand: 1");
    load("b.txt", "Heat\n");
    assertThat(box.result(2, "omdb_title")).containsExactly("Heat");

    box.sql("DELETE FROM movie");
    assertThat(box.run(0, "retry", "--failed")).contains("Put 3 rows back");
    assertThat(box.count("movie")).isEqualTo(2);
    box.sql("DELETE FROM movie");
    box.watch();
    Sandbox.eventually(() -> assertThat(box.count("movie")).isEqualTo(2));
  }

  @Test
  void aStoreThatKeepsFailingIsToldAndItsRowsAreTheBacklog() throws Exception {
    box.applySchemaByHand();
    box.sql("ALTER TABLE movie ADD Mine INTEGER NOT NULL");
    box.env.put("CINELOAD_PATIENCE_SECONDS", "2");
    box.env.put("OMDB_TIMEOUT_SECONDS", "2");
    assertThat(box.run(3, "load", box.write("a.txt", "Heat\nAlien\n")))
        .contains("Mine", "2 pending");

    Client client = new Client(box.watch().address());
    Sandbox.eventually(
        () -> assertThat(client.get("/health/ready").body()).contains("DOWN", "Mine"));
    assertThat(client.get("/metrics").body()).contains("cineload_backlog_rows 2.0");
    box.sql("ALTER TABLE movie DROP Mine");
    Sandbox.eventually(
        () -> assertThat(box.result(1, "omdb_status")).containsExactly("loaded", "loaded"));
  }

  @Test
  void aLockThatAnotherProcessKeepsIsNamedEvenWhenIdle() throws Exception {
    Running watch = box.watch();
    Client client = new Client(watch.address());
    try (Connection other = box.connect();
        Statement statement = other.createStatement()) {
      other.setAutoCommit(false);
      statement.execute("UPDATE cineload SET changes = changes + 1");
      watch.awaitOutput("another process keeps it locked");
      assertThat(client.get("/health/ready").body()).contains("DOWN", "suspended");
    }
  }
}
