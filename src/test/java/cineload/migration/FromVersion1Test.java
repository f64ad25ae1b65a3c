package cineload.migration;

import static cineload.fixture.Sandbox.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Db;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import cineload.fixture.TestClock;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** A database as version 1 left it, opened by this version. */
@ParameterizedClass
@EnumSource
class FromVersion1Test {
  @AutoClose private final Sandbox box = new Sandbox();
  @Parameter Db db;

  @BeforeEach
  void versionOne() throws Exception {
    box.use(db);
    box.restoreVersion(1);
    box.clock =
        new TestClock(
            InstantSource.offset(
                InstantSource.system(),
                Duration.between(Instant.now(), Instant.ofEpochMilli(1798709130000L))));
  }

  @Test
  void itOpensWholeAndItsWaitingWorkCarriesOnFromTheInbox() throws Exception {
    box.sql("CREATE VIEW my_view AS SELECT cells FROM entry WHERE line = 3");
    String film = box.sql("SELECT * FROM movie WHERE Name = 'Heat'").get(0);
    List<String> entries = box.sql("SELECT import_id, line, cells FROM entry");

    box.watch();
    box.drop("new.txt", "Heat (1995)\nCrash\ntt0375679\n");
    eventually(
        () -> assertThat(box.names("outbox")).hasSize(3).noneMatch(name -> name.startsWith(".")));

    assertThat(box.result(1, "omdb_id"))
        .containsExactly("tt0113277", "tt0115964", "tt0211915", "", "tt0117509", "");
    assertThat(box.result(1, "Rating")).containsExactly("4", "3", "5", "", "", "2");
    assertThat(box.result(2, "omdb_id")).containsExactly("tt0078748", "tt0116282", "tt0113277");
    assertThat(box.result(3, "omdb_id")).containsExactly("tt0113277", "tt0115964", "tt0375679");
    eventually(() -> assertThat(box.omdb.answered()).contains("i=tt0211915"));
    assertThat(box.omdb.answered())
        .doesNotContain("t=Alien&y=1980", "t=Heat&y=1995", "i=tt0375679", "i=tt0115964");
    assertThat(box.sql("SELECT * FROM movie WHERE Name = 'Heat'"))
        .containsExactly(film + "|omdb|null|null");
    assertThat(box.sql("SELECT import_id, line, cells FROM entry")).containsAll(entries);
    assertThat(box.sql("SELECT * FROM my_view")).contains("{\"Title\":\"tt0375679\"}");
  }

  @Test
  void itEndsUpLikeAFreshOneThoughTwoStartTogether() throws Exception {
    List<Running> both = List.of(box.start("status"), box.start("status"));
    for (Running status : both) {
      assertThat(status.expect(0)).contains("later.txt");
    }
    assertLikeAFreshOne();
    assertThat(box.sql("SELECT name FROM submission")).containsExactly("old.csv");
    if (db == Db.SQLITE) {
      assertThat(box.sql("PRAGMA integrity_check")).containsExactly("ok");
      Files.move(box.data.resolve("cineload.version-1.db"), box.folder.resolve("copy.db"));
      box.env.put("CINELOAD_DB_URL", "jdbc:sqlite:" + box.folder.resolve("copy.db"));
      assertThat(box.sql("SELECT schema_version, (SELECT COUNT(stride) FROM lookup) FROM cineload"))
          .containsExactly("1|10");
    }
  }

  /** A failure at the last statement leaves the most that a kill can. */
  @Test
  void oneThatWasBrokenOffIsFinishedByTheNextStart() throws Exception {
    box.sql(
        "CREATE TRIGGER stop BEFORE UPDATE ON cineload FOR EACH ROW "
            + (db == Db.SQLITE
                ? "BEGIN SELECT RAISE(ABORT, 'no'); END"
                : "SIGNAL SQLSTATE '45000'"));
    box.run(1, "status");
    assertThat(box.sql("SELECT schema_version FROM cineload")).containsExactly("1");
    box.sql("DROP TRIGGER stop");
    box.run(0, "status");
    assertLikeAFreshOne();
    assertThat(box.sql("SELECT ImdbId FROM movie_refresh WHERE turn IS NOT NULL"))
        .containsExactly("tt0211915");
  }

  @Test
  void itsRatingsAndPeopleAreFilledInAndTheUsersViewStays() throws Exception {
    box.sql(
        "UPDATE entry SET cells = '{\"Name\":\"Heat\",\"Rating\":\"9\",\"Seen\":\"3/31/2020\"}'"
            + " WHERE import_id = 1 AND line = 2");
    box.sql("CREATE VIEW movie_country AS SELECT 'mine' AS Country");
    assertThat(box.run(0, "status")).contains("The view movie_country was not made");
    assertThat(
            box.sql(
                "SELECT Name, ROUND(MyRating * 10) - 90 = 0, Viewings, LastWatchedOn FROM my_film"
                    + " WHERE Year = 1995"))
        .containsExactly("Heat|1|1|2020-03-31");
    assertThat(box.sql("SELECT Name FROM movie_person WHERE Role = 'director' ORDER BY Name"))
        .containsExactly("David Cronenberg", "Jean-Pierre Jeunet", "Michael Mann");
    assertThat(box.count("my_row WHERE IsCurrent")).isEqualTo(9);
    assertThat(box.sql("SELECT * FROM movie_country")).containsExactly("mine");
  }

  @Test
  void previewLeavesItAsItIs() throws Exception {
    assertThat(box.run(0, "preview", box.write("a.txt", "Heat"))).contains("not counted");
    assertThat(box.sql("SELECT schema_version FROM cineload")).containsExactly("1");
  }

  private void assertLikeAFreshOne() throws Exception {
    try (Sandbox fresh = new Sandbox()) {
      fresh.use(db);
      fresh.run(0, "load", fresh.write("a.txt", "Heat"));
      assertThat(box.structure()).isEqualTo(fresh.structure());
    }
  }
}
