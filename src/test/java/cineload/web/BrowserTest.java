package cineload.web;

import static cineload.fixture.Sandbox.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Client;
import cineload.fixture.FakeImdb;
import cineload.fixture.FakeOmdb;
import cineload.fixture.Running;
import cineload.fixture.Sandbox;
import cineload.provider.index.Dataset;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** The pages in real Chromium. Screenshots are left in target/screenshots. */
class BrowserTest {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";

  @AutoClose private final Sandbox box = new Sandbox();

  @AutoClose private final Browser browser = new Browser();

  private String address;

  private void open() {
    address = box.watch().address();
    browser.get(address);
  }

  private void awaitCurrent(int line) {
    eventually(
        () ->
            assertThat(browser.findElement(By.cssSelector(".row.current")).getDomAttribute("id"))
                .isEqualTo("line-" + line));
  }

  @Test
  void anEmptyFolderBecomesALibraryWithoutAShell() throws Exception {
    try (FakeImdb imdb = new FakeImdb()) {
      imdb.add("tt0113277", "movie", "Heat", 1995, 700_000, "Heat", "La sfida");
      imdb.add("tt0000041", "movie", "Thief", 1981, 40_000);
      imdb.lines
          .get(Dataset.CREW)
          .addAll(List.of("tt0113277\tnm0000001\t\\N", "tt0000041\tnm0000001\t\\N"));
      imdb.lines.get(Dataset.NAMES).add("nm0000001\tMichael Mann" + "\t\\N".repeat(4));
      box.env.put("CINELOAD_INDEX_URL", imdb.url());
      box.env.remove("OMDB_API_KEY");
      Running watch = box.watch();
      browser.get(watch.address());
      browser.awaitText("cannot look up films yet");
      browser.click(By.tagName("summary"));
      browser.type(By.name("titles"), "Heat (1995)\nFargo (1996)");
      browser.inspect("first-run");
      browser.click(By.cssSelector("#typed button"));
      browser.awaitText("2 pending");
      assertThat(imdb.requests).hasValue(0);
      browser.click(By.linkText("Build the index"));
      browser.awaitText("will download", "non-commercial");
      browser.inspect("download");
      browser.click(By.tagName("button"));
      browser.awaitText("1 loaded", "1 not found");

      browser.type(By.name("key"), "mistyped", Keys.ENTER);
      browser.awaitText("OMDb does not accept that key");
      assertThat(box.data.resolve("omdb.key")).doesNotExist();
      browser.findElement(By.name("key")).clear();
      browser.type(By.name("key"), FakeOmdb.KEY, Keys.ENTER);
      browser.click(By.cssSelector("#offer-details button"));
      browser.awaitText("2 loaded");
      eventually(() -> assertThat(box.count("movie WHERE Plot IS NOT NULL")).isEqualTo(2));
      assertThat(
              PosixFilePermissions.toString(
                  Files.getPosixFilePermissions(box.data.resolve("omdb.key"))))
          .isEqualTo("rw-------");
      assertThat(browser.getPageSource() + watch.output()).doesNotContain(FakeOmdb.KEY, "mistyped");

      browser.get(watch.address() + "/catalogue?q=la+sfida");
      browser.click(By.className("film"));
      browser.click(By.linkText("Michael Mann"));
      browser.awaitText("In my lists, not seen", "Thief (1981)");
      browser.inspect("person");
      watch.stop();
      box.clock = Clock.offset(box.clock, Duration.ofDays(40));
      open();
      browser.awaitText("The title index is 40 days old");
      assertThat(browser.findElements(By.name("key"))).isEmpty();
    }
  }

  @Test
  void previewsSurviveADismissalAndSayWhatIsWrong() throws Exception {
    box.env.put("CINELOAD_HTTP_UPLOAD_MB", "1");
    open();
    browser.drop("bad.csv", "A,B\n1,2\n");
    browser.drop("worse.csv", "A,B\n1,2\n");
    browser.awaitText("bad.csv was not loaded", "worse.csv was not loaded");
    browser.drop("bad.txt", "Heat (1995)");
    eventually(
        () ->
            assertThat(browser.findElement(By.id("refusals")).getText()).doesNotContain("bad.csv"));
    browser.click(By.id("ask-first"));
    browser.executeScript(
        "const files = new DataTransfer(); for (const n of [1, 2, 3]) files.items.add(new"
            + " File(['Film ' + n + 'x'], n + '.txt'));files.items.add(new File(['x'.repeat(2e6)],"
            + " 'large.txt'));files.items.add(new File([new Uint8Array([255, 216, 255, 224])],"
            + " 'photo.jpg'));document.body.dispatchEvent(new DragEvent('drop', {dataTransfer:"
            + " files, bubbles: true}));");
    browser.awaitText(
        "Film 1x", "Film 2x", "Film 3x", "larger than the upload limit", "This is a picture");
    browser.click(By.cssSelector(".refusal button"));
    eventually(() -> assertThat(browser.findElements(By.className("refusal"))).isEmpty());
    assertThat(browser.findElements(By.className("preview"))).hasSize(4);
  }

  @Test
  void aSheetThatIsNotRecognisedIsGivenItsColumnByKeyboard() throws Exception {
    Path file = box.folder.resolve("book.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        Workbook book = new Workbook(out, "test", "1.0")) {
      Worksheet known = book.newWorksheet("Known");
      known.value(0, 0, "Title");
      known.value(1, 0, "Heat (1995)");
      Worksheet odd = book.newWorksheet("Odd");
      List<String> cells = List.of("Who", "What", "Ann", "Alien", "Bo", "Fargo");
      IntStream.range(0, cells.size())
          .forEach(cell -> odd.value(cell / 2, cell % 2, cells.get(cell)));
    }
    open();
    browser.click(By.id("ask-first"));
    browser.type(By.id("file"), file.toString());
    browser.awaitText("Left out: Odd");
    browser.type(By.name("titleColumn"), Keys.DOWN, Keys.DOWN, Keys.DOWN);
    browser.awaitText("Line 3\nFargo", "Heat (1995)");
    assertThat(browser.findElement(By.name("titleColumn")).getDomProperty("value"))
        .isEqualTo("What");
  }

  @Test
  void rowsAreSettledInBulkAndKeysActOnlyOnARowInSight() throws Exception {
    String rows =
        IntStream.range(2010, 2022).mapToObj(year -> "Crash," + year + "\n").collect(joining());
    box.run(0, "load", box.write("a.csv", "Title,Year\nCrash,2010\n" + rows));
    open();
    browser.get(address + "/review/1");
    browser.click(By.cssSelector("#line-2 [name=only]"));
    browser.type(By.cssSelector("#line-2 [name=find]"), "tt0115964", Keys.ENTER);
    browser.click(By.xpath("//button[starts-with(., 'Ask OMDb')]"));
    browser.awaitText("Line 2 is Crash (1996).", "To review: 12");

    browser.executeScript("document.getElementById('line-9').scrollIntoView()");
    awaitCurrent(9);
    browser.get(address + "/review/1?from=13");
    browser.press("k");
    awaitCurrent(12);
    browser.click(By.name("all"));
    browser.inspect("bulk");
    browser.click(By.cssSelector("#bulk [value=skip]"));
    browser.awaitText("holds for 12 rows", "To review: 0");
    browser.press("u");
    browser.awaitText("taken back, for 12 rows");
  }

  @Test
  void aListIsDroppedReviewedAndFoundInTheCatalogue() throws Exception {
    open();
    box.write(
        "diary.csv",
        "Title,Year\n"
            + "Heat,1995\n"
            + "Crash,2000\n"
            + "Alein,1979\n"
            + "Fargo,1996\n"
            + "Amelie,2001\n"
            + "Romeo + Juliet,1996\n");
    browser.findElement(By.id("file")).sendKeys(box.folder.resolve("diary.csv").toString());
    browser.awaitText("finished", "4 loaded", "1 unsure", "1 not found");
    box.omdb.quota(140);
    browser.drop("watchlist.csv", Sandbox.films(1, 400));
    browser.awaitText("140 loaded", "260 pending", "quota");
    eventually(() -> assertThat(browser.findElement(By.id("messages")).getText()).isEmpty());
    browser.inspect("imports");

    box.omdb.quota(1000);
    box.sql("UPDATE cineload SET probe_wanted = 1");
    browser.click(By.linkText("Review 2"));
    browser.awaitText("Crash (2000)", "Alein (1979)");
    browser.inspect("review");
    browser.click(By.cssSelector("button[value=tt0115964]"));
    browser.awaitText("Line 3 is Crash (1996).");
    browser
        .findElement(By.cssSelector("#line-4 [name=find]"))
        .sendKeys("https://www.imdb.com/title/tt0078748/", Keys.ENTER);
    browser.click(By.xpath("//button[starts-with(., 'Ask OMDb')]"));
    browser.awaitText("Line 4 is Alien (1979).", "nothing to review");
    browser.click(By.linkText("All rows"));
    eventually(
        () ->
            browser
                .findElement(By.cssSelector("#line-2 [name=find]"))
                .sendKeys("fargo", Keys.ENTER));
    browser.awaitText("Found for “fargo”", "Joel Coen");
    browser.inspect("find");
    browser.click(By.cssSelector("#line-2 button[value=tt0116282]"));
    eventually(
        () ->
            assertThat(box.result(1, "omdb_id")).startsWith("tt0116282", "tt0115964", "tt0078748"));
    browser.click(By.cssSelector("#line-5 [data-key=e]"));
    browser.awaitText("What OMDb was asked", "Chosen: matched by title and year");
    browser.inspect("explain");
    browser.get(address);
    browser.click(By.id("forget-2"));
    browser.awaitText("its 400 rows");
    browser.inspect("forget");
    browser.click(By.className("danger"));
    browser.awaitText("diary.csv");
    eventually(() -> assertThat(box.count("import")).isEqualTo(1));

    browser.click(By.linkText("Catalogue"));
    browser.awaitText("Page 1 of");
    browser.inspect("catalogue");
    browser.findElement(By.name("q")).sendKeys("amelie", Keys.ENTER);
    browser.awaitText("Amélie", "Page 1 of 1");
  }

  @Test
  void theLibraryIsBrowsedFromChartToFilmToCorrection() throws Exception {
    box.run(
        0,
        "load",
        box.write(
            "diary.csv",
            "Title,My rating,Watched\n"
                + "Alien,9,2023-05-01\n"
                + "Alien,10,2024-10-31\n"
                + "Heat,8,2024-02-03\n"
                + "Thelma & Louise,6,2022-01-01\n"
                + "Amelie,,\n"));
    open();
    browser.click(By.linkText("Statistics"));
    browser.awaitText("Viewings by year", "2 viewings", "Ridley Scott");
    browser.inspect("statistics");
    browser.click(By.linkText("2024"));
    browser.awaitText("2024 in review", "Best rated", "2 viewings");
    browser.inspect("year");
    browser.navigate().back();
    browser.click(By.linkText("Ridley Scott"));
    browser.awaitText("Catalogue 2", "My rating 10");
    browser.click(By.cssSelector("select[name=decade] option[value='1970']"));
    browser.awaitText("Catalogue 1");
    assertThat(browser.getCurrentUrl()).endsWith("/catalogue?director=Ridley+Scott&decade=1970");
    assertThat(browser.switchTo().activeElement().getDomAttribute("name")).isEqualTo("decade");
    browser.inspect("filtered");
    browser.navigate().back();
    browser.awaitText("Catalogue 2");
    eventually(
        () -> assertThat(browser.findElement(By.name("decade")).getDomProperty("value")).isEmpty());
    browser.click(By.className("film"));
    browser.awaitText("My history");
    browser.navigate().back();
    eventually(
        () ->
            assertThat(browser.switchTo().activeElement().getDomAttribute("href"))
                .endsWith("tt0078748"));
    browser.click(By.className("film"));
    browser.awaitText("2024-10-31", "watched, rated 10", "diary.csv");
    browser.inspect("film");
    browser.click(By.linkText("Wrong film?"));
    browser.awaitText("line 2", "All rows");
    browser.type(By.cssSelector("#line-2 [name=find]"), "tt0116282", Keys.ENTER);
    browser.click(By.xpath("//button[starts-with(., 'Ask OMDb')]"));
    browser.click(By.linkText("See the film"));
    browser.awaitText("Joel Coen");
    browser.get(address + "/catalogue/tt0078748");
    browser.awaitText("That film was corrected");
    browser.inspect("replaced");
    browser.get(address + "/catalogue?nothing=1");
    browser.inspect("error");
  }

  @Test
  void textStaysText() throws Exception {
    open();
    box.omdb.add("tt0000007", "Evil " + MARKUP, 2000).put("Poster", "javascript:alert(1)");
    browser.drop(MARKUP + ".csv", "Title,Note\ntt0000007," + MARKUP + "\nEvil," + MARKUP + "\n");
    browser.drop("bad.csv", "A," + MARKUP + "\n1,2\n");
    browser.awaitText(MARKUP + ".csv", "finished", "bad.csv was not loaded");
    assertThat(browser.findElements(By.cssSelector("main img"))).isEmpty();
    for (String page :
        List.of(
            "/review/1?show=all&from=2&find=" + URLEncoder.encode(MARKUP, UTF_8),
            "/review/1/lines/3",
            "/catalogue/tt0000007",
            "/catalogue?q=" + URLEncoder.encode(MARKUP, UTF_8))) {
      browser.get(address + page);
      browser.awaitText("Evil " + MARKUP);
      assertThat(new Client(address).get(page).body()).doesNotContain("<img src=x", "javascript:");
    }
  }

  @Test
  void rowsAreReviewedByKeyboardAndThePlaceSurvives() throws Exception {
    String others =
        IntStream.range(2010, 2022).mapToObj(year -> "Crash," + year + "\n").collect(joining());
    box.run(0, "load", box.write("a.csv", "Title,Year\nCrash,2000\nCrash,2000\n" + others));
    box.env.put("CINELOAD_HTTP_TOKEN", "s3cr3t");
    address = box.watch().address().replace("//", "//me:s3cr3t@");
    browser.get(address + "/review/1");
    awaitCurrent(2);
    browser.awaitText("A choice changes the 2 rows that ask this");
    browser.press("o2");
    browser.awaitText("Line 2 is Crash (1996).");
    awaitCurrent(3);
    browser.inspect("chosen");
    browser.navigate().refresh();
    awaitCurrent(3);
    browser.press("s");
    browser.awaitText("Line 3 is skipped.");
    awaitCurrent(4);
    browser.navigate().back();
    browser.awaitText("Line 2 is Crash (1996).");
    awaitCurrent(4);
    browser.press("u");
    browser.awaitText("taken back, for 1 row");
    awaitCurrent(3);
    browser.press("jj");
    browser.navigate().refresh();
    awaitCurrent(5);
    new Actions(browser)
        .doubleClick(browser.findElement(By.cssSelector("#line-5 button.film")))
        .perform();
    browser.awaitText("Line 5 is Crash (2004).");
    assertThat(box.count("correction WHERE state = 'applied'")).isEqualTo(2);
    browser.click(By.linkText("Earlier rows"));
    awaitCurrent(3);
    browser.click(By.linkText("Later rows"));
    awaitCurrent(14);
  }

  @Test
  void anUploadIsPreviewedAndTheRefreshLeavesTheFocusAlone() throws Exception {
    box.env.putAll(Map.of("CINELOAD_HTTP_TOKEN", "s3cr3t", "OMDB_RATE", "5"));
    browser.get(box.watch().address().replace("//", "//me:s3cr3t@"));
    browser.click(By.id("ask-first"));
    browser.drop(
        "odd.csv",
        "Who,What\n"
            + IntStream.range(1, 200)
                .mapToObj(n -> "Name " + n + "," + FakeOmdb.title(n) + "\n")
                .collect(joining()));
    browser.awaitText("It would not be loaded");
    browser.findElement(By.name("titleColumn")).sendKeys("Who", Keys.ENTER);
    browser.awaitText("Name 1", "Requests: 398");
    browser.click(By.cssSelector("[name=titleColumn] [value=What]"));
    browser.awaitText("Film 1x");
    browser.inspect("preview");
    assertThat(box.count("import")).isZero();
    browser.click(By.name("load"));
    browser.awaitText("loaded");
    WebElement link = browser.findElement(By.id("rows-1"));
    browser.executeScript("arguments[0].focus()", link);
    new Client(browser.executeScript("return location.origin").toString())
        .with("Authorization", "Bearer s3cr3t")
        .post("/imports?name=next.txt", "Zzz");
    browser.awaitText("next.txt", "1 not found");
    assertThat(browser.switchTo().activeElement()).isEqualTo(link);
  }
}
