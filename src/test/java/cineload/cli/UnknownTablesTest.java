package cineload.cli;

import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.FakeImdb;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Tables whose headers say nothing: the index's vote, and the user's own choice. */
class UnknownTablesTest {
  private static final String ROWS =
      """
      Ot,Salt Roads,2021,1990
      Ot,Tide,2021,1972
      Ot,Low Water,2022,1985
      Ot,The Quay,2022,1961
      Ot,Gulls,2023,1999
      """;

  @AutoClose private final Sandbox box = new Sandbox();
  @AutoClose private final FakeImdb imdb = new FakeImdb();

  private void buildIndex() throws Exception {
    box.env.put("CINELOAD_INDEX_URL", imdb.url());
    imdb.add("tt0000011", "movie", "Salt Roads", 1990, 90_000);
    imdb.add("tt0000012", "movie", "Tide", 1972, 80_000);
    imdb.add("tt0000013", "movie", "Tide", 2002, 70_000);
    imdb.add("tt0000014", "movie", "Low Water", 1985, 5_000);
    imdb.add("tt0000015", "movie", "The Quay", 1961, 5_000);
    imdb.add("tt0000016", "movie", "Gulls", 1999, 5_000);
    imdb.add("tt0000017", "movie", "Ot", 2021, 5_000);
    box.run(0, "index");
  }

  @Test
  void theIndexFindsTheTitlesAndTheYearsThatAgreeWithThem() throws Exception {
    buildIndex();
    for (String header : List.of("Ράφι,Ταινία,Πότε,Έτος\n", "", "Title,Flick,Year,Made\n")) {
      assertThat(box.run(0, "preview", box.write("a.csv", header + ROWS)))
          .as(header)
          .contains("Salt Roads (1990)", "Tide (1972)", "5 rows", "5 sure");
    }
    assertThat(
            box.run(
                0,
                "preview",
                box.write("b.csv", "Title,Like\nZzz,Tide\nYyy,Gulls\nXxx,The Quay\n")))
        .contains("title = Title");
    assertThat(box.run(1, "preview", box.write("c.csv", "Ot,17\nOt,4\nOt,9\nOt,12\n")))
        .contains("Cannot tell which column");
  }

  @Test
  void littleKnownFilmsKeepTheirYearsBesideBetterKnownRemakes() throws Exception {
    StringBuilder list = new StringBuilder("Title,Year\n");
    int id = 20;
    for (String title : List.of("Salt Roads", "Tide", "Low Water", "The Quay", "Gulls")) {
      imdb.add("tt00000" + id++, "movie", title, 1920, 40);
      list.append(title).append(",1920\n");
    }
    buildIndex();
    assertThat(box.run(0, "preview", box.write("silent.csv", list.toString())))
        .contains("Salt Roads (1920)", "5 sure")
        .doesNotContain("are not used");
    assertThat(
            box.run(0, "preview", box.write("seen.csv", list.toString().replace("1920", "2021"))))
        .contains("are not used");
  }

  @Test
  void aChoiceHoldsForLaterVersionsAlsoFromTheInbox() throws Exception {
    String file = box.write("mine.csv", "Was,Wann,Wie,Tag\nCrash,1996,4,2024-03-01\n");
    assertThat(box.run(0, "load", file, "--title-column", "1", "--year-column", "Wann"))
        .contains("--rating-column \"Wie\"", "--date-column \"Tag\"");
    int requests = box.omdb.requests();
    box.run(
        0, "load", file, "--rating-column", "Wie", "--rating-scale", "5", "--date-column", "Tag");
    assertThat(box.sql("SELECT ImportId, MyRating, WatchedOn FROM my_row"))
        .containsExactly("1|8|2024-03-01");
    assertThat(box.omdb.requests()).isEqualTo(requests);

    Running watch = box.watch();
    box.drop(
        "mine.csv", "Nr,Was,Wann,Wie,Tag\n1,Crash,1996,4,2024-03-01\n2,Heat,1995,5,2024-03-02\n");
    Sandbox.eventually(
        () -> assertThat(box.result(2, "omdb_id")).containsExactly("tt0115964", "tt0113277"));
    watch.stop();
    assertThat(box.sql("SELECT MyRating FROM my_row WHERE ImportId = 2"))
        .containsExactly("8", "10");

    box.write("mine.csv", "Title,Wie\nHeat (1995),4\n");
    assertThat(box.run(0, "load", file, "--rating-column", "auto"))
        .contains("1 loaded", "--rating-column \"Wie\"");
  }
}
