package cineload.library;

import static cineload.fixture.Sandbox.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Client;
import cineload.fixture.Db;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import cineload.read.Packed;
import java.nio.file.Files;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Which lists count, what a viewing is, and how the history is exported. */
class HistoryTest {
  private static final String DIARY = "Date,Name,Year,Letterboxd URI,Rating,Rewatch,Watched Date\n";
  private static final String NETFLIX = "Profile Name,Start Time,Duration,Title\n";
  private static final String SHEET = "Title,Year,My rating,Watched\n";

  @AutoClose private final Sandbox box = new Sandbox();

  @BeforeEach
  void liveInToronto() {
    box.clock = Clock.system(ZoneId.of("America/Toronto"));
  }

  private String load(String name, String content, String... options) throws Exception {
    return box.run(0, ArrayUtils.addAll(new String[] {"load", box.write(name, content)}, options));
  }

  private String loadZip(String name, Map<String, String> files) throws Exception {
    return box.run(0, "load", Files.write(box.folder.resolve(name), Packed.zip(files)).toString());
  }

  private List<String> viewings() throws Exception {
    return box.sql(
        "SELECT m.Name, v.WatchedOn FROM my_viewing v JOIN movie m ON m.ImdbId = v.ImdbId ORDER BY"
            + " 2, 1");
  }

  @Test
  void aLaterExportReplacesTheEarlierWhateverTheDateInItsName() throws Exception {
    String watchlist = "Date,Name,Year,Letterboxd URI\n,Fargo,1996,x\n";
    Map<String, String> april =
        Map.of(
            "diary.csv",
            DIARY + ",Alien,1979,x,4,,2024-01-01\n,Heat,1995,x,4,,2024-02-01\n",
            "watchlist.csv",
            watchlist);
    loadZip("letterboxd-me-2024-04-01-10-00-utc.zip", april);
    assertThat(
            loadZip(
                "letterboxd-me-2024-05-01-09-30-utc.zip",
                Map.of(
                    "diary.csv",
                    DIARY + ",Heat,1995,x,4,,2024-02-02\n",
                    "watchlist.csv",
                    watchlist)))
        .contains(
            "Imports 3 to 4",
            "2 lists with 2 rows",
            "diary.csv: 2 viewings and 1 rating of the version before are not in this one")
        .hasLineCount(3);
    assertThat(viewings()).containsExactly("Heat|2024-02-02");
    assertThat(box.count("movie")).isEqualTo(3);

    assertThat(loadZip("letterboxd-me-2024-03-01-10-00-utc.zip", april)).contains("does not count");
    assertThat(viewings()).containsExactly("Heat|2024-02-02");
    assertThat(box.sql("SELECT DISTINCT ImportId FROM my_row WHERE IsCurrent ORDER BY 1"))
        .containsExactly("3", "4");

    box.run(0, "forget", "5", "--yes");
    assertThat(box.run(0, "forget", "4", "--yes")).contains("its 2 lists");
    assertThat(viewings()).containsExactly("Alien|2024-01-01", "Heat|2024-02-01");
  }

  @Test
  void aHistoryThatVersionTwoStoredIsReadByTheseRules() throws Exception {
    box.restoreVersion(2, "history.sql");
    box.run(0, "status");
    assertThat(viewings())
        .containsExactly("Heat|2023-12-31", "Alien|2024-02-01", "Fargo|2024-03-02");
    assertThat(box.count("my_row")).isEqualTo(7);
  }

  @Test
  void aMendedSheetReplacesItselfAlsoAsACopy() throws Exception {
    load(
        "mine.csv",
        SHEET + "Crash,2004,7,2024-01-01\nHeat,1995,3,2024-01-02\nAlien,1979,8,2024-01-03\n");
    load(
        "mine (1).csv",
        SHEET + "Crash,1996,7,2024-01-01\nHeat,1995,9,2024-01-05\nAlien,1979,8,no\n");
    assertThat(
            box.sql(
                "SELECT Name, Year, MyRating, LastWatchedOn FROM my_film WHERE LastWatchedOn >="
                    + " '2024' ORDER BY 1"))
        .containsExactly("Crash|1996|7|2024-01-01", "Heat|1995|9|2024-01-05");
    assertThat(box.count("movie_seen")).isEqualTo(2);
  }

  @Test
  void filesOfTheLatestViewingsAddUpUnlessTheUserSaysOtherwise() throws Exception {
    load("latest.csv", SHEET + "Alien,1979,,2024-01-01\nHeat,1995,,2024-01-02\n");
    String second = SHEET + "Heat,1995,,2024-01-02\nFargo,1996,,2024-01-03\n";
    assertThat(load("latest.csv", second)).contains("It adds to the version before");
    assertThat(viewings())
        .containsExactly("Alien|2024-01-01", "Heat|2024-01-02", "Fargo|2024-01-03");
    assertThat(load("latest.csv", second, "--versions", "replace"))
        .contains("1 viewing of the version before is not in this one");
    assertThat(viewings()).containsExactly("Heat|2024-01-02", "Fargo|2024-01-03");

    Running watch = box.watch();
    new Client(watch.address()).post("/options/2?versions=add", "");
    assertThat(viewings()).hasSize(3);
    watch.stop();
  }

  /** Each viewing is a film's number and a day in January. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a window that cuts through a day | 1:5 2:5 3:6 | 2:5 3:6 4:7     | 1:5 2:5 3:6 4:7
          a window with a rewatch          | 1:4 2:5 3:6 | 2:5 3:6 1:7     | 1:4 2:5 3:6 1:7
          a window with a backdated entry  | 1:4 2:5 3:6 | 3:6 4:7 5:1     | 5:1 1:4 2:5 3:6 4:7
          an older window                  | 2:5 3:6     | 1:4 2:5         | 1:4 2:5 3:6
          an earlier period                | 1:5 2:6     | 1:1 3:2         | 1:1 3:2 1:5 2:6
          the oldest row deleted           | 1:4 2:5 3:6 | 2:5 3:6         | 2:5 3:6
          the oldest deleted, one mended   | 1:4 2:5 3:6 | 2:5 3:7         | 2:5 3:7
          the oldest date mended, one new  | 1:3 2:5 3:6 | 1:4 2:5 3:6 4:7 | 1:4 2:5 3:6 4:7
          the oldest film mended, one new  | 1:3 2:5     | 5:3 2:5 4:7     | 5:3 2:5 4:7
          the newest row deleted           | 1:4 2:5 3:6 | 1:4 2:5         | 1:4 2:5
          the only date mended             | 1:4         | 1:5             | 1:5
          """)
  void aWindowAddsUpAndAnEditReplaces(String what, String first, String second, String expected)
      throws Exception {
    box.env.put("CINELOAD_KEEP_VERSIONS", "1");
    for (String version : List.of(first, second)) {
      load(
          version.equals(first)
              ? "mine.csv"
              : what.contains("day") ? "mine_20240501.csv" : "mine.csv",
          "Title,Watched\n" + version.replaceAll("(\\d):(\\d) ?", "Film $1x (1999),2024-01-0$2\n"));
    }
    assertThat(String.join(" ", viewings()).replaceAll("Film (\\d)x\\|2024-01-0", "$1:"))
        .isEqualTo(expected);
  }

  @Test
  void aListThatASitesNextExportLacksNoLongerCounts() throws Exception {
    String heat = DIARY + ",Heat,1995,x,4,,2024-02-01\n";
    String watchlist = "Date,Name,Year,Letterboxd URI\n,Fargo,1996,x\n";
    loadZip(
        "letterboxd-me.zip",
        Map.of("diary.csv", heat, "reviews.csv", DIARY + ",Alien,1979,x,4,,2024-01-01\n"));
    assertThat(viewings()).hasSize(2);
    loadZip("letterboxd-me (1).zip", Map.of("diary.csv", heat, "watchlist.csv", watchlist));
    assertThat(viewings()).containsExactly("Heat|2024-02-01");
    box.run(0, "forget", "3", "--yes");
    assertThat(viewings()).hasSize(2);
  }

  @Test
  void ratingsThatCannotBeReadAreNamedAndColourCodesAreIgnored() throws Exception {
    assertThat(
            load("a.csv", "Title,Rating,Watched\n\u001b[32mHeat\u001b[0m (1995),A-,2024-01-01\n"))
        .contains("1 loaded", "\"Rating\" cannot be read as ratings");
  }

  @Test
  void aFilmThatWasPlannedOrDroppedHasNoViewingAndItsZeroIsNoRating() throws Exception {
    load(
        "s.csv",
        """
        Title,Year,Status,My rating,Watched
        Alien,1979,Plan to Watch,0,2024-01-01
        Fargo,1996,Completed,8,2024-01-02
        Heat,1995,Dropped,0,2024-01-03
        """);
    assertThat(box.sql("SELECT Name FROM my_film WHERE MyRating IS NOT NULL OR Viewings > 0"))
        .containsExactly("Fargo");
  }

  @Test
  void otherYearsAndOtherSitesAreOtherLists() throws Exception {
    box.env.put("CINELOAD_KEEP_VERSIONS", "1");
    load("seen-2023.csv", SHEET + "Heat,1995,,2023-01-01\n");
    load("seen-2024.csv", SHEET + "Heat,1995,,2024-01-01\n");
    load("ratings.csv", "Const,Your Rating,Date Rated\ntt0078748,8,2024-01-01\n");
    load("ratings.csv", "Date,Name,Year,Letterboxd URI,Rating\n2024-01-01,Fargo,1996,x,3\n");
    load("ratings.csv", "Date,Name,Year,Letterboxd URI,Rating\n2024-01-01,Fargo,1996,x,4\n");
    assertThat(box.sql("SELECT List, MyRating FROM my_row WHERE IsCurrent ORDER BY ImportId"))
        .containsExactly(
            "seen-2023.csv|null",
            "seen-2024.csv|null",
            "ratings.csv|8",
            "ratings.csv (Letterboxd)|8");
  }

  @Test
  void aReplacedVersionSpendsNoMoreRequestsUntilItCountsAgain() throws Exception {
    box.omdb.quota(0);
    box.run(3, "load", box.write("a.txt", Sandbox.films(1, 20)));
    box.run(3, "load", box.write("a.txt", Sandbox.films(1, 3)));
    box.omdb.quota(1000);
    box.run(0, "load", "a.txt");
    assertThat(box.omdb.answered()).hasSize(3);
    assertThat(
            box.sql("SELECT Status, COUNT(*) FROM my_row WHERE ImportId = 1 GROUP BY 1 ORDER BY 1"))
        .containsExactly("loaded|3", "skipped|17");

    box.run(0, "forget", "2", "--yes");
    box.run(0, "load", box.write("a.txt", Sandbox.films(1, 20)));
    box.assertLoaded(1, 1, 20);
  }

  @ParameterizedTest
  @EnumSource
  void aVersionCountsAgainWhenTheForgettingOfTheLaterOnesWasBrokenOff(Db db) throws Exception {
    box.use(db);
    box.omdb.quota(0);
    for (int last : List.of(20, 3, 2)) {
      box.run(3, "load", box.write("a.txt", Sandbox.films(1, last)));
    }
    box.sql("UPDATE import SET state = 'forgotten' WHERE id > 1");

    box.omdb.quota(1000);
    box.watch();
    eventually(() -> box.assertLoaded(1, 1, 20));
    assertThat(box.count("my_row WHERE IsReplaced")).isZero();
  }

  @Test
  void sittingsAddUpOnTheLocalDayAndASampleIsNoViewing() throws Exception {
    box.omdb.add("tt0000021", "Long Film", 2019).put("Runtime", "200 min");
    box.omdb.add("tt0000022", "Dull Film", 2019).put("Runtime", "200 min");
    load(
        "ViewingActivity.csv",
        NETFLIX
            + """
            Ann,2023-12-31 01:00:00,02:00:00,Long Film (2019)
            Ann,2024-01-01 01:00:00,01:15:00,Long Film (2019)
            Ann,2024-01-10 18:00:00,03:10:00,Long Film (2019)
            Ann,2024-01-11 18:00:00,00:06:00,Dull Film (2019)
            """);
    // The second viewing ended past midnight.
    load("diary.csv", DIARY + ",Long Film,2019,x,,,2023-12-31\n,Long Film,2019,x,,,2024-01-11\n");
    assertThat(box.sql("SELECT ImdbId, WatchedOn, Minutes FROM my_viewing ORDER BY 2"))
        .containsExactly("tt0000021|2023-12-31|195", "tt0000021|2024-01-11|190");
    assertThat(box.sql("SELECT ImdbId FROM movie_seen")).containsExactly("tt0000021");
  }

  @Test
  void eachEpisodeIsAViewingHoweverManyListsHaveIt() throws Exception {
    box.omdb.add("tt0000031", "Dark", 2017).put("Type", "series").put("Runtime", "50 min");
    load("a.csv", "Title,Watched\nDark S01E01,2024-01-01\nDark - 1x02 - Lies,2024-01-01\n");
    load("b.csv", "Title,Watched\nDark: Season 1: Lies,2024-01-01\nDark (TV),2024-01-01\n");
    assertThat(box.sql("SELECT WatchedOn, Season, Episode, Minutes FROM my_viewing ORDER BY 3"))
        .containsExactly("2024-01-01|1|1|50", "2024-01-01|1|2|50");
    assertThat(box.run(0, "export", "--format", "letterboxd")).hasLineCount(1);
  }

  @Test
  void theRunTimeOfAWholeMiniseriesIsNotThatOfAnEpisode() throws Exception {
    box.omdb.add("tt0000032", "Long", 2019).put("Type", "series").put("Runtime", "330 min");
    load("a.csv", "Title,Watched\nLong S01E01,2024-01-01\n");
    assertThat(box.sql("SELECT Episode, Minutes FROM my_viewing")).containsExactly("1|null");
    assertThat(box.run(0, "export", "--format", "viewings")).doesNotContain("330");
  }

  @Test
  void ofSeveralProfilesNoneCountsUntilTheUserPicksOne() throws Exception {
    String table =
        NETFLIX
            + "Ann,2024-01-01 18:00:00,02:40:00,Heat (1995)\n"
            + "Bo,2024-01-02 18:00:00,01:50:00,Alien (1979)\n";
    assertThat(load("ViewingActivity.csv", table)).contains("several profiles (Ann, Bo)");
    assertThat(viewings()).isEmpty();
    Running watch = box.watch();
    Client client = new Client(watch.address());
    assertThat(client.get("/").body()).contains("name=\"profile\" value=\"Bo\"");
    assertThat(client.get("/statistics").body()).contains("until you pick your profile");
    client.post("/options/1?profile=Bo", "");
    assertThat(viewings()).containsExactly("Alien|2024-01-02");
    watch.stop();
    assertThat(load("ViewingActivity.csv", table, "--profile", "ann"))
        .contains("1 loaded, 1 skipped");
    assertThat(box.run(1, "load", "ViewingActivity.csv", "--profile", "Anne"))
        .contains("Its profiles are Ann, Bo");
    assertThat(viewings()).containsExactly("Heat|2024-01-01");
  }

  @Test
  void exportsHaveTheHistoryAndSayWhatItLacks() throws Exception {
    load(
        "a.csv",
        SHEET
            + "Heat,1995,6,2023-05-01\n"
            + "Heat,1995,9,2024-05-01\n"
            + "Alien,1979,,yes\n"
            + "Fargo,1996,,2024-02-01\n"
            + "Zzz,1990,5,2024-03-01\n"
            + "Crash,1996,,\n");
    String lack = "Your history lacks 1 row of a.csv: 1 not found.";
    assertThat(box.run(0, "export", "--format", "letterboxd"))
        .contains(
            "tt0078748,Alien,1979,,,\r",
            "tt0113277,Heat,1995,6,2023-05-01,false",
            "tt0113277,Heat,1995,9,2024-05-01,true",
            lack)
        .doesNotContain("Crash");
    box.run(
        0, "export", "--format", "viewings", "--filter", "watched=2024&type=movie", "-o", "v.csv");
    assertThat(Sandbox.column(Sandbox.read(box.folder.resolve("v.csv")), "omdb_title"))
        .containsExactly("Fargo", "Heat");
    box.run(0, "export", "--filter", "mine=9", "-o", "f.csv");
    assertThat(Sandbox.read(box.folder.resolve("f.csv")))
        .hasLineCount(2)
        .endsWith(",9.0,2,2024-05-01\r\n");
    assertThat(box.run(2, "export", "--filter", "wached=2024"))
        .contains("There is no filter \"wached\"");
    Running watch = box.watch();
    assertThat(new Client(watch.address()).get("/statistics").body())
        .contains(lack, "href=\"/review/1\"");
    watch.stop();
  }

  @Test
  void aZipHasOneCardAndOneReviewInWhichAFilmAppearsOnce() throws Exception {
    loadZip(
        "me.zip",
        Map.of("a.txt", "Zzz (1990)\nHeat (1995)\n", "b.txt", "Zzz (1990)\nYyy (1991)\n"));
    Running watch = box.watch();
    Client client = new Client(watch.address());
    assertThat(client.get("/").body()).containsOnlyOnce("<article").contains("Review 2");
    assertThat(client.get("/review/1").body())
        .containsOnlyOnce("<h2>Zzz (1990)")
        .contains("<h2>Yyy (1991)", "To review: 2");
    watch.stop();
    box.run(0, "forget", "1", "--only-this-list", "--yes");
    assertThat(box.sql("SELECT DISTINCT List FROM my_row")).containsExactly("me.zip/b.txt");
  }
}
