package cineload.camel;

import static cineload.fixture.Sandbox.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.config.Settings;
import cineload.fixture.Client;
import cineload.fixture.Db;
import cineload.fixture.Destination;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The routes that users fill with steps of their own, through the recipes of docs/routes.md. */
class HooksTest {
  private static final String ROWS = "routes/rows.camel.yaml";
  private static final String SETTLED = "routes/settled.camel.yaml";

  @AutoClose private final Sandbox box = new Sandbox();
  @AutoClose private final Destination destination = new Destination();

  private void postRows() throws IOException {
    box.write(Settings.FILE, "rows.url=" + destination.url());
    box.write(SETTLED, Sandbox.fromDocs("routes.md", "Post every row to a service"));
  }

  @ParameterizedTest
  @EnumSource
  void aRowFilterCostsNoRequestAndRetryOffersItsRowsAgain(Db db) throws Exception {
    box.use(db);
    box.write(ROWS, Sandbox.fromDocs("routes.md", "Look up only the rows that I rated highly"));
    box.run(
        0,
        "load",
        box.write("a.csv", "Title,Rating\nHeat (1995),4.5\nAlien,2\nHeat (1995),1\nFargo,\n"));
    assertThat(box.result(1, "omdb_status"))
        .containsExactly("loaded", "skipped", "skipped", "skipped");
    box.run(0, "retry");
    assertThat(box.omdb.answered()).containsExactly("t=Heat&y=1995");

    Files.delete(box.folder.resolve(ROWS));
    assertThat(box.run(2, "retry", "--failed", "--loaded")).contains("not both");
    assertThat(box.run(0, "retry", "--failed")).contains("4 rows: 4 loaded");
    assertThat(box.result(1, "omdb_title")).containsExactly("Heat", "Alien", "Heat", "Fargo");
  }

  @Test
  void aRowStepSeesTheRowAndItsMistakeFailsThatRowUntilItIsMended() throws Exception {
    box.write(
        ROWS,
        """
        - from:
            uri: direct:row
            steps:
              - log: "saw ${body.line} ${body.title} ${body.year} ${body.imdbId} ${body.cells[Note]}"
              - filter: {simple: "${body.line} == 3", steps: [log: "${body.oops}"]}
              - setBody: {constant: anything}
              - to: direct:record
        """);
    box.write("a.csv", "Title,Note\nHeat (1995),x\ntt0078748,y\n");
    assertThat(box.run(0, "load", "a.csv"))
        .contains("saw 2 Heat 1995  x", "saw 3   tt0078748 y", "1 loaded, 1 failed");
    assertThat(box.result(1, "omdb_reason").get(1)).contains("oops");
    Files.delete(box.folder.resolve(ROWS));
    assertThat(box.run(0, "load", "a.csv")).contains("2 loaded");
  }

  @ParameterizedTest
  @EnumSource
  void aDestinationGetsEveryRowKnownOrNotAndEveryChange(Db db) throws Exception {
    box.use(db);
    box.run(0, "load", box.write("a.txt", "Heat\n"));
    assertThat(box.count("delivery")).isZero();
    assertThat(box.run(2, "replay")).contains("no steps");

    postRows();
    box.run(0, "load", box.write("b.csv", "Title,Note\nHeat,again\nZzz,\n,empty\n"));
    assertThat(destination.rows())
        .containsExactlyInAnyOrder("2:2 loaded Heat", "2:3 not_found", "2:4 invalid");
    JsonObject known = destination.taken.get(destination.rows().indexOf("2:2 loaded Heat"));
    assertThat(known.fieldNames())
        .containsExactly(
            "importId",
            "importName",
            "line",
            "correlationId",
            "title",
            "year",
            "imdbId",
            "cells",
            "status",
            "reason",
            "film");
    assertThat(known.getJsonObject("cells").getString("Note")).isEqualTo("again");
    assertThat(known.getJsonObject("film").getMap())
        .containsAllEntriesOf(Map.of("releaseDate", "1995-12-15", "imdbRating", 8.3));

    box.run(0, "fix", "2", "3", "Alien");
    box.env.remove("OMDB_API_KEY");
    assertThat(box.run(0, "replay", "1")).contains("Delivered 1 of 1 row");
    assertThat(destination.rows()).hasSize(5).endsWith("2:3 loaded Alien", "1:1 loaded Heat");
  }

  @Test
  void aDestinationThatIsDownDelaysOnlyItselfAndARowThatItFailsOnNoOther() throws Exception {
    postRows();
    box.env.put("CINELOAD_PATIENCE_SECONDS", "3");
    destination.status = row -> 503;
    assertThat(box.run(3, "load", box.write("a.csv", Sandbox.films(1, 300))))
        .contains("has yet to take 300 rows", "503");
    box.assertLoaded(1, 1, 300);

    destination.status = row -> row.getInteger("line") == 2 ? 503 : 200;
    assertThat(box.run(3, "load", "a.csv")).contains("has yet to take 1 row");
    destination.status = row -> 200;
    box.run(0, "load", "a.csv");
    assertThat(destination.rows()).hasSize(300).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @EnumSource
  void theRecipeForATableKeepsEachRowsLatestOutcome(Db db) throws Exception {
    box.use(db);
    String recipe =
        StringUtils.substringAfter(
            Sandbox.read(Path.of("docs/routes.md")), "# Keep every row in a table of your own");
    box.sql(StringUtils.substringBetween(recipe, "```sql", ";"));
    box.write(SETTLED, StringUtils.substringBetween(recipe, "```yaml", "```"));
    box.run(0, "load", box.write("a'; --.txt", "Heat\nZzz'\n"));
    assertThat(box.sql("SELECT * FROM settled_row ORDER BY line"))
        .containsExactly("1|1|a'; --.txt|loaded|tt0113277", "1|2|a'; --.txt|not_found|null");
    box.run(0, "fix", "1", "2", "Alien");
    assertThat(box.sql("SELECT imdb_id FROM settled_row ORDER BY line"))
        .containsExactly("tt0113277", "tt0078748");
  }

  @Test
  void theRecipeForACsvFileKeepsTextAsText() throws Exception {
    box.write(SETTLED, Sandbox.fromDocs("routes.md", "Append every row to a CSV file"));
    box.run(0, "load", box.write("a.csv", "Title\nAmélie\n\"=1+1, \"\"x\"\"\"\n"));
    assertThat(Files.readAllLines(box.data.resolve("rows.csv")))
        .containsExactlyInAnyOrder(
            "a.csv,2,Amélie,loaded,tt0211915,2001", "a.csv,3,\"'=1+1, \"\"x\"\"\",not_found,,");
  }

  @Test
  void theRecipeForAFileOfMissesNamesEachRow() throws Exception {
    box.write(SETTLED, Sandbox.fromDocs("routes.md", "Keep a log of the misses"));
    box.run(0, "load", box.write("a.csv", "Title\nHeat\nZzz\n"));
    assertThat(box.data.resolve("misses.log")).hasContent("a.csv line 3: Zzz is not_found");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "java.util.concurrent.TimeoutException",
        "java.sql.SQLTransientConnectionException"
      })
  void aFilmWhoseStepTimesOutWaits(String failure) throws Exception {
    box.env.put("CINELOAD_PATIENCE_SECONDS", "3");
    box.write(
        "routes/films.camel.yaml",
        "- from: {uri: 'direct:film', steps: [throwException: {exceptionType: "
            + failure
            + ", message: slow}]}");
    assertThat(box.run(3, "load", box.write("a.txt", "Heat (1995)")))
        .contains("1 pending", "Waiting for a destination");
    Files.delete(box.folder.resolve("routes/films.camel.yaml"));
    assertThat(box.run(0, "load", "a.txt")).contains("1 loaded");
    assertThat(box.omdb.requests()).isEqualTo(1);
  }

  @Test
  void aSourceOfTheUsersGetsAReceiptOrIsToldWhyNot() throws Exception {
    box.write("routes/mine.camel.yaml", Sandbox.fromDocs("routes.md", "Adding a source"));
    box.write("data/feeds/good.txt", "Heat");
    box.write("data/feeds/bad.json", "[oops");
    Running watch = box.watch();
    watch.awaitOutput("bad.json is refused and kept in failed/. Line 1");
    watch.awaitOutput("good.txt is import [1]");
    eventually(() -> assertThat(box.result(1, "omdb_title")).containsExactly("Heat"));
  }

  @Test
  void anHttpRouteOfTheUsersIsBehindTheGuard() throws Exception {
    box.env.put("CINELOAD_HTTP_TOKEN", "s3same");
    box.write(
        "routes/api.camel.yaml",
        "- from: {uri: 'platform-http:/mine?httpMethodRestrict=POST', steps: [setBody: {simple:"
            + " 'got ${body}'}]}");
    Client stranger = new Client(box.watch().address());
    Client client = stranger.with("Authorization", "Bearer s3same");
    assertThat(stranger.post("/mine", "x").statusCode()).isEqualTo(401);
    assertThat(client.post("/mine", "x").body()).isEqualTo("got x");
    assertThat(client.get("/mine").headers().firstValue("Allow")).contains("POST");
  }

  @Test
  void theDocsWayToAFilmThatMayBeNullWorks() throws Exception {
    String expression =
        StringUtils.substringBetween(
            Sandbox.read(Path.of("docs/routes.md")), "Write `", "` where it may be null");
    box.write(
        "routes/settled.camel.yaml",
        """
        - from:
            uri: direct:row-settled
            steps:
              - log: {loggingLevel: WARN, logName: cineload.mine, message: "${body.title} is [%s]"}
        """
            .formatted(expression));
    box.write(
        ROWS,
        """
        - from:
            uri: direct:row
            steps:
              - filter:
                  simple: "${body.line} < 3"
                  steps:
                    - to: direct:record
        """);
    assertThat(box.run(0, "load", box.write("a.txt", "heat\nZzz\nAlien\n")))
        .contains("heat is [Heat]", "Zzz is []", "Alien is []", "1 skipped");
  }

  @Test
  void eachFilmGetsOneNoteWhateverItsTitle() throws Exception {
    box.omdb.add("tt0000007", "../../${env.HOME}: $simple{x} *\n" + "東".repeat(200), 2000);
    box.write(SETTLED, Sandbox.fromDocs("routes.md", "Write a Markdown note for each film"));
    box.run(0, "load", box.write("a.txt", "Heat\nheat (1995)\nZzz\ntt0000007\n"));
    assertThat(box.names("notes"))
        .containsExactly(
            "Heat (1995) tt0113277.md",
            "env HOME simple x " + "東".repeat(32) + " (2000) tt0000007.md");
    assertThat(box.data.resolve("notes/Heat (1995) tt0113277.md"))
        .content()
        .startsWith("# Heat (1995)\n")
        .contains("Michael Mann");
  }
}
