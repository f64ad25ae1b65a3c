package cineload.correction;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Db;
import cineload.fixture.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** A correction holds for the rows that the user meant, and loses nothing that the user stored. */
@ParameterizedClass
@EnumSource
class LastingCorrectionsTest {
  private static final String HEAT = "tt0113277";
  private static final String ALIEN = "tt0078748";
  private static final String FARGO = "tt0116282";
  private static final String CRONENBERG = "tt0115964";
  private static final String HAGGIS = "tt0375679";

  @AutoClose private final Sandbox box = new Sandbox();
  @Parameter Db db;

  @BeforeEach
  void chooseEngine() throws Exception {
    box.use(db);
  }

  private String load(String name, String text) throws Exception {
    return box.run(0, "load", box.write(name, text));
  }

  @Test
  void aFilmKeepsItsIdAndWhatTheUserAddedToIt() throws Exception {
    load("a.txt", "Heat (1995)\n");
    load("b.txt", "Fargo (1996)\n");
    box.sql("ALTER TABLE movie ADD Shelf VARCHAR(20)");
    box.sql("ALTER TABLE movie ADD Lent INTEGER NOT NULL DEFAULT 0");
    box.sql("UPDATE movie SET Shelf = 'hall' WHERE Name = 'Heat'");
    List<String> before = box.sql("SELECT * FROM movie ORDER BY id");
    box.run(0, "fix", "2", "1", "--skip");
    box.run(0, "fix", "1", "1", ALIEN);
    assertThat(box.sql("SELECT Name FROM movie ORDER BY id")).containsExactly("Heat", "Alien");
    box.run(0, "undo");
    box.run(0, "undo");
    assertThat(box.sql("SELECT * FROM movie ORDER BY id")).isEqualTo(before);

    box.sql("UPDATE movie SET Lent = 1 WHERE Name = 'Fargo'");
    assertThat(box.run(0, "forget", "2", "--yes")).contains("0 films");
    assertThat(box.sql("SELECT Lent FROM movie ORDER BY id")).containsExactly("0", "1");
  }

  @Test
  void anUndoReachesTheListsThatWereForgottenMeanwhile() throws Exception {
    load("diary.csv", "Date,Name,Year,Letterboxd URI\n2024-01-01,Heat,1995,https://boxd.it/a\n");
    load("plain.txt", "Heat (1995)\n");
    box.run(0, "forget", "2", "--yes");
    box.run(0, "fix", "1", "2", ALIEN);
    box.run(0, "undo");
    box.run(0, "load", "plain.txt");
    assertThat(box.result(3, "omdb_id")).containsExactly(HEAT);
  }

  @Test
  void aCorrectionOfOneRowFollowsItsCellsIntoTheNextVersion() throws Exception {
    String rows = "Crash,2004,a\nCrash,2004,b\nCrash,2004,b\n";
    load("a.csv", "Title,Year,Note\n" + rows);
    box.run(0, "fix", "1", "4", CRONENBERG, "--only-this-row");
    load("a.csv", "Title,Year,Note\nCrash,2004,new\n" + rows);
    assertThat(box.result(2, "omdb_id")).containsExactly(HAGGIS, HAGGIS, HAGGIS, CRONENBERG);
    load("other.csv", "Title,Year,Note\n" + rows);
    assertThat(box.result(3, "omdb_id")).containsOnly(HAGGIS);

    box.run(0, "forget", "1", "--yes");
    load("a.csv", "Year,Title,Note,Added\n2004,Crash,b,\n2004,Crash,b,\n");
    assertThat(box.result(4, "omdb_id")).containsExactly(HAGGIS, CRONENBERG);
    box.run(0, "forget", "2", "--yes");
    box.run(0, "forget", "4", "--yes");
    assertThat(box.run(0, "undo")).contains("no correction");
  }

  @Test
  void aRowThatIsPinnedToItsOwnFilmKeepsIt() throws Exception {
    load("a.csv", "Title,Year\nCrash,2004\nCrash,2004\n");
    box.run(0, "fix", "1", "2", HAGGIS, "--only-this-row");
    assertThat(box.run(0, "fix", "1", "3", CRONENBERG)).contains("Changed 1 row");
    assertThat(box.result(1, "omdb_id")).containsExactly(HAGGIS, CRONENBERG);
  }

  @Test
  void anUndoOfTheSecondWaitingCorrectionLeavesTheFirst() throws Exception {
    load("a.txt", "Heat (1995)\n");
    box.omdb.quota(0);
    box.run(3, "fix", "1", "1", ALIEN);
    box.run(3, "fix", "1", "1", FARGO);
    assertThat(box.run(0, "undo")).contains("to " + FARGO);
    box.omdb.quota(9);
    box.run(0, "load", "a.txt");
    assertThat(box.result(1, "omdb_id")).containsExactly(ALIEN);
    assertThat(box.omdb.answered()).doesNotContain("i=" + FARGO);
  }

  @Test
  void aCorrectionBesideAnIdLeavesRowsWithAnotherYearAlone() throws Exception {
    load(
        "a.csv",
        "Id,Title,Year\ntt0115964,Crash,2004\ntt0115964,Crash,1996\ntt0115964,Crash,2004\n");
    assertThat(box.run(0, "fix", "1", "2", HAGGIS)).contains("Changed 2 rows");
    assertThat(box.result(1, "omdb_id")).containsExactly(HAGGIS, CRONENBERG, HAGGIS);
  }

  @Test
  void theSummaryNamesTheFileThatWasWrittenLast() throws Exception {
    load("a.txt", "Aaa\nBbb\n");
    Path result = box.file("outbox", 1);
    Files.writeString(result, "my notes");
    box.run(0, "fix", "1", "1", ALIEN);
    Files.writeString(result.resolveSibling("1-a.txt.result.new.csv"), "more notes");
    Files.delete(result);

    assertThat(box.run(0, "fix", "1", "2", HEAT)).contains("1-a.txt.result.csv");
  }

  @Test
  void aFileThatTheUserHasChangedIsNeverOverwritten() throws Exception {
    load("a.txt", "Aaa\nBbb\n");
    Path misses = box.file("dead-letter", 1);
    Path result = box.file("outbox", 1);
    String typed = Sandbox.read(misses).replaceFirst(",,q", "," + ALIEN + ",q");
    Files.writeString(misses, typed);
    Files.writeString(result, "my notes", StandardOpenOption.APPEND);

    assertThat(box.run(0, "fix", "1", "2", HEAT))
        .contains("1-a.txt.misses.new.csv", "1-a.txt.result.new.csv");
    assertThat(misses).hasContent(typed);
    assertThat(result).content().endsWith("my notes");

    box.run(0, "load", misses.toString());
    assertThat(box.names("dead-letter")).isEmpty();
    assertThat(box.data.resolve("done/1-a.txt.misses.csv")).hasContent(typed);
    assertThat(
            Sandbox.column(
                Sandbox.read(result.resolveSibling("1-a.txt.result.new.csv")), "omdb_id"))
        .containsExactly(ALIEN, HEAT);

    box.run(0, "forget", "1", "--yes");
    assertThat(box.names("outbox")).containsExactly("1-a.txt.result.csv");
  }
}
