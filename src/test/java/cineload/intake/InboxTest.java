package cineload.intake;

import static cineload.fixture.Sandbox.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.FakeOmdb;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import cineload.fixture.TestClock;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InboxTest {
  @AutoClose private final Sandbox box = new Sandbox();

  private void awaitDone(String... names) {
    eventually(() -> assertThat(box.names("done")).containsExactlyInAnyOrder(names));
  }

  @Test
  void aFileLeavesOnlyOnceItsRowsAreStoredAndOverwritesNoOther() throws Exception {
    box.env.put("OMDB_PROBE_SECONDS", "1");
    box.omdb.quota(3);
    Running watch = box.watch();
    box.drop("a.csv", Sandbox.films(1, 10));
    watch.awaitOutput("quota");
    assertThat(box.names("inbox")).containsExactly("a.csv");
    box.omdb.quota(100);
    awaitDone("a.csv");
    box.drop("a.csv", Sandbox.films(11, 12));
    awaitDone("a.csv", "a.2.csv");
    assertThat(box.data.resolve("done/a.csv")).hasContent(Sandbox.films(1, 10));
    box.assertLoaded(1, 1, 10);
    box.assertLoaded(2, 11, 12);
  }

  @Test
  void oddFilesAreEachDealtWith() throws Exception {
    box.watch();
    List<String> temporary = List.of(".hidden.csv", "a.csv.part", "~$a.xlsx");
    for (String name : temporary) {
      box.write("data/inbox/" + name, "Fargo");
    }
    box.drop("empty.csv", "");
    box.drop("bad.json", "[\n{oops]");
    box.drop("é ${body} 100%.txt", "Alien");
    Files.setLastModifiedTime(
        box.folder.resolve(box.write("data/inbox/folder/future.txt", "Heat")),
        FileTime.from(Instant.now().plus(Duration.ofDays(400))));
    awaitDone("future.txt", "é ${body} 100%.txt");
    eventually(
        () ->
            assertThat(box.names("failed"))
                .containsExactly(
                    "bad.json", "bad.json.error.txt", "empty.csv", "empty.csv.error.txt"));
    assertThat(Sandbox.read(box.data.resolve("failed/bad.json.error.txt")))
        .contains("Line 2", "not valid JSON");
    assertThat(box.names("inbox")).containsAll(temporary);
    assertThat(box.count("movie")).isEqualTo(2);
  }

  @Test
  void fiveHundredFilesAtOnce() throws Exception {
    for (int number = 1; number <= 500; number++) {
      box.drop(number + ".csv", Sandbox.films(number, number));
    }
    box.watch();
    eventually(() -> assertThat(box.names("done")).hasSize(500));
    assertThat(box.names("outbox")).hasSize(500);
    assertThat(box.names(".scratch/" + ProcessHandle.current().pid())).hasSizeLessThan(2);
    assertThat(box.count("movie")).isEqualTo(500);
  }

  @ParameterizedTest
  @CsvSource({
    "a.txt,done,'Heat\nAli','en\nFargo\n'",
    "a.json,failed,'[\"Heat\",\"Ali','en\",\"Fargo\"]'"
  })
  void aCopyThatStallsIsReadAgainWhenItGoesOn(String name, String folder, String start, String rest)
      throws Exception {
    box.watch();
    try (Writer copy = Files.newBufferedWriter(box.data.resolve("inbox").resolve(name))) {
      copy.append(start).flush();
      eventually(() -> assertThat(box.names(folder)).contains(name));
      copy.append(rest);
    }
    eventually(() -> assertThat(box.count("movie")).isEqualTo(3));
    awaitDone(name);
    assertThat(box.names("failed")).isEmpty();
    assertThat(box.names("inbox")).isEmpty();
    assertThat(box.names("outbox")).hasSize(1);
  }

  @Test
  void aSmallFileOvertakesALargeOne() throws Exception {
    box.env.put("OMDB_RATE", "50");
    box.watch();
    box.drop("large.csv", Sandbox.films(1, 5000));
    eventually(() -> assertThat(box.omdb.requests()).isPositive());
    box.drop("small.csv", Sandbox.films(4995, 5005) + "Heat (1996)\n");
    awaitDone("small.csv");
    assertThat(box.omdb.requests()).isLessThan(2500);
  }

  @Test
  void anOutboxThatCannotBeWrittenIsWaitedForAndReportedOnce() throws Exception {
    Running watch = box.watch();
    Files.delete(box.data.resolve("outbox"));
    box.write("data/outbox", "a file in the folder's place");
    box.drop("a.txt", "Heat");
    box.drop("b.txt", "Alien");
    watch.awaitOutput("Waiting for");
    assertThat(Sandbox.steady(() -> StringUtils.countMatches(watch.output(), "WARN"))).isEqualTo(1);
    assertThat(box.names("done")).isEmpty();
    Files.delete(box.data.resolve("outbox"));
    awaitDone("a.txt", "b.txt");
  }

  @Test
  void lookupsStopWhileAnswersCannotBeStored() throws Exception {
    box.env.put("OMDB_RATE", "100");
    Running watch = box.watch();
    box.drop("a.csv", Sandbox.films(1, 400));
    eventually(() -> assertThat(box.omdb.requests()).isGreaterThan(20));
    box.sql("ALTER TABLE answer RENAME COLUMN body TO hidden");
    watch.awaitOutput("Waiting for the database");
    assertThat(Sandbox.steady(box.omdb::requests)).isLessThan(400);
    box.sql("ALTER TABLE answer RENAME COLUMN hidden TO body");
    awaitDone("a.csv");
    assertThat(box.omdb.requests()).isEqualTo(400);
    assertThat(watch.output()).containsOnlyOnce("WARN");
  }

  @Test
  void aScheduledRefreshYieldsToImports() throws Exception {
    box.run(0, "load", box.write("a.txt", "Heat"));
    box.env.put("CINELOAD_REFRESH_CRON", "0/1 * * * * ?");
    box.env.put("OMDB_PROBE_SECONDS", "1");
    box.env.put("OMDB_CONNECTIONS", "1");
    box.omdb.quota(0);
    Running watch = box.watch();
    watch.awaitOutput("Refreshing the stalest films: 1");
    box.drop("b.csv", Sandbox.films(1, 3));
    eventually(() -> assertThat(box.count("entry")).isEqualTo(4));
    Sandbox.steady(() -> StringUtils.countMatches(watch.output(), "Refreshing"));
    assertThat(watch.output()).containsOnlyOnce("Refreshing");
    box.omdb.changeWorks(work -> work.put("imdbRating", "9.9"));
    box.omdb.quota(4);
    eventually(() -> assertThat(box.count("movie WHERE ImdbRating > 9")).isEqualTo(4));
    assertThat(box.omdb.answered()).endsWith("i=tt0113277");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 9})
  void anotherFileOfTheSameNameNeverReplacesAnImport(int quota) throws Exception {
    box.env.put("OMDB_PROBE_SECONDS", "1");
    box.omdb.add("tt0000007", "Aliens", 1986);
    box.omdb.quota(quota);
    box.watch();
    box.drop("list.txt", "Heat\nAlien");
    eventually(() -> assertThat(box.count("import WHERE state <> 'reading'")).isEqualTo(1));
    box.drop("list.txt", "Heat\nAliens\n");
    eventually(
        () -> assertThat(box.count("import WHERE id = 2 AND state <> 'reading'")).isEqualTo(1));
    box.omdb.quota(9);
    eventually(() -> assertThat(box.result(2, "omdb_title")).containsExactly("Heat", "Aliens"));
    eventually(() -> assertThat(box.result(1, "Title")).containsExactly("Heat", "Alien"));
  }

  @Test
  void aResultThatCannotBeReplacedIsNamedAndWaitedFor() throws Exception {
    box.write("data/outbox/1-a.txt.result.csv/in the way", "");
    Running watch = box.watch();
    box.drop("a.txt", "Heat");
    watch.awaitOutput("1-a.txt.result.csv cannot be replaced");
    box.drop("b.txt", "Alien");
    awaitDone("b.txt");
    FileUtils.deleteDirectory(box.file("outbox", 1).toFile());
    awaitDone("a.txt", "b.txt");
  }

  @Test
  void aClockThatIsSetBackStallsNothing() throws Exception {
    TestClock clock = new TestClock(InstantSource.system());
    box.clock = clock;
    box.env.put("OMDB_RATE", "50");
    box.omdb.fail(
        (number, question) ->
            number >= 20 && number < 30 ? FakeOmdb.Fault.ERROR_PAGE : FakeOmdb.Fault.NONE);
    Running watch = box.watch();
    box.drop("a.csv", Sandbox.films(1, 60));
    watch.awaitOutput("OMDb is down");
    clock.advance(Duration.ofHours(-1));
    box.drop("b.txt", "Heat");
    awaitDone("a.csv", "b.txt");
    assertThat(box.omdb.repeats()).isZero();
  }
}
