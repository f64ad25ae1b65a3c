package cineload.camel;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Edits to the core routes, and what cineload says of them. */
class MistakesTest {
  @AutoClose private final Sandbox box = new Sandbox();

  private void edit(String file, String before, String after) throws IOException {
    assertThat(RouteFiles.shipped(file)).contains(before);
    box.write("routes/" + file, RouteFiles.shipped(file).replace(before, after));
  }

  @Test
  void staleCopiesAreAllNamed() throws Exception {
    box.restoreVersion(2);
    box.write(
        "routes/lookup.camel.yaml", "- from: {uri: 'seda:lookups', steps: [to: 'direct:gather']}");
    box.write(
        "routes/misses.camel.yaml",
        "- from: {uri: 'direct:step-failed', steps: [process: {ref: attempt.explain}]}");
    for (String command : List.of("check", "watch")) {
      assertThat(box.run(2, command))
          .contains("lookup.camel.yaml lacks", "misses.camel.yaml lacks", "earlier version");
    }
    assertThat(box.sql("SELECT schema_version FROM cineload")).containsExactly("2");
  }

  @Test
  void aStatementWithAnUnknownParameterIsRefused() throws Exception {
    box.write("routes/sql/outcome.sqlite.sql", "UPDATE lookup SET state = :#state");
    assertThat(box.run(2, "check")).contains("has the parameter state", "delete it");
  }

  @Test
  void everyOptionalStepCanBeLeftOut() throws Exception {
    for (String file : List.of("lookup", "store", "results", "schedule", "kafka-in")) {
      box.write(
          "routes/" + file + ".camel.yaml",
          RouteFiles.shipped(file + ".camel.yaml")
              .replaceAll(
                  "- process: .*# optional", "- log: {message: gone, loggingLevel: TRACE}"));
    }
    box.write(
        "routes/omdb.camel.yaml",
        RouteFiles.shipped("omdb.camel.yaml").replaceAll("(?s)- throttle:.*?millis}}\"", ""));
    box.write(
        "routes/intake.camel.yaml",
        RouteFiles.shipped("intake.camel.yaml")
            .replaceAll("(?s)- filter:.*?direct:row # optional", ""));
    assertThat(box.run(0, "load", box.write("a.txt", "Heat\nZzz\n")))
        .contains("1 loaded, 1 not found");
  }

  @ParameterizedTest
  @CsvSource({
    "results,- process: {ref: results.write},results.write",
    "store,- to: direct:write-batch,direct:write-batch",
    "lookup,- to: seda:lookups,seda:lookups"
  })
  void aStepThatIsDeletedIsMissed(String file, String step, String name) throws Exception {
    edit(file + ".camel.yaml", step, "- log: other");
    assertThat(box.run(2, "check")).contains(file + ".camel.yaml lacks the step " + name);
  }

  @Test
  void aDuplicateIdIsToldWithBothFiles() throws Exception {
    box.write(
        "routes/mine.camel.yaml",
        "\n- route:\n    id: film\n    from: {uri: 'direct:mine', steps: [log: x]}");
    assertThat(box.run(2, "check"))
        .contains("mine.camel.yaml, line 3", "\"film\" is also in films.camel.yaml");
  }

  @Test
  void stepsBehindTheStopOfRowSettledAreRefused() throws Exception {
    edit("settled.camel.yaml", "- stop: {}", "- stop: {}\n        - log: mine");
    assertThat(box.run(2, "check")).contains("settled.camel.yaml, line", "would never run");
  }

  @Test
  void aStepThatGetsTheWrongBodySaysSo() throws Exception {
    edit(
        "intake.camel.yaml",
        "- process: {ref: entries.prepare}",
        "- setBody: {constant: x}\n              - process: {ref: entries.prepare}");
    assertThat(box.run(2, "load", box.write("a.txt", "Heat")))
        .contains("entries.prepare takes a body of the type Chunk", "String");
  }

  @Test
  void aFilterInIntakeIsToldAndItsImportCarriesOnWithoutIt() throws Exception {
    edit(
        "intake.camel.yaml",
        "- to: direct:write-rows",
        "- filter: {simple: '${body.rows.size} < 600', steps: [to: 'direct:write-rows']}");
    box.write("a.csv", Sandbox.films(1, 1200));
    assertThat(box.run(2, "load", "a.csv")).contains("kept rows of import 1", "rows.camel.yaml");
    Files.delete(box.folder.resolve("routes/intake.camel.yaml"));
    box.run(0, "load", "a.csv");
    box.assertLoaded(1, 1, 1200);
  }

  @Test
  void anAttemptThatIsDroppedIsTold() throws Exception {
    box.env.putAll(Map.of("OMDB_TIMEOUT_SECONDS", "1", "CINELOAD_PATIENCE_SECONDS", "1"));
    edit(
        "lookup.camel.yaml",
        "- to: direct:store",
        "- filter: {simple: '${body.isMiss}', steps: [to: 'direct:store']}");
    assertThat(box.run(3, "load", box.write("a.txt", "Heat")))
        .contains("do not get to direct:store");
  }

  @ParameterizedTest
  @ValueSource(strings = {"movie.sqlite.sql", "movie.sql"})
  void aStatementCanBeEdited(String name) throws Exception {
    box.write(
        "routes/sql/" + name,
        RouteFiles.shipped("sql/movie.sqlite.sql")
            .replace(":#film.director,", "upper(:#film.director) || '--', -- it's mine\n"));
    box.run(0, "load", box.write("a.txt", "Heat"));
    assertThat(box.result(1, "omdb_director")).containsExactly("MICHAEL MANN--");
  }

  @Test
  void aFileThatIsRefusedHalfWayLeavesNothingToResume() throws Exception {
    box.run(0, "load", box.write("a.txt", "Heat"));
    box.sql(
        "CREATE TRIGGER picky BEFORE INSERT ON entry WHEN NEW.line > 1100 BEGIN SELECT RAISE(ABORT,"
            + " 'no'); END");
    assertThat(box.run(1, "load", box.write("b.csv", Sandbox.films(1, 1200))))
        .contains("rejected a value");
    assertThat(box.sql("SELECT name FROM import")).containsExactly("a.txt");
    assertThat(box.names(".unrecorded")).isEmpty();
  }
}
