package cineload.intake;

import static cineload.fixture.Sandbox.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Client;
import cineload.fixture.Db;
import cineload.fixture.FakeOmdb;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ForgettingTest {
  @AutoClose private final Sandbox box = new Sandbox();

  @ParameterizedTest
  @EnumSource
  void rowsFilesAndUnsharedFilmsGoButAnswersStay(Db db) throws Exception {
    box.use(db);
    box.run(
        0,
        "load",
        box.write("a.csv", Sandbox.films(1, 5) + "Zzz\n"),
        box.write("b.txt", FakeOmdb.id(5)));
    assertThat(box.run(2, "forget", "1"))
        .contains("6 rows", "4 films", "1-a.csv.misses.csv", "Nothing was removed");
    assertThat(box.count("movie")).isEqualTo(5);
    box.input = "y\n";
    box.run(0, "forget", "1");
    assertThat(box.sql("SELECT ImdbId FROM movie")).containsExactly(FakeOmdb.id(5));
    assertThat(box.names("outbox")).containsExactly("2-b.txt.result.csv");
    assertThat(box.names("dead-letter")).isEmpty();
    assertThat(box.run(2, "forget", "1")).contains("no import 1");
    int requests = box.omdb.requests();
    assertThat(box.run(0, "load", "a.csv")).contains("Import 3", "5 loaded, 1 not found");
    assertThat(box.omdb.requests()).isEqualTo(requests);
  }

  @ParameterizedTest
  @EnumSource
  void noTitleOfAForgottenListStaysInTheDatabase(Db db) throws Exception {
    box.use(db);
    box.run(0, "load", box.write("other.txt", "Heat (1995)"));
    box.omdb.quota(4);
    box.write(
        "a.csv",
        "Title,Year\n"
            + "Secret,soon 12\ntt12secret,\n"
            + "Secret %d,1990\n".repeat(9).formatted(1, 2, 3, 4, 5, 6, 7, 8, 9));
    box.run(3, "load", "a.csv");
    box.run(0, "fix", "2", "5", "--skip", "--only-this-row");
    box.run(0, "fix", "2", "6", "--skip");
    assertThat(box.dump()).containsIgnoringCase("secret");
    box.run(0, "forget", "2", "--yes");
    assertThat(box.dump()).doesNotContainIgnoringCase("secret");
    if (db == Db.SQLITE) {
      assertThat(Sandbox.read(box.data.resolve("cineload.db")))
          .doesNotContainIgnoringCase("secret");
    }
  }

  @Test
  void noTitleOfAForgottenListStaysInSqlitesFilesWhileTheServiceRuns() throws Exception {
    box.omdb.quota(0);
    Client client = new Client(box.watch().address());
    box.drop("a.txt", "Secret (1990)\n");
    eventually(() -> assertThat(box.count("entry")).isEqualTo(1));
    assertThat(client.delete("/imports/1").statusCode()).isEqualTo(200);
    for (String file : List.of("cineload.db", "cineload.db-wal")) {
      assertThat(Sandbox.read(box.data.resolve(file))).doesNotContainIgnoringCase("secret");
    }
  }

  @Test
  void aRunningImportStopsSpendingAndItsFileGoesToDone() throws Exception {
    box.env.put("OMDB_RATE", "20");
    Client client = new Client(box.watch().address());
    box.drop("wrong.csv", Sandbox.films(1, 3000));
    eventually(() -> assertThat(client.json("/imports/1/loss").getInteger("films")).isPositive());
    assertThat(client.delete("/imports/1").statusCode()).isEqualTo(200);
    eventually(() -> assertThat(box.names("done")).containsExactly("wrong.csv"));
    assertThat(Sandbox.steady(box.omdb::requests)).isLessThan(1000);
    assertThat(box.count("movie") + box.count("entry") + box.count("import")).isZero();
    assertThat(box.run(0, "status")).doesNotContain("waiting");
  }

  @Test
  void anImportThatIsForgottenWhileItIsReadLeavesNothing() throws Exception {
    box.omdb.quota(0);
    box.watch();
    box.drop("wrong.csv", Sandbox.films(1, 60_000));
    eventually(() -> assertThat(box.count("entry")).isPositive());
    box.run(0, "forget", "1", "--yes");
    eventually(() -> assertThat(box.names(".unrecorded")).isEmpty());
    assertThat(box.names("done")).containsExactly("wrong.csv");
    assertThat(box.count("entry") + box.count("import") + box.count("outcome")).isZero();
  }

  @Test
  void aForgottenListDoesNotComeBackAfterARestartButCanBeDroppedAgain() throws Exception {
    box.omdb.quota(0);
    Running watch = box.watch();
    box.drop("a.csv", Sandbox.films(1, 2));
    eventually(() -> assertThat(box.count("entry")).isEqualTo(2));
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(box.data.resolve("inbox/two.zip")))) {
      for (int number : List.of(3, 4)) {
        zip.putNextEntry(new ZipEntry(number + ".csv"));
        zip.write(Sandbox.films(number, number).getBytes(UTF_8));
      }
    }
    eventually(() -> assertThat(box.count("entry")).isEqualTo(4));
    watch.stop();
    box.run(0, "forget", "1", "--yes");
    box.run(0, "forget", "2", "--only-this-list", "--yes");
    assertThat(box.names("done")).containsExactly("a.csv");
    box.omdb.quota(9);
    box.watch();
    eventually(() -> assertThat(box.names("done")).containsExactly("a.csv", "two.zip"));
    assertThat(box.sql("SELECT ImdbId FROM movie")).containsExactly(FakeOmdb.id(4));
    Files.move(box.data.resolve("done/a.csv"), box.data.resolve("inbox/a.csv"));
    eventually(() -> box.assertLoaded(4, 1, 2));
  }

  @Test
  void theNextStartFinishesARemovalThatWasBrokenOff() throws Exception {
    box.omdb.quota(2);
    box.run(3, "load", box.write("a.csv", Sandbox.films(1, 9)));
    box.sql("UPDATE import SET state = 'forgotten'");
    box.omdb.quota(99);
    box.run(0, "load", box.write("b.txt", "Heat (1995)"));
    assertThat(box.sql("SELECT Name FROM movie")).containsExactly("Heat");
    assertThat(box.omdb.answered()).hasSize(3);
  }

  @Test
  void filesThatWereWrittenDuringARemovalGoUnlessTheUserHasChangedThem() throws Exception {
    box.run(0, "load", box.write("a.txt", "Heat (1995)\nZzz (1990)\n"));
    Files.writeString(box.file("dead-letter", 1), "mine");
    box.sql("UPDATE import SET state = 'forgotten'");
    box.run(0, "load", box.write("b.txt", "Heat (1995)"));
    assertThat(box.names("outbox")).containsExactly("2-b.txt.result.csv");
    assertThat(box.names("dead-letter")).hasSize(1);
  }

  @Test
  void aFileIsReadAnewWhenTheColumnsHaveChanged() throws Exception {
    box.omdb.quota(0);
    Running watch = box.watch();
    box.drop("a.csv", "Title,Other\nHeat,Alien\n");
    eventually(() -> assertThat(box.count("entry")).isEqualTo(1));
    watch.stop();
    box.omdb.quota(9);
    box.env.put("CINELOAD_TITLE_COLUMN", "Other");
    box.watch();
    eventually(() -> assertThat(box.result(2, "omdb_title")).containsExactly("Alien"));
  }
}
