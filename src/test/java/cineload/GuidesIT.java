package cineload;

import static cineload.fixture.Sandbox.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Destination;
import cineload.fixture.FakeImdb;
import cineload.fixture.FakeOmdb;
import cineload.fixture.Programs;
import cineload.fixture.Sandbox;
import io.vertx.core.http.HttpServer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs the commands of each guide through the launcher, and compares what they print with the block
 * of text that follows them. -Dupdate=true writes that text into the guides instead.
 */
class GuidesIT {
  private static final Pattern BLOCK =
      Pattern.compile(
          "(?:`(?<file>\\S+)`:\n\n"
              + ")?```(?<kind>sh|yaml)\n"
              + "(?<text>[^`]*)```(?:\n\n"
              + "```text\n"
              + "(?<output>[^`]*)```)?");

  @AutoClose private final Sandbox box = new Sandbox();
  @AutoClose private final FakeImdb imdb = new FakeImdb();
  @AutoClose private final Destination alerts = new Destination();

  @AutoClose
  private final HttpServer feed =
      FakeOmdb.listen(
          FakeOmdb.VERTX
              .createHttpServer()
              .requestHandler(
                  request ->
                      request.response().end(Sandbox.read(Path.of("docs/samples/feed.xml")))));

  private String address = "";

  @BeforeEach
  void prepare() throws IOException {
    Programs.require("sqlite3");
    Programs.require("curl");
    imdb.add("tt0113277", "movie", "Heat", 1995, 700_000);
    imdb.add("tt0078748", "movie", "Alien", 1979, 900_000);
    imdb.add("tt0116282", "movie", "Fargo", 1996, 700_000);
    imdb.add("tt0375679", "movie", "Crash", 2004, 400_000);
    imdb.add("tt0115964", "movie", "Crash", 1996, 90_000);
    imdb.add("tt0103074", "movie", "Thelma & Louise", 1991, 170_000);
    imdb.add("tt0211915", "movie", "Amélie", 2001, 800_000, "Le fabuleux destin d'Amélie Poulain");
    imdb.addPeople("tt0113277", "Michael Mann", "Michael Mann");
    imdb.addPeople("tt0211915", "Jean-Pierre Jeunet", "Jean-Pierre Jeunet");
    box.env.putAll(
        Map.of(
            "CINELOAD_INDEX_URL",
            imdb.url(),
            "FEED_URL",
            "http://127.0.0.1:" + feed.actualPort() + "/",
            "ALERT_URL",
            alerts.url(),
            "TZ",
            "UTC"));
    FileUtils.copyDirectory(new File("docs/samples"), box.folder.resolve("docs/samples").toFile());
    Files.createSymbolicLink(box.folder.resolve("cineload"), Path.of("cineload").toAbsolutePath());
  }

  @ParameterizedTest
  @ValueSource(strings = {"history", "disk", "enrich"})
  void aGuideWorksWithoutAKey(String guide) throws Exception {
    box.env.remove("OMDB_API_KEY");
    follow(guide);
    assertThat(box.omdb.requests()).isZero();
  }

  @Test
  void theServiceRuns() throws Exception {
    follow("service");
    eventually(
        () ->
            assertThat(alerts.taken)
                .extracting(alert -> alert.getString("name"))
                .containsExactly("letter.pdf"));
  }

  private void follow(String name) throws Exception {
    Path file = Path.of("docs/guides", name + ".md");
    String guide = Sandbox.read(file);
    StringBuilder updated = new StringBuilder();
    int copied = 0;
    for (Matcher block = BLOCK.matcher(guide); block.find(); ) {
      String text = block.group("text");
      String expected = block.group("output");
      if (block.group("kind").equals("yaml")) {
        box.write(block.group("file"), text);
      } else if (text.equals("./cineload watch\n")) {
        address = box.launcher("watch").address();
      } else if (expected == null) {
        run(text);
      } else if (Boolean.getBoolean("update")) {
        Thread.sleep(address.isEmpty() ? 0 : 15_000);
        updated.append(guide, copied, block.start("output")).append(run(text));
        copied = block.end("output");
      } else if (address.isEmpty()) {
        assertThat(run(text)).as(text).isEqualTo(expected);
      } else {
        eventually(() -> assertThat(run(text)).as(text).isEqualTo(expected));
      }
    }
    if (copied > 0) {
      Files.writeString(file, updated + guide.substring(copied));
    }
  }

  /** What the commands print, with paths as they are seen from their folder. */
  private String run(String commands) throws Exception {
    return box.process(
            List.of(
                "bash",
                "-e",
                "-o",
                "pipefail",
                "-c",
                commands.replace("http://127.0.0.1:8710", address)))
        .expect(0)
        .replace(box.folder + "/", "")
        .replaceAll("[ \r]+\n", "\n");
  }
}
