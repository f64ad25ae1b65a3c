package cineload.match;

import static cineload.fixture.Sandbox.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Client;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Matching without an index, as a user sees it. */
class NamesakesTest {
  @AutoClose private final Sandbox box = new Sandbox();

  @Test
  void aBareTitleIsCheckedAndTheUserHearsWhatAnIndexWouldSave() throws Exception {
    box.write("a.txt", "Alien\nCrash\n");
    assertThat(box.run(0, "preview", "a.txt"))
        .contains("Requests: 4 if", "index\") it would be at most 2");
    assertThat(box.run(0, "load", "a.txt"))
        .contains("1 loaded, 1 unsure", "This took 5 requests", "at most 2");
    assertThat(box.result(1, "omdb_reason").get(1))
        .contains("Crash (2004) with 123,456 votes, Crash (1996)");
  }

  @Test
  void anImportKeepsTheRuleThatItWasHandedInWith() throws Exception {
    box.watch().awaitOutput("does the lookups");
    box.drop("before.txt", "Crash");
    eventually(() -> assertThat(box.result(1, "omdb_status")).containsExactly("unsure"));
    box.env.put("CINELOAD_NAMESAKES", "best-known");
    assertThat(box.run(0, "load", box.write("a.txt", "Crash"))).contains("1 loaded");
    box.drop("after.txt", "Crash");
    eventually(() -> assertThat(box.names("done")).hasSize(2));
    assertThat(box.sql("SELECT Status FROM my_row ORDER BY ImportId"))
        .containsExactly("unsure", "loaded", "unsure");
  }

  @Test
  void aStoredFilmIsNotFetchedAgainForItsTitleAndYear() throws Exception {
    box.run(0, "load", box.write("a.txt", "tt0113277"));
    assertThat(box.run(0, "load", box.write("b.txt", "Heat (1995)"))).contains("1 loaded");
    assertThat(box.omdb.requests()).isEqualTo(1);
  }

  @Test
  void anIdThatContradictsItsRowWinsAndIsFlagged() throws Exception {
    box.write(
        "a.csv",
        "IMDb ID,Title,Year\n"
            + "tt0115964,Crash,2004\n"
            + "tt0078748,Heat,1995\n"
            + "tt0211915,Die fabelhafte Welt,2002\n"
            + "tt0115964,Crash,1996\n");
    assertThat(box.run(0, "load", "a.csv")).contains("4 loaded", "Flagged: 2 rows", "line 2, 3");
    assertThat(box.result(1, "omdb_reason"))
        .extracting(reason -> reason.contains("contradicts"))
        .containsExactly(true, true, false, false);
    assertThat(box.omdb.requests()).isEqualTo(3);
    assertThat(new Client(box.watch().address()).get("/review/1").body())
        .contains("line-2", "line-3", "flagged")
        .doesNotContain("line-4");
  }

  @Test
  void letterboxdListsNoLongSeriesAndKeepsTheCorrectionsOfOtherLists() throws Exception {
    box.omdb.add("tt0000007", "Adrift", 2004).put("Type", "series").put("totalSeasons", "6");
    box.omdb.add("tt0000008", "Reactor", 2019).put("Type", "series").put("totalSeasons", "1");
    box.run(0, "load", box.write("a.txt", "Adrift (2004)\nHitze (1995)\n"));
    assertThat(box.result(1, "omdb_id")).containsExactly("tt0000007", "");
    box.run(0, "fix", "1", "2", "tt0113277");
    box.run(
        0,
        "load",
        box.write(
            "b.csv",
            "Name,Year,Letterboxd URI\n"
                + "Adrift,2004,https://boxd.it/a\n"
                + "Reactor,2019,https://boxd.it/b\n"
                + "Hitze,1995,https://boxd.it/c\n"));
    assertThat(box.result(2, "omdb_id")).containsExactly("", "tt0000008", "tt0113277");
  }

  @Test
  void aListInWhichNothingIsFoundIsToldOf() throws Exception {
    box.env.putAll(Map.of("OMDB_CONNECTIONS", "1", "OMDB_PROBE_SECONDS", "1"));
    box.omdb.quota(30);
    Running watch = box.watch();
    box.drop(
        "junk.csv",
        IntStream.range(0, 30)
            .mapToObj(row -> "Nowhere" + row + ",1990\n")
            .collect(joining("", "Name,Year\n", "")));
    watch.awaitOutput("Almost none of its first titles was found");
    assertThat(watch.output()).contains("title = Name", "another language");
    box.drop("good.csv", Sandbox.films(1, 100));
    eventually(() -> assertThat(box.count("import WHERE state = 'loading'")).isEqualTo(2));
    box.omdb.quota(1000);
    eventually(() -> assertThat(box.names("done")).hasSize(2));
    assertThat(watch.output()).containsOnlyOnce("Almost none");
  }
}
