package cineload.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.FakeImdb;
import cineload.fixture.Sandbox;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.output.BrokenOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EnrichTest {
  @AutoClose private final Sandbox box = new Sandbox();
  @AutoClose private final FakeImdb imdb = new FakeImdb();

  @BeforeEach
  void invent() {
    box.env.put("CINELOAD_INDEX_URL", imdb.url());
    imdb.add("tt0000011", "movie", "Salt Roads", 1990, 90_000);
    imdb.addPeople("tt0000011", "Ann Lee", "Bo Park");
    imdb.add("tt0000012", "movie", "Tide", 1972, 80_000);
    imdb.add("tt0000013", "movie", "Tide", 2002, 70_000);
  }

  /** Runs it on standard input, and gives standard output alone. */
  private String enrich(String table) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    assertThat(enrich(table, out)).contains("loaded");
    return out.toString(UTF_8);
  }

  private String enrich(String table, OutputStream out) {
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    Host host =
        new Host(
            box.folder,
            box.env,
            new ByteArrayInputStream(table.getBytes(UTF_8)),
            out,
            messages,
            box.clock);
    assertThat(Cineload.run(host, "enrich")).as("%s", messages).isZero();
    return messages.toString(UTF_8);
  }

  @Test
  void everyRowComesBackInOrderWithNoDatabaseAndNoRequest() throws Exception {
    box.run(0, "index");
    String result =
        enrich(
            "Title,Year,Gain\n" + "Salt Roads,1990,-1.5e3\nTide,,=A1\n,,3\nZzz,,\n".repeat(1000));
    assertThat(result).startsWith("Title,Year,Gain,omdb_status");
    assertThat(Sandbox.column(result, "omdb_status"))
        .hasSize(4000)
        .endsWith("loaded", "unsure", "invalid", "not_found");
    assertThat(Sandbox.column(result, "omdb_line")).map(Integer::valueOf).isSorted();
    assertThat(Sandbox.column(result, "Gain")).startsWith("-1.5e3", "'=A1");
    assertThat(Sandbox.column(result, "omdb_director")).startsWith("Ann Lee", "");
    assertThat(box.names("")).containsExactly("index");
    assertThat(box.omdb.requests()).isZero();
  }

  @Test
  void itUsesStoredDetailsAndCorrectionsAndChangesNothing() throws Exception {
    box.omdb.add("tt0000013", "Tide", 2002);
    box.run(0, "index");
    box.input = "Title\nTide\nHeat (1995)\n";
    box.run(0, "load", "-");
    box.run(0, "fix", "1", "2", "tt0000013");
    String stored = box.dump();
    String result = enrich("Title\nHeat (1995)\nTide\n");
    assertThat(Sandbox.column(result, "omdb_id")).containsExactly("tt0113277", "tt0000013");
    assertThat(Sandbox.column(result, "omdb_match")).containsExactly("exact", "chosen");
    assertThat(Sandbox.column(result, "omdb_plot")).noneMatch(String::isEmpty);
    assertThat(box.dump()).isEqualTo(stored);
  }

  @Test
  void aRowOfEmptyCellsKeepsItsPlace() throws Exception {
    box.run(0, "index");
    assertThat(Sandbox.column(enrich("Title,Year\nTide,1972\n,\nTide,2002\n\n"), "omdb_status"))
        .containsExactly("loaded", "invalid", "loaded");
  }

  @Test
  void aClosedPipeEndsItQuietly() throws Exception {
    box.run(0, "index");
    assertThat(
            enrich(
                "Title\n" + "Salt Roads\n".repeat(5000),
                new BrokenOutputStream(new IOException("Broken pipe"))))
        .isEmpty();
  }

  @Test
  void withNeitherIndexNorLibraryItSaysWhatToDo() throws Exception {
    assertThat(box.run(2, "enrich", box.write("a.csv", "Title\nTide"))).contains("cineload index");
  }
}
