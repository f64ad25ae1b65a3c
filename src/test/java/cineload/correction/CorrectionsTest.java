package cineload.correction;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.FakeOmdb;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorrectionsTest {
  @AutoClose private final Sandbox box = new Sandbox();
  private final List<List<String>> sheet = new ArrayList<>();

  @BeforeEach
  void loadAListWithMisses() throws Exception {
    box.run(
        0,
        "load",
        box.write(
            "a.csv",
            """
            Title,Year,Note
            Heat,1995,
            Alein,1979,=x
            Crsh,1996,
            ,,empty
            -Zzz,,
            Crsh,1996,
            """));
    CSVParser.parse(Sandbox.read(box.file("dead-letter", 1)).substring(1), CSVFormat.DEFAULT)
        .forEach(row -> sheet.add(new ArrayList<>(row.toList())));
  }

  private void type(int row, String column, String value) {
    sheet.get(row).set(sheet.get(0).indexOf(column), value);
  }

  /** As a European spreadsheet saves it. */
  private String save() throws IOException {
    StringBuilder text = new StringBuilder();
    CSVFormat.DEFAULT.builder().setDelimiter(';').get().print(text).printRecords(sheet);
    return box.write("edited copy.csv", text.toString());
  }

  @Test
  void idsAndBetterTitlesSettleTheOriginalRows() throws Exception {
    type(1, "Title", "Alien");
    type(2, "omdb_id", "Crash");
    type(3, "omdb_id", "116282");
    assertThat(box.run(0, "load", save())).contains("corrects 4 rows");
    assertThat(box.names("outbox")).containsExactly("1-a.csv.result.csv");
    assertThat(box.result(1, "omdb_id"))
        .containsExactly("tt0113277", "tt0078748", "tt0115964", "tt0116282", "", "tt0115964");
    assertThat(box.result(1, "Title")).contains("Alein");
    assertThat(Sandbox.column(Sandbox.read(box.file("dead-letter", 1)), "Title"))
        .containsExactly("'-Zzz");
    assertThat(box.run(0, "load", save())).contains("corrects 0 rows");
  }

  @Test
  void anInvalidRowKeepsItsYearAndItsOwnCorrection() throws Exception {
    box.run(0, "load", box.write("b.csv", "Title,Year\nCr\uFFFDsh,1996\nCr\uFFFDsh,2004\n"));
    assertThat(box.run(0, "fix", "2", "2", "Crash")).contains("Changed 1 row.");
    assertThat(box.result(2, "omdb_id")).containsExactly("tt0115964", "");
  }

  @Test
  void anImportWhoseReadingWasBrokenOffHoldsUpNoCorrection() throws Exception {
    box.run(0, "load", box.write("b.txt", "Alein (1979)"));
    box.sql("UPDATE import SET state = 'reading' WHERE id = 2");
    assertThat(box.run(0, "fix", "1", "3", "Alien")).contains("Changed 2 rows");
  }

  @Test
  void aMissesFileThatWaitsForQuotaDoesNotStayToBeAppliedAgain() throws Exception {
    box.omdb.quota(0);
    box.watch();
    type(1, "omdb_id", "tt0078748");
    box.drop("b.csv", Sandbox.read(box.folder.resolve(save())));
    Sandbox.eventually(() -> assertThat(box.names("done")).containsExactly("b.csv"));
    assertThat(box.sql("SELECT state FROM correction")).containsExactly("waiting");
  }

  @Test
  void aMissesFileWorksThroughTheInboxToo() throws Exception {
    box.watch();
    type(1, "omdb_id", "https://www.imdb.com/title/tt0078748/");
    box.drop("b.csv", Sandbox.read(box.folder.resolve(save())));
    Sandbox.eventually(() -> assertThat(box.names("done")).containsExactly("b.csv"));
    assertThat(box.result(1, "omdb_id")).contains("tt0078748");
  }

  @ParameterizedTest
  @CsvSource({
    "omdb_id,tt03x5679,cannot use the correction",
    "omdb_id,x,names no film",
    "omdb_id,OK,names no film",
    "omdb_id,keep,names no film",
    "omdb_id,#3,the row has no candidate 3",
    "omdb_id,3.,the row has no candidate 3",
    "omdb_id,3,the row has no candidate 3",
    "omdb_check,c0000000,fits neither its cells nor a row"
  })
  void aLineInDoubtRefusesTheWholeFile(String column, String value, String cause) throws Exception {
    type(2, "omdb_id", "tt0115964");
    type(5, column, value);
    assertThat(box.run(1, "load", save())).contains("Line 6: ", cause);
    assertThat(box.count("movie")).isEqualTo(1);
  }

  @Test
  void aRowKeepsItsOutcomeUntilItsCorrectionHasFoundAFilm() throws Exception {
    String before = Sandbox.read(box.file("outbox", 1));
    assertThat(box.run(0, "fix", "1", "2", "tt7654321"))
        .contains(
            "found no film, and changed nothing", "does not have the id", "Line 2 is loaded: Heat");
    assertThat(box.file("outbox", 1)).hasContent(before);

    box.omdb.quota(0);
    assertThat(box.run(3, "fix", "1", "2", "Fargo (1996)"))
        .contains("waits for its turn", "Line 2 is loaded: Heat");
    assertThat(box.run(0, "export", "a.csv")).isEqualTo(before.substring(1));
    assertThat(box.sql("SELECT Name FROM movie")).containsExactly("Heat");

    box.omdb.quota(9);
    box.run(0, "fix", "1", "2", "tt0078748");
    assertThat(box.sql("SELECT Name FROM movie")).containsExactly("Alien");
  }

  @Test
  void aMissesFileTellsOfEachCorrectionThatFindsNothing() throws Exception {
    type(1, "omdb_id", "tt7654321");
    assertThat(box.run(0, "load", save()))
        .contains("Line 3: The correction to tt7654321 found no film");
  }

  @Test
  void aMissesFileThatStaysInTheInboxUndoesNothingAfterARestart() throws Exception {
    box.run(0, "load", box.write("known.txt", "tt0078748\ntt0116282\n"));
    box.omdb.quota(0);
    type(1, "omdb_id", "tt0078748");
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(box.data.resolve("inbox/both.zip")))) {
      zip.putNextEntry(new ZipEntry("misses.csv"));
      Files.copy(box.folder.resolve(save()), zip);
      zip.putNextEntry(new ZipEntry("waits.txt"));
      zip.write("Amélie".getBytes(UTF_8));
    }
    Running watch = box.watch();
    Sandbox.eventually(() -> assertThat(box.result(1, "omdb_id").get(1)).isEqualTo("tt0078748"));
    watch.stop();
    box.run(0, "fix", "1", "3", "tt0116282");

    box.omdb.quota(9);
    box.watch();
    Sandbox.eventually(() -> assertThat(box.names("done")).containsExactly("both.zip"));
    assertThat(box.result(1, "omdb_id").get(1)).isEqualTo("tt0116282");
  }

  @Test
  void aLongMissesFileIsWrittenInManyTransactions() throws Exception {
    box.run(0, "load", box.write("b.csv", "Title,Note\n" + ",x\n".repeat(5000)));
    String misses =
        Sandbox.read(box.file("dead-letter", 2)).replace("IMDb id,,,", "IMDb id,,tt0113277,");
    box.sql("CREATE TABLE seen (changes BIGINT)");
    box.sql(
        "CREATE TRIGGER note AFTER INSERT ON correction BEGIN INSERT INTO seen SELECT changes"
            + " FROM cineload; END");
    assertThat(box.run(0, "load", box.write("misses.csv", misses)))
        .contains("corrects 5000 rows", "5000 loaded");
    assertThat(box.sql("SELECT COUNT(*) FROM seen GROUP BY changes")).containsOnly("1000");
  }

  @Test
  void aLongMissesFileTakesTurnsWithANewList() throws Exception {
    box.run(0, "load", box.write("b.csv", "Title,Note\n" + ",x\n".repeat(300)));
    AtomicInteger number = new AtomicInteger();
    String misses =
        Pattern.compile("IMDb id,,,")
            .matcher(Sandbox.read(box.file("dead-letter", 2)))
            .replaceAll(any -> "IMDb id,," + FakeOmdb.id(number.incrementAndGet()) + ",");
    box.omdb.quota(0);
    box.run(3, "load", box.write("misses.csv", misses), box.write("c.txt", "Fargo (1996)"));
    box.omdb.quota(100);
    assertThat(box.run(0, "load", "c.txt")).contains("1 loaded");
  }

  @Test
  void aBetterTitleThatLooksLikeAYearKeepsTheRowsYear() throws Exception {
    box.omdb.add("tt0000084", "1984", 1984).put("imdbVotes", "9,000,000");
    box.omdb.add("tt0000056", "1984", 1956);
    box.run(0, "load", box.write("b.csv", "Title,Year\nNinteen,1956\n"));
    box.run(0, "fix", "2", "2", "1984");
    assertThat(box.result(2, "omdb_id")).containsExactly("tt0000056");
  }
}
