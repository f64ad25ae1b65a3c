package cineload.migration;

import static cineload.fixture.Sandbox.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.config.Settings;
import cineload.fixture.Db;
import cineload.fixture.Destination;
import cineload.fixture.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** A database as version 2 left it, opened by this version. */
@ParameterizedClass
@EnumSource
class FromVersion2Test {
  private static final Instant WRITTEN = Instant.ofEpochMilli(1798750060000L);
  private static final String ROWS =
      "SELECT ImportId, List, Line, Status, ImdbId, MyRating, WatchedOn, IsCurrent FROM my_row"
          + " ORDER BY 1, 3";
  private static final String MISSES = "data/dead-letter/2-plain.csv.misses.csv";

  @AutoClose private final Sandbox box = new Sandbox();
  @Parameter Db db;

  /** The columns that version 2 had in my_film. */
  private String filmColumns;

  @BeforeEach
  void versionTwo() throws Exception {
    box.use(db);
    box.restoreVersion(2);
    filmColumns = String.join(", ", box.columnsOf("my_film"));
    box.clock = Clock.offset(Clock.systemUTC(), Duration.between(Instant.now(), WRITTEN));
  }

  /** All that the documented views and tables show. */
  private List<List<String>> library() throws Exception {
    List<List<String>> all = new ArrayList<>();
    for (String query :
        List.of(
            ROWS,
            "SELECT " + filmColumns + " FROM my_film ORDER BY id",
            "SELECT * FROM movie_person ORDER BY 1, 3, 4",
            "SELECT import_id, line, cells FROM entry ORDER BY 1, 2",
            "SELECT id, state, total, loaded, unsure, not_found, invalid, skipped, no_film,"
                + " finished_at FROM import ORDER BY id",
            "SELECT import_id, line, stage FROM delivery")) {
      all.add(box.sql(query));
    }
    return all;
  }

  private void assertLikeAFreshOne() throws Exception {
    try (Sandbox fresh = new Sandbox()) {
      fresh.use(db);
      fresh.run(0, "load", fresh.write("a.txt", "Heat"));
      assertThat(box.structure()).isEqualTo(fresh.structure());
    }
  }

  @Test
  void itShowsWhatItShowedBefore() throws Exception {
    List<List<String>> before = library();
    assertThat(box.run(0, "status"))
        .contains("Refused: bad.json", "has yet to take 1 row", "Lookups waiting: 3");
    assertThat(library()).isEqualTo(before);
    assertThat(
            box.sql("SELECT address, message_key, correlation_id FROM entry WHERE import_id = 3"))
        .singleElement()
        .asString()
        .endsWith(".in/0/0/1798750051610|YQ==|order 17");
    assertLikeAFreshOne();
  }

  @Test
  void whatWaitedCarriesOnAndNewListsLoadFromTheInbox() throws Exception {
    try (Destination destination = new Destination()) {
      box.write(Settings.FILE, "rows.url=" + destination.url());
      box.write(
          "routes/settled.camel.yaml",
          Sandbox.fromDocs("routes.md", "Post every row to a service"));
      box.watch();
      box.drop(
          "plain.csv",
          "Title,Year,Note\n"
              + "Amélie,2001,\n"
              + "Crash,2000,two\n"
              + "Crash,2000,one\n"
              + "Buy milk,2020,\n"
              + "Zzz,2001,\n"
              + "Heat,,\n");
      eventually(() -> assertThat(box.names("done")).containsExactly("plain.csv"));
      assertThat(box.result(6, "omdb_id"))
          .containsExactly("tt0117509", "tt0115964", "tt0375679", "", "", "tt0113277");
      eventually(
          () ->
              assertThat(destination.rows())
                  .contains("5:2 loaded Heat", "5:1 loaded Alien", "2:6 loaded Thelma & Louise"));
      eventually(
          () ->
              assertThat(box.omdb.answered())
                  .containsExactlyInAnyOrder("t=Alien&y=1979", "i=tt0103074", "i=tt0113277"));
    }
  }

  @Test
  void itsCorrectionsAreUndoneInTheirOrderWithNoRequest() throws Exception {
    box.env.remove("OMDB_API_KEY");
    for (String step :
        List.of(
            "the correction of a row to tt0103074",
            "the correction of Amélie (2001) to Romeo + Juliet (1996) at line 4 of diary.csv, for 1"
                + " row",
            "the skipping of Buy milk (2020)",
            "the correction of Crash (2000) to Crash (1996) at line",
            "the correction of Crash (2000) to Crash (2004) at line",
            "no correction")) {
      assertThat(box.run(0, "undo")).contains(step);
    }
    assertThat(box.result(1, "omdb_status")).containsExactly("loaded", "unsure", "loaded");
    assertThat(box.result(2, "omdb_status"))
        .containsExactly(
            "loaded", "unsure", "unsure", "not_found", "invalid", "skipped", "not_found", "loaded");
    assertThat(box.sql("SELECT Name, Viewings FROM my_film"))
        .containsExactlyInAnyOrder("Heat|1", "Amélie|1");
  }

  @Test
  void aCorrectionThatWasReplacedWhileItWaitedIsThereAfterAnUndo() throws Exception {
    box.sql("UPDATE correction SET id = 10 WHERE id = 9");
    box.sql("DELETE FROM correction WHERE asked_by = 16");
    box.sql("INSERT INTO correction VALUES (9, 7, 16, 'earlier', 'replaced', 0, NULL)");
    box.env.remove("OMDB_API_KEY");
    assertThat(box.run(0, "undo")).contains("to tt0103074");
    assertThat(box.run(0, "undo")).contains("to Fargo (1996)");
  }

  @Test
  void aVersionThatHadLostTheCorrectionOfARowGetsItAndIsWrittenAgain() throws Exception {
    for (String step :
        List.of(
            "CREATE TABLE next AS SELECT * FROM import WHERE id = 2",
            "UPDATE next SET id = 6, fingerprint = 'next', state = 'finished', total = 1, loaded ="
                + " 1, unsure = 0, not_found = 0, invalid = 0, skipped = 0, no_film = 0",
            "INSERT INTO import SELECT * FROM next",
            "UPDATE cineload SET last_import_id = 6",
            "INSERT INTO entry SELECT 6, 2, 5, cells FROM entry WHERE import_id = 2 AND line ="
                + " 4")) {
      box.sql(step);
    }
    box.run(0, "load", box.write("other.txt", "Heat (1995)"));
    assertThat(box.result(6, "omdb_id")).containsExactly("tt0115964");
  }

  @Test
  void aMissesFileThatItWroteStillApplies() throws Exception {
    box.write(
        "mine.csv",
        """
        Title,Year,Note,omdb_import,omdb_line,omdb_status,omdb_reason,omdb_candidates,omdb_id,omdb_check
        "",,empty,2,6,invalid,,,tt0113277,c57a4f6d
        Thelma,1991,,2,7,skipped,,,tt0113277,c15dcc01
        Zzz,2001,,2,8,not_found,,,tt0113277,cdba3128
        """);
    assertThat(box.run(0, "load", "mine.csv")).contains("corrects 3 rows");
  }

  @Test
  void ofItsFilesOnlyThoseThatTheUserLeftAloneAreReplaced() throws Exception {
    Path result = box.folder.resolve(box.write("data/outbox/2-plain.csv.result.csv", "as written"));
    Files.setLastModifiedTime(result, FileTime.from(WRITTEN.minusSeconds(60)));
    Files.setLastModifiedTime(
        box.folder.resolve(box.write(MISSES, "typed in")), FileTime.from(WRITTEN.plusSeconds(60)));
    box.run(0, "fix", "2", "6", "tt0113277");
    assertThat(result).content().contains("omdb_status");
    assertThat(box.folder.resolve(MISSES)).hasContent("typed in");
  }

  /**
   * A failure leaves what a kill at that moment would: the old tables set aside, and the new ones
   * half filled.
   */
  @Test
  void oneThatWasBrokenOffIsFinishedByTheNextStart() throws Exception {
    List<List<String>> before = library();
    box.sql("ALTER TABLE correction RENAME COLUMN former TO hidden");
    box.run(1, "status");
    assertThat(box.count("entry")).isPositive();
    box.sql("DROP VIEW my_row");
    box.sql("ALTER TABLE cineload2_correction RENAME COLUMN hidden TO former");
    box.run(0, "status");
    assertThat(library()).isEqualTo(before);
    assertLikeAFreshOne();
  }
}
