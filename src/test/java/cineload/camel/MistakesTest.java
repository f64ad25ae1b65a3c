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
    box.write(
        "routes/lookup.camel.yaml",
        "- from: {uri: 'seda:lookups', steps: [bean: {ref: trips, method: explain}]}");
    box.write(
        "routes/web.camel.yaml",
        "- from:\n    uri: platform-http:/\n    steps:\n      - bean:\n          ref: site\n");
    for (String command : List.of("check", "watch")) {
      assertThat(box.run(2, command))
          .contains("stale", "Delete them", "lookup.camel.yaml, web.camel.yaml");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "results,- process: {ref: results.draft},results.draft",
    "results,- to: direct:finish,direct:finish",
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
        "- process: {ref: recorder.enter}",
        "- setBody: {constant: x}\n        - process: {ref: recorder.enter}");
    assertThat(box.run(2, "load", box.write("a.txt", "Heat")))
        .contains("recorder.enter takes a body of the type Chunk", "String");
  }

  @Test
  void aFilterInIntakeIsToldAndItsImportCarriesOnWithoutIt() throws Exception {
    edit(
        "intake.camel.yaml",
        "- to: direct:offer-rows",
        "- filter: {simple: '${body.rows.size} > 600', steps: [stop: {}]}\n"
            + "              - to: direct:offer-rows");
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
        "- to: direct:gather",
        "- filter: {simple: '${body.isMiss}', steps: [to: 'direct:gather']}");
    assertThat(box.run(3, "load", box.write("a.txt", "Heat")))
        .contains("do not get to direct:gather");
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
