package cineload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.FakeOmdb;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import java.nio.file.Files;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class LoadTest {
  @AutoClose private final Sandbox box = new Sandbox();

  @Test
  void everyRowEndsInTheResultAndEachMissInTheMissesFile() throws Exception {
    box.write(
        "a.csv",
        """
        Title,Year,omdb_id
        Thelma & Louise,1991,=1+1
        Romeo + Juliet,,-5
        Amélie,,@x
        Thelma,,
        Zzz,,
        ,1999,
        """);
    assertThat(box.run(0, "load", "a.csv"))
        .contains(
            "6 rows: 3 loaded, 1 unsure, 1 not found, 1 invalid",
            "1-a.csv.result.csv",
            "1-a.csv.misses.csv");
    assertThat(box.result(1, "omdb_id"))
        .containsExactly("tt0103074", "tt0117509", "tt0211915", "", "", "");
    assertThat(box.result(1, "given_omdb_id")).containsExactly("'=1+1", "-5", "'@x", "", "", "");
    String misses = Sandbox.read(box.file("dead-letter", 1));
    assertThat(Sandbox.column(misses, "omdb_line")).containsExactly("5", "6", "7");
    assertThat(Sandbox.column(misses, "omdb_candidates"))
        .startsWith("tt0103074 Thelma & Louise (1991)");
    assertThat(box.folder.resolve("a.csv")).exists();
    assertThat(box.omdb.seen().get(0).headers())
        .containsOnly("Host", "Connection", "User-Agent", "Accept-Encoding");
  }

  @Test
  void theSameFileAgainIsTheSameImport() throws Exception {
    box.run(0, "load", box.write("a.json", "[{\"name\": \"Heat\", \"year\": 1995}]"));
    Files.delete(box.file("outbox", 1));
    box.run(0, "load", "a.json");
    assertThat(box.names("outbox")).containsExactly("1-a.json.result.csv");
    assertThat(box.omdb.requests()).isEqualTo(1);
  }

  @Test
  void aRefusedFileCostsNothingAndTheOthersLoad() throws Exception {
    box.write("bad.json", "[\"Alien\",\n oops");
    assertThat(
            box.run(
                1,
                "load",
                "bad.json",
                "absent.csv",
                box.write("a.txt", "Heat (1995)"),
                box.write("none.json", "[]")))
        .contains(
            "bad.json was not loaded. Line 2",
            "absent.csv was not loaded",
            "1 loaded",
            "none.json was not loaded. The file has no rows")
        .doesNotContain("Exception");
    assertThat(box.omdb.answered()).containsExactly("t=Heat&y=1995");
  }

  @Test
  void aSpentQuotaLeavesRowsWaitingForTheSameCommand() throws Exception {
    box.write("a.csv", Sandbox.films(1, 250));
    box.omdb.quota(100);
    assertThat(box.run(3, "load", "a.csv")).contains("100 loaded, 150 pending", "quota");
    assertThat(box.run(0, "status")).contains("Paused", "next try", "at 1000 requests a day");
    assertThat(Sandbox.column(box.run(0, "export", "1"), "omdb_status"))
        .contains("loaded", "pending")
        .hasSize(250);
    box.omdb.quota(100);
    box.run(3, "load", "a.csv");
    box.omdb.quota(100);
    box.run(0, "load", "a.csv");
    box.assertLoaded(1, 1, 250);
    assertThat(box.omdb.repeats()).isZero();
    assertThat(box.omdb.refused()).isBetween(2, 20);
    assertThat(box.omdb.seen()).extracting(FakeOmdb.Seen::uri).doesNotHaveDuplicates();
  }

  @Test
  void whatNeedsNoRequestIsDoneEvenWithNoQuota() throws Exception {
    box.run(0, "load", box.write("a.txt", "Heat\nThelma\n"));
    box.omdb.quota(0);
    assertThat(box.run(3, "load", box.write("b.txt", "Alien\ntt0113277\n")))
        .contains("1 loaded, 1 pending");
    box.run(0, "fix", "1", "2", "tt0103074");
    assertThat(box.result(1, "omdb_status")).containsOnly("loaded");
  }

  @Test
  void withWaitItSitsOutTheQuota() throws Exception {
    box.env.put("OMDB_PROBE_SECONDS", "1");
    box.omdb.quota(5);
    Running load = box.start("load", "--wait", box.write("a.csv", Sandbox.films(1, 20)));
    load.awaitOutput("Paused");
    box.omdb.quota(100);
    load.expect(0);
    box.assertLoaded(1, 1, 20);
  }

  @Test
  void aMissingOrInvalidKeyStopsAtOnceWithAdvice() throws Exception {
    box.write("a.csv", Sandbox.films(1, 50));
    box.env.put("OMDB_API_KEY", "");
    assertThat(box.run(2, "load", "a.csv")).contains("omdbapi.com/apikey.aspx", "activation link");
    box.env.put("OMDB_API_KEY", "wr0ngk3y");
    assertThat(box.run(2, "load", "a.csv"))
        .contains("invalid", "activation link")
        .doesNotContain("wr0ngk3y");
    assertThat(box.omdb.requests()).isEqualTo(1);
  }

  @Test
  void everyRowGetsItsFirstTryBeforeAnyGetsAFallback() throws Exception {
    box.env.put("OMDB_CONNECTIONS", "1");
    box.run(
        0,
        "load",
        box.write("a.txt", "Heat (1996)\n" + Sandbox.films(1, 30).replace("Title\n", "")));
    assertThat(box.omdb.answered()).hasSize(32).startsWith("t=Heat&y=1996").endsWith("t=Heat");
  }

  @Test
  void previewShowsTheReadingAndTheCostAndChangesNothing() throws Exception {
    box.write("a.csv", "Titel;Jahr\nHeat;1995\nHeat;1995\nAlien;1979\n;1\n");
    assertThat(box.run(0, "preview", "a.csv"))
        .contains(
            "title = Titel; year = Jahr",
            "2  Heat (1995)",
            "0 already known, 3 to look up, 1 invalid",
            "Requests: 2 ");
    assertThat(box.data).doesNotExist();
    box.run(0, "load", box.write("b.txt", "Heat (1995)"));
    assertThat(box.run(0, "preview", "a.csv"))
        .contains("2 already known", "Requests: 1 ", "at 1000 requests a day");
    assertThat(box.omdb.requests()).isEqualTo(1);
  }

  @Test
  void exportsAnImportOrTheCatalogueInEachFormat() throws Exception {
    box.run(0, "load", box.write("a.csv", "Title,Note\nHeat,=1+1\nZzz,\n"));
    assertThat(Sandbox.column(box.run(0, "export"), "omdb_title")).containsExactly("Heat");
    assertThat(box.run(0, "export", "1", "--format", "jsonl").lines())
        .hasSize(2)
        .first()
        .asString()
        .startsWith("{\"Title\":\"Heat\",\"Note\":\"=1+1\",")
        .contains("\"omdb_year\":1995");
    box.run(0, "export", "1", "-o", "out.xlsx");
    try (var workbook = new ReadableWorkbook(box.folder.resolve("out.xlsx").toFile())) {
      var cell = workbook.getFirstSheet().read().get(1).getCell(1);
      assertThat(cell.getText()).isEqualTo("=1+1");
      assertThat(cell.getFormula()).isNull();
    }
    assertThat(box.run(2, "export", "9")).contains("no import 9");
  }

  @Test
  void theDemoTouchesNothingOfTheUsers() throws Exception {
    box.env.put("CINELOAD_DB_URL", "jdbc:mysql://127.0.0.1:1/mine");
    box.write("routes/films.camel.yaml", "broken: [");
    assertThat(box.run(0, "demo"))
        .contains(
            "sample data",
            "The Matrix (1999)",
            "Seven Samurai (1954)",
            "more than one film fits: Solaris",
            "not found",
            "load --no-details films.csv",
            "refresh");
    assertThat(box.data).doesNotExist();
    assertThat(box.omdb.requests()).isZero();
  }

  @Test
  void previewTakesSeveralFilesAndCountsWhatTheyShareOnce() throws Exception {
    assertThat(
            box.run(
                1,
                "preview",
                box.write("a.txt", "tt0113277"),
                box.write("bad.json", "[oops"),
                box.write("b.txt", "tt0113277\ntt0078748")))
        .containsSubsequence(
            "a.txt", "bad.json would not be loaded", "b.txt", "Requests: 2 exactly");
  }

  @Test
  void theDraftOfAKilledProcessIsRemoved() throws Exception {
    box.write("data/outbox/.7-0.99999999.part", "half");
    box.run(0, "load", box.write("a.txt", "Heat"));
    assertThat(box.names("outbox")).containsExactly("1-a.txt.result.csv");
  }
}
