package cineload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.FakeOmdb;
import cineload.fixture.FakeOmdb.Fault;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OmdbFaultsTest {
  @AutoClose private final Sandbox box = new Sandbox();

  @ParameterizedTest
  @EnumSource(names = {"ERROR_PAGE", "DROP", "OWN_ERROR"})
  void anOutagePausesEverythingAndMakesNoDeadLetter(Fault fault) throws Exception {
    box.env.put("OMDB_RATE", "200");
    box.omdb.fail((number, question) -> number > 20 ? fault : Fault.NONE);
    Running load = box.start("load", box.write("a.csv", Sandbox.films(1, 150)));
    load.awaitOutput("OMDb is down");
    int whenPaused = box.omdb.requests();
    Sandbox.eventually(() -> assertThat(box.omdb.requests()).isGreaterThan(whenPaused + 1));
    assertThat(box.omdb.requests()).isLessThan(50);
    box.omdb.failAll(Fault.NONE);
    assertThat(load.expect(0)).doesNotContain(FakeOmdb.KEY);
    box.assertLoaded(1, 1, 150);
    assertThat(box.omdb.answered()).hasSizeBetween(150, 151);
  }

  @Test
  void loadGivesUpOnALongOutageWithItsRowsStillWaiting() throws Exception {
    box.env.put("CINELOAD_PATIENCE_SECONDS", "3");
    box.omdb.failAll(Fault.ERROR_PAGE);
    assertThat(box.run(3, "load", box.write("a.txt", "Heat\nAlien\n")))
        .contains("OMDb is down", "2 pending");
  }

  @Test
  void scatteredFaultsLoseNoRow() throws Exception {
    box.omdb.fail(
        (number, question) ->
            number % 4 == 0 ? Fault.ERROR_PAGE : number % 7 == 0 ? Fault.DROP : Fault.NONE);
    box.run(0, "load", box.write("a.csv", Sandbox.films(1, 100)));
    box.assertLoaded(1, 1, 100);
    assertThat(box.omdb.repeats()).isZero();
  }

  @Test
  void aHangingRequestHoldsUpNoOther() throws Exception {
    box.env.put("OMDB_TIMEOUT_SECONDS", "6");
    box.omdb.fail((number, question) -> number == 1 ? Fault.HANG : Fault.NONE);
    box.run(0, "load", box.write("a.csv", Sandbox.films(1, 30)));
    assertThat(box.omdb.answered()).hasSize(30).endsWith("t=" + FakeOmdb.title(1) + "&y=1999");
  }

  @Test
  void aTitleThatAlwaysErrsFailsAloneAndCanBeRetried() throws Exception {
    box.omdb.fail((number, question) -> question.equals("t=Heat") ? Fault.OWN_ERROR : Fault.NONE);
    assertThat(box.run(0, "load", box.write("a.txt", "Heat\nAlien\nFargo\nZzz\n")))
        .contains("2 loaded, 1 not found, 1 failed")
        .doesNotContain("Paused");
    assertThat(box.result(1, "omdb_reason").get(0)).contains("Something went wrong");
    try (Stream<Path> files = Files.walk(box.data)) {
      assertThat(files.filter(Files::isRegularFile).map(Sandbox::read))
          .noneMatch(text -> text.contains(FakeOmdb.KEY));
    }
    box.omdb.failAll(Fault.NONE);
    box.omdb.add("tt0000007", "Zzz", 2000);
    assertThat(box.run(0, "retry")).contains("Put 2 rows back", "4 loaded");
  }

  @Test
  void aRunOfTitlesThatAlwaysErrDoesNotBlockTheRowsBehindIt() throws Exception {
    box.omdb.fail((number, question) -> question.contains("Film") ? Fault.OWN_ERROR : Fault.NONE);
    box.watch();
    box.drop("a.csv", Sandbox.films(1, 25) + "Heat\n");
    Sandbox.eventually(() -> assertThat(box.count("movie")).isEqualTo(1));
  }

  @Test
  void aRetryThatHadToWaitDoesNotStartOver() throws Exception {
    box.run(0, "load", box.write("a.txt", "Zzz\n"), box.write("b.txt", "Yyy\nXxx\nWww\n"));
    box.omdb.quota(2);
    box.run(3, "retry");
    box.omdb.quota(2);
    box.run(0, "retry");
    assertThat(box.omdb.answered()).hasSize(8);
  }

  @Test
  void retriesPassTheThrottle() throws Exception {
    box.env.put("OMDB_RATE", "10");
    box.omdb.fail((number, question) -> number % 3 == 0 ? Fault.DROP : Fault.NONE);
    box.run(0, "load", box.write("a.csv", Sandbox.films(1, 25)));
    List<FakeOmdb.Seen> seen = box.omdb.seen();
    // A slow machine only spreads them further; unthrottled, they would take a fraction of this.
    assertThat(Duration.ofNanos(seen.get(32).nanos() - seen.get(1).nanos()))
        .isGreaterThan(Duration.ofMillis(2500));
  }

  @Test
  void aServerThatFailsMostRequestsMakesNoDeadLetter() throws Exception {
    Random random = new Random(80);
    box.omdb.fail(
        (number, question) -> number < 60 && random.nextInt(5) > 0 ? Fault.ERROR_PAGE : Fault.NONE);
    box.env.put("OMDB_PROBE_SECONDS", "1");
    box.run(0, "load", box.write("a.csv", Sandbox.films(1, 10)));
    box.assertLoaded(1, 1, 10);
  }
}
