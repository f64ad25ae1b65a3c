package cineload.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.FakeImdb;
import cineload.fixture.Sandbox;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ExplainerTest {
  @AutoClose private final Sandbox box = new Sandbox();

  @Test
  void tellsTheCellsReadingsRequestsAndWhyEachWorkWonOrLost() throws Exception {
    box.run(
        0,
        "load",
        box.write("a.csv", "Title,Year,Note\nCrash,1997,late\nRidley Scott - Alien,1979,\n,,x\n"));
    int requests = box.omdb.requests();
    assertThat(box.run(0, "explain", "1", "2"))
        .containsSubsequence(
            "is loaded as tt0115964",
            "Note: late",
            "Crash (1997)",
            "title \"Crash\", year 1997 -> nothing",
            "search \"Crash\" -> Crash (2004), Crash (1996)",
            "Chosen: matched by title; the year is one off",
            "Crash (2004)",
            "Not chosen: its year differs");
    assertThat(box.run(0, "explain", "1", "3"))
        .contains("Alien (1979), leaving out \"Ridley Scott\"", "its director");
    assertThat(box.run(0, "explain", "1", "4")).contains("is invalid", "Note: x");
    assertThat(box.run(2, "explain", "1", "9")).contains("no row at line 9");
    assertThat(box.omdb.requests()).isEqualTo(requests);
  }

  @Test
  void aRowFromBeforeTheIndexIsExplainedAsItWasJudged() throws Exception {
    box.env.put("CINELOAD_NAMESAKES", "best-known");
    box.run(0, "load", box.write("a.txt", "Crash"));
    try (FakeImdb imdb = new FakeImdb()) {
      imdb.add("tt0375679", "movie", "Crash", 2004, 9000, "Crash", "Contatto");
      imdb.add("tt0115964", "movie", "Crash", 1996, 3000);
      box.env.put("CINELOAD_INDEX_URL", imdb.url());
      box.run(0, "index");
    }
    box.env.put("CINELOAD_NAMESAKES", "check");
    assertThat(box.run(0, "explain", "1", "1"))
        .contains("Chosen: ")
        .doesNotContain("lead elsewhere");
    box.run(0, "retry", "--loaded");
    assertThat(box.run(0, "explain", "1", "1"))
        .contains("from index", "not loaded: more than one film fits", " likely, going by");
  }
}
