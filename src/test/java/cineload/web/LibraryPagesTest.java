package cineload.web;

import static cineload.fixture.Sandbox.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Client;
import cineload.fixture.Db;
import cineload.fixture.Sandbox;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The year in review, the catalogue's search and the pages of people and series, on both engines.
 */
@ParameterizedClass
@EnumSource
class LibraryPagesTest {
  /** A figure that is a link, or a link with its number in the next element. */
  private static final Pattern FIGURE =
      Pattern.compile(
          "href=\"(/catalogue\\?[^\"]*)\">(?:(\\d+)(?: seen)?</a>|[^<]*</a></span>\\s*<span"
              + " class=\"quiet\">(\\d+))");

  @AutoClose private final Sandbox box = new Sandbox();
  @Parameter Db db;
  private Client client;

  @BeforeEach
  void loadADiary() throws Exception {
    box.use(db);
    box.omdb.add("tt0000011", "Rocky II", 1979).put("Director", "Sylvester Stallone");
    box.omdb
        .add("tt0000012", "Taxi Driver", 1976)
        .put("Director", "Martin Scorsese")
        .put("Runtime", "N/A");
    box.omdb
        .add("tt0000013", "Rushmore", 1998)
        .put("Director", "Wes Anderson")
        .put("imdbVotes", "100");
    box.omdb.add("tt0000014", "Wes's Place", 1990).put("Actors", "Gillian Anderson, Ridley Scott");
    box.omdb.add("tt0000015", "Dark", 2017).put("Type", "series").put("Runtime", "50 min");
    box.omdb.add("tt0000016", "Other", 2003).put("Director", "RIDLEY SCOTT");
    box.run(
        0,
        "load",
        box.write(
            "diary.csv",
            """
            Title,IMDb id,My rating,Watched
            Alien,,9,2023-05-01
            Alien,,10,2024-10-31
            Heat,,8,2024-02-03
            Heat,,8,2024-02-09
            Rocky II,,,2024-03-01
            Taxi Driver,,,2024-03-02
            Rushmore,,,2022-01-01
            Die fabelhafte Welt der Amélie,tt0211915,,2024-03-02
            Wes's Place,,,2024-04-01
            Other,,,2024-04-01
            Dark - 1x02 - Lies,,,2024-01-01
            Dark S01E01,,,2024-01-01
            Zzz,,,2024-06-01
            Yyy,,,2021-06-01
            """),
        box.write("watchlist.txt", "Thelma & Louise\nHeat\n"));
    client = new Client(box.watch().address());
  }

  private String titles(String query) {
    return new JsonArray(client.get("/films?" + query).body())
        .stream().map(film -> ((JsonObject) film).getString("title")).collect(joining(", "));
  }

  private String text(String path) {
    return StringUtils.normalizeSpace(
        StringEscapeUtils.unescapeHtml4(client.get(path).body().replaceAll("<[^>]*>", " ")));
  }

  @Test
  void everyFigureEqualsTheNumberOfFilmsBehindItsLink() {
    assertThat(text("/years/2024"))
        .contains(
            "Films 7 Seen for the first time 6 Seen again 2 Series 1 Episodes 2 Viewings 10 Hours"
                + " 13",
            "lacks 1 row of diary.csv",
            "leave out 1 viewing of unknown length",
            "2024-10-31 Alien (1979) 101 min · rewatch");
    assertThat(text("/years/2024?diary=episodes")).contains("Diary 2 episodes", "S1 E2 Lies");
    assertThat(text("/years/2023")).doesNotContain("lacks");
    assertThat(text("/years/2021")).contains("Films 0", "lacks 1 row");
    assertThat(text("/statistics")).contains("2024 10 viewings");
    for (String page : List.of("/years/2024", "/statistics", "/person?name=Ridley+Scott")) {
      assertThat(FIGURE.matcher(client.get(page).body()).results())
          .hasSizeGreaterThan(2)
          .allSatisfy(
              figure ->
                  assertThat(text(StringEscapeUtils.unescapeHtml4(figure.group(1))))
                      .contains(
                          "Catalogue " + Objects.toString(figure.group(2), figure.group(3)) + " "));
    }
  }

  @Test
  void searchIgnoresTheCaseOfMyOwnTitlesInAnyAlphabet() throws Exception {
    box.run(0, "load", box.write("ru.csv", "Title,IMDb id\nЧужой,tt0078748\nСХВАТКА,tt0113277\n"));
    assertThat(titles("q=" + URLEncoder.encode("ЧУЖОЙ", UTF_8))).isEqualTo("Alien");
    assertThat(titles("q=" + URLEncoder.encode("схватка", UTF_8))).isEqualTo("Heat");
  }

  @Test
  void searchIsLooseAndFiltersCombine() throws Exception {
    Map.of(
            "q=rocky+2", "Rocky II",
            "q=scorcese", "Taxi Driver",
            "q=wes+anderson", "Rushmore, Wes's Place",
            "q=fabelhafte+welt", "Amélie",
            "q=Die+fabelhafte+Welt+der+Am%C3%A9lie", "Amélie",
            "watched=2024-02", "Heat",
            "watched=2024&type=series", "Dark",
            "list=diary.csv&list=watchlist.txt", "Heat",
            "list=watchlist.txt&notIn=diary.csv", "Thelma & Louise")
        .forEach((query, expected) -> assertThat(titles(query)).as(query).isEqualTo(expected));
    assertThat(client.get("/catalogue?wached=2024").statusCode()).isEqualTo(400);
    assertThat(client.get("/catalogue?list=nothing.csv").statusCode()).isEqualTo(404);
    assertThat(text("/catalogue?sort=watched")).contains("Watched 2024-10-31");
    assertThat(text("/catalogue/tt0000015"))
        .contains("Episodes that I have seen S1 E1 2024-01-01 S1 E2 Lies");

    client.post("/imports/1/corrections", "{\"line\": 6, \"film\": \"tt0116282\"}");
    eventually(
        () ->
            assertThat(text("/catalogue/tt0000011")).contains("That film was corrected", "Fargo"));
    assertThat(titles("q=rocky+II")).isEqualTo("Fargo");
    assertThat(titles("list=diary.csv&q=fargo")).isEqualTo("Fargo");
  }
}
