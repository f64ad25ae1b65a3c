package cineload.correction;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Sandbox;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Corrections that are made in one database hold in another. */
class TravellingCorrectionsTest {
  private static final String LIST = "Title,Year\nAlein,1979\nHeat,1970\nBuy milk,\n";
  private static final String SHIFTED =
      "Title,Year\nFargo,1996\nBuy milk,\nHeat,1970\nAlein,1979\n";

  @AutoClose private final Sandbox first = new Sandbox();
  @AutoClose private final Sandbox second = new Sandbox();
  private String misses;

  @BeforeEach
  void fillInAMissesFile() throws Exception {
    first.run(0, "load", first.write("a.csv", LIST));
    misses = Sandbox.read(first.file("dead-letter", 1));
    for (String typed : List.of("tt0078748", "1", "skip")) {
      misses = misses.replaceFirst(",,q", "," + typed + ",q");
    }
  }

  private void assertCorrected() throws Exception {
    assertThat(second.sql("SELECT Status, ImdbId FROM my_row ORDER BY Line"))
        .containsExactly(
            "loaded|tt0116282", "skipped|null", "loaded|tt0113277", "loaded|tt0078748");
  }

  @Test
  void aMissesFileAppliesAfterItsLinesHaveShifted() throws Exception {
    second.run(0, "load", second.write("b.csv", SHIFTED));
    second.run(0, "load", second.write("misses.csv", misses));
    assertCorrected();
  }

  @Test
  void fixTakesTheSameWordsAsAMissesFile() throws Exception {
    assertThat(first.run(2, "fix", "1", "2", "x")).contains("names no film");
    assertThat(first.run(0, "fix", "1", "3", "1")).contains("Line 3 is loaded: Heat");
    assertThat(first.run(2, "fix", "1", "3", "2")).contains("\"undo\" brings its candidates back");
    assertThat(first.run(0, "fix", "1", "4", "skip")).contains("Line 4 is skipped");
  }

  @Test
  void anExportWithNoCorrectionsLoadsToo() throws Exception {
    second.input = first.run(0, "export", "--format", "corrections");
    assertThat(second.run(0, "load", "-")).contains("corrects 0 rows");
  }

  @Test
  void exportedCorrectionsApplyBeforeTheirListIsLoaded() throws Exception {
    first.run(0, "load", first.write("misses.csv", misses));
    String exported = first.run(0, "export", "--format", "corrections");
    assertThat(Sandbox.column(exported, "omdb_id"))
        .containsExactly("tt0078748", "tt0113277", "skip");

    second.run(0, "load", second.write("corrections.csv", exported));
    second.run(0, "load", second.write("b.csv", SHIFTED));
    assertCorrected();
    assertThat(second.omdb.answered()).noneMatch(asked -> asked.contains("Alein"));
    assertThat(second.run(0, "export", "--format", "corrections")).isEqualTo(exported);
  }
}
