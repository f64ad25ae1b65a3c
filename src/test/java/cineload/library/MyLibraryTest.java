package cineload.library;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Client;
import cineload.fixture.Db;
import cineload.fixture.Sandbox;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Ratings, viewings, people and genres, in SQL and on their way out. */
@ParameterizedClass
@EnumSource
class MyLibraryTest {
  static final String DIARY =
      """
      Date,Name,Year,Letterboxd URI,Rating,Watched Date
      2023-05-02,Alien,1979,https://boxd.it/a,4.5,2023-05-01
      2024-11-01,Alien,1979,https://boxd.it/b,5,2024-10-31
      2023-06-01,Thelma & Louise,1991,https://boxd.it/c,2,2023-05-30
      2023-07-01,Heat,1995,https://boxd.it/d,4,2023-06-30
      """;
  static final String RATINGS =
      "Const,Your Rating,Date Rated\n"
          + "tt0113277,6,2024-01-05\n"
          + "tt0078748,3,2020-01-01\n"
          + "tt0211915,7,2021-01-01\n";

  @AutoClose private final Sandbox box = new Sandbox();
  @Parameter Db db;

  @BeforeEach
  void chooseEngine() throws Exception {
    box.use(db);
  }

  private String load(String name, String text) throws Exception {
    return box.run(0, "load", box.write(name, text));
  }

  private List<String> query(String sql) throws Exception {
    return box.sql(sql).stream().map(row -> row.replaceAll("\\.0+\\b", "")).toList();
  }

  private List<String> mine() throws Exception {
    return query(
        "SELECT Name, Year, MyRating, Viewings, LastWatchedOn FROM my_film ORDER BY SortName,"
            + " Year");
  }

  private List<String> answer(String question) throws Exception {
    return query(Sandbox.fromDocs("database.md", question));
  }

  @Test
  void severalSitesMakeOneHistoryThatAnswersQuestionsAndLeavesAgain() throws Exception {
    box.run(
        0,
        "load",
        box.write("diary.csv", DIARY),
        box.write("ratings.csv", RATINGS),
        box.write("next.csv", DIARY + "2024-12-01,Heat,1995,https://boxd.it/e,,2024-12-01\n"),
        box.write(
            "watchlist.csv",
            "Date,Name,Year,Letterboxd URI\n2023-02-02,Fargo,1996,https://boxd.it/f\n"));
    assertThat(mine())
        .containsExactly(
            "Alien|1979|10|2|2024-10-31",
            "Amélie|2001|7|0|null",
            "Fargo|1996|null|0|null",
            "Heat|1995|6|2|2024-12-01",
            "Thelma & Louise|1991|4|1|2023-05-30");
    assertThat(query("SELECT * FROM my_row WHERE ImportId = 1 AND Line = 2"))
        .containsExactly(
            "1|diary.csv|2|loaded|tt0078748|9|2023-05-01|1|exact|null|null|null|null|0");
    assertThat(answer("Which directors do I rate highest?")).containsExactly("Ridley Scott|2|7");
    assertThat(answer("What is unwatched and under two hours?")).containsExactly("Fargo|1996|101");
    assertThat(answer("What did I see in 2023?"))
        .containsExactly("2023-05-01|Alien", "2023-05-30|Thelma & Louise", "2023-06-30|Heat");
    assertThat(answer("Where do I differ most from IMDb?"))
        .startsWith("Thelma & Louise|4|7", "Heat|6|8.3");
    assertThat(answer("Which genres do I watch most?"))
        .containsExactly("Crime|5", "Drama|5", "Thriller|5");
    assertThat(box.run(0, "export", "--format", "letterboxd").lines())
        .containsExactly(
            "imdbID,Title,Year,Rating10,WatchedDate,Rewatch",
            "tt0078748,Alien,1979,9,2023-05-01,false",
            "tt0078748,Alien,1979,10,2024-10-31,true",
            "tt0103074,Thelma & Louise,1991,4,2023-05-30,false",
            "tt0113277,Heat,1995,8,2023-06-30,false",
            "tt0113277,Heat,1995,6,2024-12-01,true",
            "tt0211915,Amélie,2001,7,,");
    assertThat(answer("How many hours did I watch in 2023?")).containsExactly("3|5");
    assertThat(answer("Which films did I rate differently on two sites?"))
        .contains("Heat|diary.csv|8|ratings.csv|6");
    box.input = "Fargo (1996)\nHeat (1995)\n";
    box.run(0, "load", "-", "--name", "/srv/films");
    assertThat(answer("Which films on my watchlist do I own?")).containsExactly("Fargo|1996");
    assertThat(box.run(0, "export", "4", "--format", "radarr"))
        .isEqualTo("[{\"title\":\"Fargo\",\"imdb_id\":\"tt0116282\",\"poster_url\":null}]\n");
    assertThat(box.run(0, "export", "4", "--delimiter", ";")).contains("2023-02-02;Fargo;1996;");
    assertThat(box.run(2, "export", "--delimiter", "ab")).contains("one character");
  }

  @Test
  void itFollowsCorrectionsUndoAndForget() throws Exception {
    load(
        "a.csv",
        "Title,My rating /10,Watched\n"
            + "Crash (2004),9,2020-01-01\n"
            + "Crash (2004),3,2021-01-01\n"
            + "Zzz,5,2022-01-01\n");
    load("b.csv", "Title,Watched\nCrash (2004),2022-02-02\n");
    assertThat(mine()).containsExactly("Crash|2004|3|3|2022-02-02");
    box.run(0, "fix", "1", "2", "tt0115964", "--only-this-row");
    box.run(0, "fix", "1", "4", "tt0113277");
    assertThat(mine())
        .containsExactly(
            "Crash|1996|9|1|2020-01-01", "Crash|2004|3|2|2022-02-02", "Heat|1995|5|1|2022-01-01");
    box.run(0, "undo");
    box.run(0, "fix", "1", "3", "--skip");
    assertThat(mine()).containsExactly("Crash|1996|9|1|2020-01-01");
    assertThat(query("SELECT Status, ImdbId FROM my_row WHERE ImportId = 2"))
        .containsExactly("skipped|null");
    box.run(0, "undo");
    assertThat(box.sql("SELECT Name FROM movie_person WHERE Role = 'director'"))
        .containsExactlyInAnyOrder("David Cronenberg", "Paul Haggis");
    box.run(0, "forget", "1", "--yes");
    assertThat(mine()).containsExactly("Crash|2004|null|1|2022-02-02");
    assertThat(Stream.of("movie_facet", "entry", "movie_seen"))
        .allSatisfy(table -> assertThat(box.count(table)).isOne());
  }

  @Test
  void whatIsAmbiguousIsNullUntilAnOptionSettlesIt() throws Exception {
    assertThat(load("a.csv", "Title,Rating,Watched\nHeat,4,03/04/2023\n"))
        .contains("--rating-scale", "--date-order");
    assertThat(mine()).containsExactly("Heat|1995|null|0|null");
    box.run(0, "load", "a.csv", "--rating-scale", "5");
    assertThat(box.run(0, "load", "a.csv", "--date-order", "dmy"))
        .contains("Import 1")
        .doesNotContain("--");
    box.run(0, "load", "a.csv");
    assertThat(mine()).containsExactly("Heat|1995|8|1|2023-04-03");
    assertThat(box.result(1, "Watched")).containsExactly("03/04/2023");
  }

  @Test
  void creditsAreSplitAndFollowARefresh() throws Exception {
    JsonObject work =
        box.omdb
            .add("tt0000007", "Iron", 2008)
            .put("Actors", "Robert Downey, Jr., Zoë \"Z\" 東")
            .put("Writer", "Mario Puzo (novel), Mario Puzo (screenplay)");
    load("a.txt", "Iron");
    work.put("Genre", "Action").put("Actors", "N/A").put("Language", "Norse, Old, English");
    box.run(0, "refresh");
    assertThat(box.sql("SELECT Role, Position, Name FROM movie_person ORDER BY Role, Position"))
        .containsExactly(
            "actor|1|Robert Downey, Jr.",
            "actor|2|Zoë \"Z\" 東",
            "director|1|The Director",
            "writer|1|Mario Puzo");
    assertThat(box.sql("SELECT * FROM movie_genre")).containsExactly("tt0000007|Action");
    assertThat(box.sql("SELECT Language FROM movie_language"))
        .containsExactly("Norse, Old", "English");
    assertThat(box.sql("SELECT Country FROM movie_country")).containsExactly("United States");
  }

  @Test
  void aFilmThatAForeignKeyHoldsStaysAndStallsNothing() throws Exception {
    load("a.txt", "Heat\nAlien\nFargo\n");
    box.sql(
        "CREATE TABLE `my note` (film INTEGER, FOREIGN KEY (film) REFERENCES movie (id) ON DELETE"
            + " CASCADE)");
    box.sql(
        "CREATE TABLE loan (film VARCHAR(16), FOREIGN KEY (film) REFERENCES movie (ImdbId)) /*!"
            + " CHARSET utf8mb4 */");
    box.sql("INSERT INTO `my note` SELECT id FROM movie WHERE Name = 'Alien'");
    box.sql("INSERT INTO loan VALUES ('tt0113277')");
    box.run(0, "fix", "1", "1", "tt0115964");
    assertThat(box.result(1, "omdb_title")).containsExactly("Crash", "Alien", "Fargo");
    box.run(0, "forget", "1", "--yes");
    assertThat(box.sql("SELECT Name FROM my_film")).containsExactlyInAnyOrder("Heat", "Alien");
    assertThat(box.count("`my note`")).isOne();
  }

  @Test
  void theCatalogueIsFilteredAndSearched() throws Exception {
    box.omdb
        .add("tt0000007", "WALL·E", 2008)
        .put("Genre", "Animation, Music")
        .put("Runtime", "98 min");
    box.omdb
        .add("tt0000008", "The Amazing Spider-Man", 2012)
        .put("Genre", "Musical")
        .put("Actors", "Heather O'Rourke")
        .put("imdbVotes", "999,999");
    box.run(
        0,
        "load",
        box.write("diary.csv", DIARY),
        box.write("to see & <b>.txt", "tt0000007\ntt0000008\nAmelie\n"));
    Client client = new Client(box.watch().address());
    Map.ofEntries(
            Map.entry("q=wall-e", "WALL·E"),
            Map.entry("q=spiderman", "The Amazing Spider-Man"),
            Map.entry("q=the+amazings", "The Amazing Spider-Man"),
            Map.entry("q=the+alien", "Alien"),
            Map.entry("q=spidreman", "The Amazing Spider-Man"),
            Map.entry("q=orourke", "The Amazing Spider-Man"),
            Map.entry("q=heat", "Heat, The Amazing Spider-Man"),
            Map.entry("q=Heat+(1995)", "Heat"),
            Map.entry("q=thelma+and+louise", "Thelma & Louise"),
            Map.entry("q=tt0211915", "Amélie"),
            Map.entry("q=RIDLEY+sc&sort=year", "Thelma & Louise, Alien"),
            Map.entry("person=Ridley+Scott&mine=9", "Alien"),
            Map.entry("person=Ridley", ""),
            Map.entry("genre=Music", "WALL·E"),
            Map.entry("decade=1990&rating=7.5", "Heat"),
            Map.entry("seen=no&runtime=100", "WALL·E"),
            Map.entry("seen=yes&sort=mine", "Alien, Heat, Thelma & Louise"),
            Map.entry("list=to+see+%26+%3Cb%3E.txt&limit=1&offset=2", "WALL·E"))
        .forEach(
            (query, titles) ->
                assertThat(
                        new JsonArray(client.get("/films?" + query).body())
                            .stream()
                                .map(film -> ((JsonObject) film).getString("title"))
                                .collect(joining(", ")))
                    .as(query)
                    .isEqualTo(titles));
    JsonObject alien = client.json("/films/tt0078748");
    assertThat(alien.getMap())
        .containsAllEntriesOf(
            Map.of(
                "myRating",
                10.0,
                "viewings",
                2,
                "lastWatchedOn",
                "2024-10-31",
                "directors",
                List.of("Ridley Scott")));
    assertThat(alien.getJsonArray("rows")).hasSize(2);
    assertThat(client.get("/films/tt9999999").statusCode()).isEqualTo(404);
    assertThat(client.get("/films?rating=high").statusCode()).isEqualTo(400);
    assertThat(new JsonArray(client.get("/radarr?seen=no").body())).hasSize(3);
    assertThat(client.get("/catalogue/tt0078748").body())
        .contains("2023-05-01", "watched, rated 9", "diary.csv", "Wrong film?", "Ridley+Scott");
    assertThat(client.get("/catalogue/tt0000007").body()).contains("to see &amp; &lt;b&gt;.txt");
    assertThat(client.get("/statistics").body())
        .contains("<svg", ">2023<", ">3 viewings<", ">2 seen</a> · mine 7<", ">1 film · IMDb 8.5<");
  }

  @Test
  void anOptionHoldsForAnImportWhoseRecordingItCompletes() throws Exception {
    load("a.csv", "Title,Rating\nHeat,4\n");
    box.sql("UPDATE import SET state = 'reading'");
    box.run(0, "load", "a.csv", "--rating-scale", "5");
    assertThat(mine()).containsExactly("Heat|1995|8|0|null");
  }
}
