package cineload.correction;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Db;
import cineload.fixture.Sandbox;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Undoing, skipping, and correcting one row. */
class UndoTest {
  private static final String CRONENBERG = "tt0115964";
  private static final String HAGGIS = "tt0375679";
  private static final String LIST = "Title,Year\nHeat,1995\nCrash,2000\nCrash,2000\nBuy milk,\n";

  @AutoClose private final Sandbox box = new Sandbox();

  private String files() throws IOException {
    return Sandbox.read(box.file("outbox", 1)) + Sandbox.read(box.file("dead-letter", 1));
  }

  private List<String> films() throws Exception {
    return box.sql(
        "SELECT ImdbId, Name, ReleaseDate, ImdbRating, FetchedAt, Raw FROM movie ORDER BY ImdbId");
  }

  @ParameterizedTest
  @EnumSource
  void eachUndoRestoresTheFilesAndFilmsOfOneStepBeforeWithNoRequest(Db db) throws Exception {
    box.use(db);
    box.run(0, "load", box.write("a.csv", LIST + "Zzz,\n"));
    Deque<List<Object>> states = new ArrayDeque<>();
    for (String fix :
        List.of("2 tt0078748", "3 " + CRONENBERG, "4 " + HAGGIS + " --only-this-row", "5 --skip")) {
      states.push(List.of(files(), films()));
      box.run(0, ("fix 1 " + fix).split(" ", -1));
    }
    assertThat(box.result(1, "omdb_id")).containsExactly("tt0078748", CRONENBERG, HAGGIS, "", "");
    box.run(0, "fix", "1", "2", "tt7654321");
    int requests = box.omdb.requests();
    box.env.remove("OMDB_API_KEY");
    for (List<Object> state : states) {
      assertThat(box.run(0, "undo")).contains("Took back the ");
      assertThat(List.of(files(), films())).isEqualTo(state);
    }
    assertThat(box.run(0, "undo")).contains("no correction to take back");
    assertThat(box.omdb.requests()).isEqualTo(requests);
  }

  @Test
  void aRowThatWasCorrectedAloneKeepsItsFilmUntilThatIsUndone() throws Exception {
    box.run(0, "load", box.write("a.csv", LIST));
    assertThat(box.run(0, "fix", "1", "3", HAGGIS, "--only-this-row")).contains("Changed 1 row");
    assertThat(box.run(0, "fix", "1", "4", CRONENBERG)).contains("Changed 1 row");
    assertThat(box.result(1, "omdb_id")).containsSequence(HAGGIS, CRONENBERG);
    box.run(0, "undo");
    box.run(0, "undo");
    assertThat(box.run(0, "fix", "1", "4", CRONENBERG)).contains("Changed 2 rows");
    assertThat(box.result(1, "omdb_id")).containsSequence(CRONENBERG, CRONENBERG);
  }

  @Test
  void aMissesFileIsOneStepAndMayGiveOneTitleTwoFilms() throws Exception {
    box.run(0, "load", box.write("a.csv", LIST));
    String result = Sandbox.read(box.file("outbox", 1));
    String misses =
        box.write(
            "misses.csv",
            Sandbox.read(box.file("dead-letter", 1))
                .replaceFirst(",,q", "," + HAGGIS + ",q")
                .replaceFirst(",,q", "," + CRONENBERG + ",q"));
    box.run(0, "load", misses);
    assertThat(box.result(1, "omdb_id")).containsSequence(HAGGIS, CRONENBERG);
    assertThat(box.run(0, "load", misses)).contains("corrects 0 rows");
    assertThat(box.run(0, "undo")).contains("the 2 corrections to a.csv, for 2 rows");
    assertThat(box.file("outbox", 1)).hasContent(result);
  }

  @Test
  void aSkippedRowLeavesTheMissesAndStaysSkippedInLaterFiles() throws Exception {
    box.run(0, "load", box.write("a.csv", "Title,Year\nHeat,1995\nBuy milk,2020\n"));
    assertThat(box.run(0, "fix", "1", "3", "--skip")).contains("Line 3 is skipped");
    assertThat(box.names("dead-letter")).isEmpty();
    int requests = box.omdb.requests();
    box.run(0, "retry");
    String letterboxd =
        "Date,Name,Year,Letterboxd URI\n2024-01-01,Buy milk,2020,https://boxd.it/a\n";
    assertThat(box.run(0, "load", box.write("b.csv", letterboxd))).contains("1 skipped");
    assertThat(box.result(1, "omdb_status")).containsExactly("loaded", "skipped");
    assertThat(box.omdb.requests()).isEqualTo(requests);
    box.run(0, "undo");
    box.run(0, "load", "b.csv");
    assertThat(box.result(1, "omdb_status")).containsExactly("loaded", "not_found");
    assertThat(box.result(2, "omdb_status")).containsExactly("not_found");
  }

  @Test
  void aCorrectionThatStillWaitsIsUndoneBeforeItIsAsked() throws Exception {
    box.run(0, "load", box.write("a.csv", LIST));
    box.omdb.quota(0);
    box.run(3, "fix", "1", "2", "tt0078748");
    assertThat(box.run(0, "undo")).contains("Heat (1995) to tt0078748");
    box.omdb.quota(9);
    box.run(0, "load", "a.csv");
    assertThat(box.sql("SELECT Name FROM movie")).containsExactly("Heat");
  }

  @Test
  void aFixNeedsAFilmOrSkipButNotBoth() throws Exception {
    assertThat(box.run(2, "fix", "1", "2")).contains("either a FILM or --skip");
    assertThat(box.run(2, "fix", "1", "2", "Heat", "--skip")).contains("either a FILM or --skip");
  }

  @Test
  void aFilmLeavesWhenItsOnlyRowIsCorrectedAlone() throws Exception {
    box.run(0, "load", box.write("a.txt", "Heat"));
    box.run(0, "fix", "1", "1", HAGGIS, "--only-this-row");
    box.run(0, "fix", "1", "1", HAGGIS, "--only-this-row");
    assertThat(box.sql("SELECT Name FROM movie")).containsExactly("Crash");
    box.run(0, "undo");
    assertThat(box.sql("SELECT Name FROM movie")).containsExactly("Heat");
    box.run(0, "load", box.write("b.txt", "Heat"));
    assertThat(box.run(0, "fix", "2", "1", CRONENBERG)).contains("Changed 2 rows");
  }

  @Test
  void aRowCatchesUpWithTheCorrectionThatTheOthersGotMeanwhile() throws Exception {
    box.run(0, "load", box.write("a.csv", LIST));
    box.omdb.quota(0);
    box.run(3, "fix", "1", "3", "tt0078748");
    box.run(0, "fix", "1", "4", "--skip", "--only-this-row");
    box.omdb.quota(9);
    box.run(0, "load", "a.csv");
    box.run(0, "undo");
    assertThat(box.result(1, "omdb_id")).containsSequence("tt0078748", "tt0078748");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aLetterboxdRowAndAPlainOneShareCorrectionsInEitherOrder(boolean plainFirst)
      throws Exception {
    String plain = box.write("a.csv", "Title,Year\nCrash,2000\n");
    String export =
        box.write(
            "b.csv", "Date,Name,Year,Letterboxd URI\n2024-01-01,Crash,2000,https://boxd.it/a\n");
    box.run(0, "load", plainFirst ? plain : export, plainFirst ? export : plain);
    assertThat(box.run(0, "fix", "2", "2", HAGGIS)).contains("Changed 2 rows");
    assertThat(box.run(0, "fix", "1", "2", CRONENBERG)).contains("Changed 2 rows");
    assertThat(box.run(0, "undo")).contains("the correction of Crash (2000)", "2 rows");
    assertThat(box.sql("SELECT ImdbId FROM movie")).containsExactly(HAGGIS);
  }
}
