package cineload.migration;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Db;
import cineload.fixture.Sandbox;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class CopyFromTest {
  @AutoClose private final Sandbox box = new Sandbox();

  private List<List<String>> all() throws Exception {
    List<List<String>> tables = new ArrayList<>();
    for (String query :
        List.of(
            "SELECT ImdbId, Name, Raw, ReleaseDate FROM movie",
            "SELECT HEX(question), line, cells, variant, asked, viewings, corrected_as FROM entry",
            "SELECT HEX(question), variant, status, imdb_id, reason, decided_at FROM outcome",
            "SELECT HEX(request), imdb_id, body, fetched_at FROM answer",
            "SELECT id, HEX(question), scope, wanted, origin, state FROM correction",
            "SELECT ImdbId, movie_id, Raw, other_columns FROM movie_removed",
            "SELECT * FROM import",
            "SELECT * FROM movie_person",
            "SELECT ImdbId, days FROM movie_seen")) {
      tables.add(box.sql(query).stream().sorted().toList());
    }
    return tables;
  }

  @Test
  void aLibraryMovesWholeAndItsWaitingRowsCarryOn() throws Exception {
    box.omdb.add("tt0000007", "Ōkami 🎬", 2011).put("Plot", "A \\ \"quoted\"\n東京");
    box.run(
        0,
        "load",
        box.write(
            "a.csv",
            "Title,Watched,Note\nŌkami 🎬,2020-01-02,\"\\n \"\"x\"\"\"\nCrash (2004),,\nZzz,,\n"));
    box.run(0, "fix", "1", "3", "tt0115964");
    box.omdb.quota(0);
    box.run(3, "load", box.write("b.txt", "Heat\nCrash (2004)\n"));
    box.sql("ALTER TABLE movie ADD Shelf TEXT");
    List<List<String>> before = all();
    byte[] file = Files.readAllBytes(box.data.resolve("cineload.db"));

    box.use(Db.MARIADB);
    box.applySchemaByHand();
    box.sql("CREATE TRIGGER stop BEFORE INSERT ON movie_seen FOR EACH ROW SIGNAL SQLSTATE '45000'");
    box.run(1, "copy-from", "data/cineload.db");
    assertThat(box.count("movie")).isZero();
    box.sql("DROP TRIGGER stop");
    assertThat(box.run(0, "copy-from", "data/cineload.db"))
        .contains("The counts agree", "not copied: movie.shelf");
    assertThat(all()).isEqualTo(before);
    assertThat(box.data.resolve("cineload.db")).hasBinaryContent(file);
    assertThat(box.run(2, "copy-from", "data/cineload.db")).contains("is not empty");

    box.omdb.quota(100);
    box.run(0, "load", "b.txt", box.write("c.txt", "Zzz\n"));
    assertThat(box.result(2, "omdb_id")).containsExactly("tt0113277", "tt0115964");
    assertThat(box.omdb.repeats()).isZero();
    box.run(0, "undo");
    assertThat(box.result(1, "omdb_year")).containsExactly("2011", "2004", "");
  }

  @Test
  void aVersionOneFileIsCopiedAndStaysAsItIs() throws Exception {
    box.restoreVersion(1);
    box.use(Db.MARIADB);
    assertThat(box.run(1, "copy-from", box.write("a.txt", "Heat\n".repeat(100))))
        .contains("not a database");
    box.run(0, "copy-from", "data/cineload.db");
    assertThat(box.count("my_row")).isEqualTo(9);
    assertThat(box.count("movie_genre")).isEqualTo(9);
    box.env.remove("CINELOAD_DB_URL");
    assertThat(box.sql("SELECT schema_version FROM cineload")).containsExactly("1");
  }
}
