package cineload.provider.index;

import static cineload.fixture.Sandbox.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Client;
import cineload.fixture.Db;
import cineload.fixture.FakeImdb;
import cineload.fixture.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a library gets from the index, with no key or before OMDb has answered. */
class IndexedLibraryTest {
  private static final String SALT = "tt0000011";
  private static final String OLD_TIDE = "tt0000012";
  private static final String NEW_TIDE = "tt0000013";

  @AutoClose private final Sandbox box = new Sandbox();
  @AutoClose private final FakeImdb imdb = new FakeImdb();

  @BeforeEach
  void invent() {
    box.env.put("CINELOAD_INDEX_URL", imdb.url());
    film(SALT, "Salt Roads", 1990, 90_000, "Salzwege", "Le vie del sale");
    imdb.addPeople(SALT, "Ann Lee", "Bo Park", "Cy Roe", "Di Fox");
    film(OLD_TIDE, "Tide", 1972, 80_000);
    imdb.addPeople(OLD_TIDE, "Ed Moss", "Bo Park");
    film(NEW_TIDE, "Tide", 2002, 70_000);
    imdb.add("tt0000020", "tvSeries", "Harbour", 2015, 400_000);
    imdb.addEpisode("tt0000021", "tt0000020", 1, 1, "Arrival");
    imdb.addEpisode("tt0000022", "tt0000020", 1, 2, "The Storm");
    imdb.add("tt0000030", "tvSeries", "Harbour: North", 2018, 90_000);
    imdb.addEpisode("tt0000031", "tt0000030", 1, 1, "Ice");
  }

  private void film(String id, String title, int year, int votes, String... otherTitles) {
    imdb.add(id, "movie", title, year, votes, otherTitles);
    box.omdb.add(id, title, year);
  }

  @ParameterizedTest
  @EnumSource
  void identifiedRowsAreInTheLibraryAtOnceAndGetTheirDetailsFirst(Db db) throws Exception {
    box.use(db);
    box.run(0, "index");
    box.omdb.quota(0);
    box.write("a.txt", "Heat (1995)\nFargo (1996)\nSalt Roads\nTide (1972)\n");
    box.run(3, "load", "a.txt");
    assertThat(box.sql("SELECT Name FROM my_film ORDER BY Name"))
        .containsExactly("Salt Roads", "Tide");
    assertThat(Sandbox.column(box.run(0, "export", "a.txt"), "omdb_id"))
        .containsExactly("", "", SALT, OLD_TIDE);
    assertThat(box.names("outbox")).isEmpty();

    box.run(3, "fix", "1", "4", NEW_TIDE);
    assertThat(box.sql("SELECT ImdbId, MatchGrade FROM my_row WHERE Line = 4"))
        .containsExactly(NEW_TIDE + "|chosen");

    box.omdb.quota(9);
    box.env.put("OMDB_CONNECTIONS", "1");
    box.run(0, "load", "a.txt");
    assertThat(box.omdb.answered()).hasSize(4);
    assertThat(box.omdb.answered().subList(0, 2))
        .containsExactlyInAnyOrder("i=" + SALT, "i=" + NEW_TIDE);
    assertThat(box.sql("SELECT DISTINCT DetailsFrom FROM movie")).containsExactly("omdb");
    assertThat(box.result(1, "omdb_match")).containsExactly("exact", "exact", "exact", "chosen");
  }

  @Test
  void anEditedFilmRouteDecidesBeforeAFilmIsStored() throws Exception {
    box.run(0, "index");
    box.write(
        "routes/films.camel.yaml", Sandbox.fromDocs("routes.md", "Keep only films above a rating"));
    box.omdb.quota(0);
    box.run(3, "load", box.write("a.txt", "Salt Roads"));
    assertThat(box.count("movie")).isZero();
    box.omdb.quota(9);
    assertThat(box.run(0, "load", "a.txt")).contains("1 skipped");
    assertThat(box.count("movie")).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void withNoKeyFilmsGetTheirPeopleAndNames(Db db) throws Exception {
    box.use(db);
    box.env.remove("OMDB_API_KEY");
    box.env.put("CINELOAD_REGION", "it");
    box.run(0, "index");
    assertThat(
            box.run(
                0, "load", box.write("a.csv", "Title,Director\nSalt Roads,\nTide,Moss\nTide,\n")))
        .containsOnlyOnce("A free key adds")
        .contains("2 loaded, 1 unsure");
    assertThat(box.sql("SELECT Director, OriginalName, LocalName FROM my_film ORDER BY Name"))
        .containsExactly("Ann Lee|Salzwege|Le vie del sale", "Ed Moss|Tide|null");
    assertThat(box.count("movie_person")).isEqualTo(6);

    box.run(0, "fix", "1", "4", NEW_TIDE);
    box.watch();
    box.drop("b.txt", "Harbour");
    eventually(() -> assertThat(box.result(2, "omdb_id")).containsExactly("tt0000020"));
    assertThat(box.result(1, "omdb_id")).containsExactly(SALT, OLD_TIDE, NEW_TIDE);
    assertThat(box.omdb.requests()).isZero();
  }

  @Test
  void aRowThatNamesAnEpisodeLoadsItsSeriesAndGetsTheEpisode() throws Exception {
    box.env.remove("OMDB_API_KEY");
    box.run(0, "index");
    box.run(
        0,
        "load",
        box.write(
            "a.txt",
            """
            Harbour.S01E02.720p.mkv
            Harbour - 1x02
            Harbour: Season 1: The Storm
            Harbour: The Storm
            Harbour: North: Season 1: Ice (Episode 1)
            """));
    String storm = "tt0000020|1|2|tt0000022|The Storm";
    assertThat(
            box.sql(
                "SELECT ImdbId, Season, Episode, EpisodeId, EpisodeName FROM my_row ORDER BY Line"))
        .containsExactly(storm, storm, storm, storm, "tt0000030|1|1|tt0000031|Ice");
  }

  @Test
  void anEpisodeKeepsTheRowsNameIfTheIndexHasNone() throws Exception {
    box.env.remove("OMDB_API_KEY");
    imdb.addEpisode("tt0000032", "tt0000030", 1, 2, "Episode #1.2");
    box.run(0, "index");
    box.run(
        0,
        "load",
        box.write(
            "NetflixViewingHistory.csv",
            """
            Title,Date
            Harbour: North: Season 1: Thaw (Episode 2),1/13/24
            Harbour: Harbour 2: Chapter One: Fog,1/14/24
            """));
    assertThat(box.sql("SELECT Season, Episode, EpisodeId, EpisodeName FROM my_row ORDER BY Line"))
        .containsExactly("1|2|tt0000032|Thaw", "2|null|null|Chapter One: Fog");
  }

  @ParameterizedTest
  @EnumSource
  void aNewIndexUpdatesRatingsAndFindsEpisodesAtNoCost(Db db) throws Exception {
    box.use(db);
    box.omdb.add("tt0000020", "Harbour", 2015).put("Type", "series");
    box.run(0, "load", box.write("a.txt", "Salt Roads (1990)\nHarbour: Season 1: The Storm\n"));
    int paid = box.omdb.requests();
    box.run(0, "index");
    assertThat(
            box.sql(
                "SELECT ImdbRating, ImdbVotes, OriginalName, DetailsFrom FROM movie WHERE Name ="
                    + " 'Salt Roads'"))
        .containsExactly("6.5|90000|Salzwege|omdb");
    assertThat(box.sql("SELECT EpisodeId FROM my_row WHERE Line = 2")).containsExactly("tt0000022");
    assertThat(box.omdb.requests()).isEqualTo(paid);
  }

  @Test
  void omdbsMarkForADuplicateReplacesNoName() throws Exception {
    box.omdb.changeWorks(work -> work.put("Title", "#DUPE#"));
    box.run(0, "index");
    box.run(0, "load", box.write("a.txt", "Salt Roads"));
    assertThat(box.sql("SELECT Name FROM movie")).containsExactly("Salt Roads");
  }

  @Test
  void titlesStayInUseWhenTheRestCannotBeBuilt() throws Exception {
    box.env.remove("OMDB_API_KEY");
    imdb.lines.get(Dataset.CREW).set(0, "tconst\tcrew");
    assertThat(box.run(1, "index")).contains("title.crew.tsv.gz", "header has changed");
    assertThat(box.run(0, "load", box.write("a.txt", "Salt Roads"))).contains("1 loaded");
  }

  @Test
  void anIndexOfVersionTwoStillIdentifiesRows() throws Exception {
    box.env.remove("OMDB_API_KEY");
    imdb.save(box.folder, Dataset.RATINGS, Dataset.BASICS, Dataset.AKAS);
    box.run(0, "index", ".");
    Path built = box.data.resolve("index").resolve(box.names("index").get(1));
    Path old = Files.move(built, built.resolveSibling("titles-1-1790000000000.db"));
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + old);
        Statement statement = connection.createStatement()) {
      statement.executeUpdate(
          """
          DROP TABLE word; DROP TABLE local; ALTER TABLE name RENAME TO newer;
          CREATE TABLE name AS SELECT key, work, translated FROM newer
          """);
    }
    box.env.put("CINELOAD_REGION", "IT");
    assertThat(
            box.run(
                0, "load", box.write("a.txt", "Le vie del sale\nRoads of Salt\nHarbour - 1x02")))
        .contains("2 loaded");
    assertThat(box.run(0, "status")).contains("cineload index");
  }

  @Test
  void searchGoesByHowWellTheWordsFit() throws Exception {
    film("tt0000040", "The Chronicles of Mist: The Voyage of the Dawn Runner", 2010, 90_000);
    film("tt0000041", "Night Runner", 1982, 800_000);
    film("tt0000042", "Night Runner 2049", 2017, 600_000);
    film("tt0000043", "Sea Woman", 2017, 700_000);
    film("tt0000044", "Sea Woman 1984", 2020, 300_000);
    box.run(0, "index");
    Client client = new Client(box.watch().address());
    Map.of(
            "voyage+dawn+runner",
            "tt0000040",
            "voyage+dawn+runn",
            "tt0000040",
            "Night+Runner+2049",
            "tt0000042",
            "Sea+Woman+1984",
            "tt0000044",
            "tide+2002",
            NEW_TIDE)
        .forEach(
            (words, id) ->
                assertThat(
                        StringUtils.substringBetween(
                            client.get("/search?q=" + words).body(), "\"tt", "\""))
                    .as(words)
                    .isEqualTo(id.substring(2)));
  }
}
