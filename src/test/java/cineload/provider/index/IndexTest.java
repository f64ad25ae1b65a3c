package cineload.provider.index;

import static cineload.fixture.Sandbox.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.config.Settings;
import cineload.fixture.Db;
import cineload.fixture.FakeImdb;
import cineload.fixture.FakeOmdb;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class IndexTest {
  @AutoClose private final Sandbox box = new Sandbox();
  @AutoClose private final FakeImdb imdb = new FakeImdb();

  @BeforeEach
  void invent() {
    box.env.put("CINELOAD_INDEX_URL", imdb.url());
    work("tt0000011", "Salt Roads", 1990, 90_000, "Salzwege", "Le vie del sale");
    work("tt0000012", "Tide", 1972, 80_000);
    work("tt0000013", "Tide", 2002, 70_000);
    work("tt0000014", "Ember", 2020, 400_000);
    work("tt0000015", "Ember", 1950, 300);
    imdb.add("tt0000016", "movie", "\"Unlisted", 1999, 700);
    imdb.add("tt0000017", "tvEpisode", "Ember", 2021, 900_000);
  }

  private void work(String id, String title, int year, int votes, String... otherTitles) {
    imdb.add(id, "movie", title, year, votes, otherTitles);
    box.omdb.add(id, title, year);
  }

  @Test
  void rowsAreIdentifiedFirstAndOmdbIsAskedOnceById() throws Exception {
    box.omdb.add("tt0000020", "Brand New", 2031);
    box.write(
        "a.txt",
        "Le vie del sale\n"
            + "Salzwege (1991)\n"
            + "Ember\n"
            + "Tide\n"
            + "Slat Roads (1990)\n"
            + "Unlisted\n"
            + "Brand New\n"
            + "Zzz\n"
            + "Embre\n");
    box.run(0, "preview", "a.txt");
    assertThat(imdb.requests).hasValue(0);
    assertThat(box.run(0, "index")).contains("non-commercial", "courtesy of IMDb", "6 titles");
    assertThat(box.run(0, "preview", "a.txt"))
        .contains("4 sure, 2 unsure, 3 unknown", "Requests: 6 exactly");

    box.run(0, "load", "a.txt");
    assertThat(box.omdb.answered())
        .containsExactlyInAnyOrder(
            "i=tt0000011", "i=tt0000014", "i=tt0000016", "t=Brand New", "t=Zzz", "t=Embre");
    assertThat(box.result(1, "omdb_id"))
        .containsExactly(
            "tt0000011", "tt0000011", "tt0000014", "", "", "tt0000016", "tt0000020", "", "");
    assertThat(box.result(1, "omdb_reason").toString())
        .containsSubsequence(
            "a translated or alternative title",
            "original title",
            "ahead of Ember (1950)",
            "Tide (1972) with 80,000 votes, Tide (2002)",
            "Salt Roads",
            "OMDb lacked it");
    assertThat(Sandbox.column(Sandbox.read(box.file("dead-letter", 1)), "omdb_candidates"))
        .containsExactly(
            "tt0000012 Tide (1972) | tt0000013 Tide (2002)",
            "tt0000011 Salt Roads (1990)",
            "",
            "tt0000014 Ember (2020) | tt0000015 Ember (1950)");
    assertThat(box.run(0, "status"))
        .contains(
            "Title index: 6 titles, built on " + LocalDate.now(ZoneId.systemDefault()).getYear());
  }

  @Test
  void aTitleWithVeryManyWordsIsLookedUpLikeAnyOther() throws Exception {
    String title = IntStream.range(0, 40).mapToObj(number -> "w" + number).collect(joining(" "));
    work("tt0000018", title, 2001, 50_000);
    box.run(0, "index");
    try (IndexFolder folder = new IndexFolder(Settings.load(box.folder, box.env))) {
      IndexFile index = folder.current().orElseThrow();
      List<String> all = List.of(title.split(" "));
      assertThat(index.withWords(all, 0, 0, 9999))
          .map(found -> found.film().imdbId())
          .containsExactly("tt0000018");
      List<String> thousands = IntStream.range(0, 3000).mapToObj(number -> "w" + number).toList();
      assertThat(index.withWords(thousands, 0, 0, 9999)).isEmpty();
    }
  }

  @ParameterizedTest
  @EnumSource
  void withoutDetailsNoKeyIsNeededAndRefreshFillsThemInFirst(Db db) throws Exception {
    box.use(db);
    box.run(0, "load", box.write("old.txt", "Fargo (1996)\nEmber (2020)\n"));
    box.env.remove("OMDB_API_KEY");
    box.write("a.txt", "Salt Roads\nEmber\ntt0000012\nHeat (1995)\n");
    assertThat(box.run(2, "load", "--no-details", "a.txt")).contains("cineload index");
    imdb.save(box.folder.resolve("my sets"), Dataset.RATINGS, Dataset.BASICS, Dataset.AKAS);
    assertThat(box.run(0, "index", "my sets")).contains("title.episode.tsv.gz");

    assertThat(box.run(0, "load", "--no-details", "a.txt")).contains("3 loaded, 1 not found");
    assertThat(box.omdb.requests()).isEqualTo(2);
    assertThat(box.result(2, "omdb_genre"))
        .containsExactly("Drama, War", "Crime, Drama, Thriller", "Drama, War", "");
    assertThat(box.result(2, "omdb_reason").get(0)).contains("from the index alone");

    box.env.put("OMDB_API_KEY", FakeOmdb.KEY);
    assertThat(box.run(0, "load", "a.txt")).contains("4 loaded", "poster yet: 2");
    box.run(0, "refresh", "--budget", "2");
    assertThat(box.omdb.answered().subList(2, 5))
        .containsExactlyInAnyOrder("t=Heat&y=1995", "i=tt0000011", "i=tt0000012");
    assertThat(box.sql("SELECT DetailsFrom, Writer FROM movie"))
        .containsOnly("omdb|First Writer, Second Writer");
  }

  @Test
  void aListThatWaitsForQuotaIsIdentifiedByANewIndexAndCanBeFinishedFromIt() throws Exception {
    box.omdb.quota(0);
    Running watch = box.watch();
    box.drop("a.txt", "Ember\nSalt Roads\nTide\n");
    watch.awaitOutput("quota");
    box.run(0, "index");
    eventually(
        () -> assertThat(box.sql("SELECT unsure, identified FROM import")).containsExactly("1|2"));

    box.run(0, "index");
    assertThat(box.names("index")).filteredOn(name -> name.startsWith("titles")).hasSize(1);
    assertThat(box.run(0, "load", "--no-details", "data/inbox/a.txt"))
        .contains("2 loaded, 1 unsure");
  }

  @Test
  void aBuildThatFailsLeavesTheOldIndex() throws Exception {
    box.run(0, "index");
    List<String> before = box.names("index");
    imdb.damage = bytes -> Arrays.copyOf(bytes, bytes.length - 9);
    assertThat(box.run(1, "index"))
        .contains("title.ratings.tsv.gz", "cut short", "earlier index stays");
    imdb.damage = UnaryOperator.identity();
    imdb.lines.get(Dataset.AKAS).set(0, "titleId\ttitle");
    assertThat(box.run(1, "index")).contains("title.akas.tsv.gz", "header has changed");
    assertThat(box.run(1, "index", "nowhere")).contains("it is not there");
    assertThat(box.names("index")).isEqualTo(before);
  }

  @ParameterizedTest
  @EnumSource
  void earlierRowsAreJudgedAgainUnlessTheyWereCorrected(Db db) throws Exception {
    box.use(db);
    box.env.put("CINELOAD_NAMESAKES", "best-known");
    box.run(0, "load", box.write("a.txt", "Tide\nSalt Roads\nCrash\nSalzwege\n"));
    box.run(0, "fix", "1", "3", "tt0115964");
    int paid = box.omdb.requests();
    box.env.remove("CINELOAD_NAMESAKES");
    box.run(0, "index");

    box.run(0, "retry", "--loaded");
    assertThat(box.result(1, "omdb_id")).containsExactly("", "tt0000011", "tt0115964", "tt0000011");
    assertThat(box.sql("SELECT Name FROM movie ORDER BY Name"))
        .containsExactly("Crash", "Salt Roads");
    assertThat(box.omdb.requests()).isEqualTo(paid);
  }

  @ParameterizedTest
  @EnumSource
  void lessEvidenceDoesNotOverruleMore(Db db) throws Exception {
    box.use(db);
    box.run(0, "load", box.write("before.txt", "Heat (1996)\n"));
    box.run(0, "index");
    box.run(0, "load", box.write("a.txt", "Le vie del sale\nUnlisted\nTide\n"));
    List<String> rows = box.sql("SELECT * FROM my_row");
    int paid = box.omdb.requests();

    // With an index, a title that it lacks gets one request, which does not find Heat.
    box.run(0, "retry", "--loaded");
    FileUtils.deleteDirectory(box.data.resolve("index").toFile());
    box.run(0, "retry", "--loaded");
    box.run(0, "retry");
    assertThat(box.sql("SELECT * FROM my_row")).isEqualTo(rows);
    assertThat(box.count("movie")).isEqualTo(3);
    assertThat(box.omdb.requests()).isEqualTo(paid);
  }

  @Test
  void aRetryThatMakesARowUnsureKeepsWhatTheUserAddedToItsFilm() throws Exception {
    box.env.put("CINELOAD_NAMESAKES", "best-known");
    box.run(0, "load", box.write("a.txt", "Tide\n"));
    box.sql("ALTER TABLE movie ADD Shelf TEXT");
    box.sql("UPDATE movie SET Shelf = 'hall'");
    box.env.remove("CINELOAD_NAMESAKES");
    box.run(0, "index");
    assertThat(box.run(0, "retry", "--loaded")).contains("1 unsure");
    assertThat(box.sql("SELECT id, Shelf FROM movie")).containsExactly("1|hall");
  }

  @Test
  void titlesThatAreNewerThanTheIndexRaiseNoWarning() throws Exception {
    box.run(0, "index");
    assertThat(box.run(0, "load", box.write("a.csv", Sandbox.films(1, 60))))
        .contains("60 loaded")
        .doesNotContain("Almost none");
    assertThat(box.run(0, "load", box.write("b.csv", Sandbox.films(1, 60).replace("Film", "Part"))))
        .contains("Almost none");
  }

  @Test
  void anIdFarAboveTheOthersIsAnIdLikeAny() throws Exception {
    imdb.add("tt2000000000", "movie", "Far Out", 1990, 900, "Weit", "Lontano");
    box.run(0, "index");
    box.run(
        0,
        "load",
        "--no-details",
        box.write("a.txt", "Lontano (1990)\ntt2000000000\ntt9999999999"));
    assertThat(box.result(1, "omdb_id")).containsExactly("tt2000000000", "tt2000000000", "");
  }

  @Test
  void statusFindsDamageAnywhereInTheIndex() throws Exception {
    box.run(0, "index");
    Path file = box.data.resolve("index").resolve(box.names("index").get(1));
    byte[] bytes = Files.readAllBytes(file);
    Arrays.fill(bytes, 2 * 4096, 3 * 4096, (byte) 7);
    Files.write(file, bytes);
    assertThat(box.run(2, "status")).contains("cannot be read", "cineload index");
    box.run(0, "index");
    box.run(0, "status");
  }

  @Test
  void aFileWithOnlyItsHeaderLeavesTheOldIndex() throws Exception {
    box.run(0, "index");
    imdb.lines.put(Dataset.RATINGS, List.of(Dataset.RATINGS.header()));
    assertThat(box.run(1, "index")).contains("only a header", "earlier index stays");
  }

  @Test
  void aLoadSaysSoIfTheWorkerDoesNotAskOmdb() throws Exception {
    box.env.putAll(Map.of("CINELOAD_DETAILS", "false", "CINELOAD_PATIENCE_SECONDS", "3"));
    assertThat(box.run(2, "check")).contains("needs the title index");
    box.run(0, "index");
    box.watch().awaitOutput("does the lookups");
    box.env.remove("CINELOAD_DETAILS");
    assertThat(box.run(3, "load", box.write("a.txt", "Ember")))
        .contains("has CINELOAD_DETAILS=false");
    assertThat(box.omdb.requests()).isZero();
  }

  @Test
  void aFilterThatCameLaterTakesNoFilmFromRowsThatAreJudgedAgain() throws Exception {
    box.run(0, "index");
    box.run(0, "load", box.write("a.txt", "Salt Roads"));
    box.write(
        "routes/films.camel.yaml", Sandbox.fromDocs("routes.md", "Keep only films above a rating"));
    assertThat(box.run(0, "load", box.write("b.txt", "Ember"))).contains("1 skipped");
    box.run(0, "retry", "--loaded", "1");
    assertThat(box.sql("SELECT Name FROM movie")).containsExactly("Salt Roads");
  }
}
