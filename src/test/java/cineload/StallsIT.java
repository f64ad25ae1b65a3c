package cineload;

import static cineload.fixture.Sandbox.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.config.Settings;
import cineload.fixture.Client;
import cineload.fixture.Destination;
import cineload.fixture.FakeOmdb;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import java.io.File;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The packaged jar as a process, beside others and under inputs that could stop it. */
class StallsIT {
  @AutoClose private final Sandbox box = new Sandbox();

  @Test
  void aFileThatKeepsKillingTheProcessGoesToFailedAndNoOtherDoes() throws Exception {
    box.write(
        "routes/greedy.camel.yaml",
        "- from: {uri: 'direct:convert-big', steps: [loop: {constant: 40, steps: [setBody: {simple:"
            + " '${body}${body}'}]}]}");
    box.drop("a.big", "Heat\n");
    box.drop("b.txt", "Alien\n");
    box.javaOptions.add("-XX:+ExitOnOutOfMemoryError");
    for (int death = 0; death < 3; death++) {
      assertThat(box.jar("watch").expect(3)).contains("OutOfMemoryError");
    }
    box.jar("watch");
    eventually(() -> assertThat(box.names("failed")).containsExactly("a.big", "a.big.error.txt"));
    eventually(() -> assertThat(box.names("done")).containsExactly("b.txt"));
    assertThat(Sandbox.read(box.data.resolve("failed/a.big.error.txt")))
        .contains("ran out of memory");
  }

  @ParameterizedTest
  @EnumSource(names = {"ENDLESS", "DRIP"})
  void anAnswerThatNeverEndsIsAFaultLikeAnyOther(FakeOmdb.Fault fault) throws Exception {
    box.env.put("OMDB_TIMEOUT_SECONDS", "2");
    box.omdb.fail((number, question) -> number > 1 && number < 6 ? fault : FakeOmdb.Fault.NONE);
    box.jar("load", box.write("a.csv", Sandbox.films(1, 30))).expect(0);
    box.assertLoaded(1, 1, 30);
  }

  @Test
  void manyAnswersNearTheLimitFitASmallHeap() throws Exception {
    String padding = "x".repeat(900_000);
    box.omdb.changeWorks(work -> work.put("Padding", padding));
    box.jar("load", box.write("a.csv", Sandbox.films(1, 200))).expect(0);
    box.assertLoaded(1, 1, 200);
    assertThat(box.omdb.repeats()).isZero();
  }

  @Test
  void aListWhoseRecordingWasBrokenOffIsCompletedThoughItsFileIsOverwritten() throws Exception {
    box.drop("a.txt", "Heat\n".repeat(150_000));
    Running watch = box.jar("watch");
    eventually(() -> assertThat(box.count("entry")).isPositive());
    watch.crash();
    assertThat(box.sql("SELECT state FROM import")).containsExactly("reading");

    box.write("data/inbox/a.txt", "Alien\n");
    box.jar("watch");
    eventually(
        () ->
            assertThat(box.sql("SELECT state, loaded FROM import ORDER BY id"))
                .containsExactly("finished|150000", "finished|1"));
    assertThat(box.names(".unrecorded")).isEmpty();
  }

  @Test
  void aSuspendedWorkerIsNamedByReadinessAndTheLog() throws Exception {
    box.env.put("OMDB_RATE", "1");
    Running load = box.jar("load", box.write("a.csv", Sandbox.films(1, 500)));
    eventually(() -> assertThat(box.omdb.requests()).isPositive());
    Running watch = box.jar("watch");
    Client client = new Client(watch.address());
    String worker = StringUtils.getDigits(box.sql("SELECT worker FROM cineload").get(0));
    box.process(List.of("sh", "-c", "kill -STOP " + worker)).expect(0);

    watch.awaitOutput("suspended (Ctrl-Z)");
    assertThat(client.get("/health/ready").body()).contains("DOWN", "suspended");
    load.crash();
    eventually(() -> assertThat(client.get("/health/ready").statusCode()).isEqualTo(200));
  }

  @Test
  void aDestinationLosesNoRowThroughKills() throws Exception {
    try (Destination destination = new Destination()) {
      box.write(Settings.FILE, "rows.url=" + destination.url());
      box.write(
          "routes/settled.camel.yaml",
          Sandbox.fromDocs("routes.md", "Post every row to a service"));
      box.write("a.csv", Sandbox.films(1, 3000));
      for (int taken : List.of(100, 1500)) {
        Running load = box.jar("load", "a.csv");
        eventually(() -> assertThat(destination.taken).hasSizeGreaterThan(taken));
        load.crash();
      }
      box.jar("load", "a.csv").expect(0);
      assertThat(Set.copyOf(destination.rows())).hasSize(3000);
    }
  }

  @Test
  void libAddsAComponentAndADriver() throws Exception {
    box.write(
        "routes/settled.camel.yaml",
        """
        - beans:
            - name: other
              type: org.springframework.jdbc.datasource.DriverManagerDataSource
              properties: {url: "jdbc:h2:mem:other"}
        - from:
            uri: direct:row-settled
            steps:
              - setBody: {constant: "SELECT 6 * 7 AS answer"}
              - to: jdbc:other
              - log: "H2 says ${body}"
        """);
    box.jar = Files.copy(box.jar, box.folder.resolve("cineload.jar"));
    assertThat(box.jar("check").expect(2)).contains("no component \"jdbc\"");
    FileUtils.copyDirectory(new File("target/test-lib"), box.folder.resolve("lib").toFile());
    assertThat(box.jar("load", box.write("a.txt", "Heat")).expect(0))
        .contains("H2 says [{ANSWER=42}]")
        .doesNotContain("WARN");
  }

  @Test
  void aJarInLibThatLacksAnotherIsNamedWithNoStackTrace() throws Exception {
    box.write(
        "routes/mine.camel.yaml",
        "- from: {uri: 'direct:mine', steps: [to: 'ftp://127.0.0.1/films']}");
    box.jar = Files.copy(box.jar, box.folder.resolve("cineload.jar"));
    FileUtils.copyDirectory(new File("target/test-lib"), box.folder.resolve("lib").toFile());
    assertThat(box.jar("check").expect(2))
        .contains("The class ", "is missing", "lib/")
        .hasLineCount(1);
  }

  @Test
  void sqliteStartsWhereTheTemporaryFolderRunsNoProgram() throws Exception {
    box.javaOptions.add("-Djava.io.tmpdir=" + box.folder.resolve(box.write("not-a-folder", "")));
    assertThat(box.jar("load", box.write("a.txt", "Heat")).expect(0)).contains("1 loaded");
  }
}
