package cineload.web;

import static cineload.fixture.Sandbox.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Client;
import cineload.fixture.FakeOmdb;
import cineload.fixture.Programs;
import cineload.fixture.Sandbox;
import java.io.File;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** The pages in real Chromium. Screenshots are left in target/screenshots. */
class BrowserTest {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";

  @AutoClose private final Sandbox box = new Sandbox();

  @AutoClose("quit")
  private ChromeDriver browser;

  private String address;

  @BeforeEach
  void start() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(Programs.require("chromium"))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--hide-scrollbars",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    File driver = new File(Programs.require("chromedriver"));
    browser =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
  }

  private void open() {
    address = box.watch().address();
    browser.get(address);
  }

  private void press(CharSequence key) {
    new Actions(browser).sendKeys(key).perform();
  }

  private void awaitCurrent(int line) {
    eventually(
        () ->
            assertThat(browser.findElement(By.cssSelector(".row.current")).getDomAttribute("id"))
                .isEqualTo("line-" + line));
  }

  private void awaitText(String... texts) {
    eventually(() -> assertThat(browser.findElement(By.tagName("main")).getText()).contains(texts));
  }

  private void click(By target) {
    eventually(() -> browser.findElement(target).click());
  }

  private void dropOnPage(String name, String text) {
    browser.executeScript(
        "const files = new DataTransfer(); files.items.add(new File([arguments[1]],"
            + " arguments[0]));document.body.dispatchEvent(new DragEvent('drop', {dataTransfer:"
            + " files, bubbles: true}));",
        name,
        text);
  }

  /** Saves the page wide and light, then narrow and dark, and checks that neither overflows. */
  private void photograph(String name) throws IOException {
    for (int width : List.of(360, 1100)) {
      browser.executeCdpCommand(
          "Emulation.setDeviceMetricsOverride",
          Map.of("width", width, "height", 720, "deviceScaleFactor", 1, "mobile", false));
      browser.executeCdpCommand(
          "Emulation.setEmulatedMedia",
          Map.of(
              "features",
              List.of(
                  Map.of(
                      "name", "prefers-color-scheme", "value", width < 500 ? "dark" : "light"))));
      FileUtils.writeByteArrayToFile(
          new File("target/screenshots/" + name + "-" + width + ".png"),
          browser.getScreenshotAs(OutputType.BYTES));
      assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
          .isLessThanOrEqualTo(width);
    }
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
    awaitText("finished", "4 loaded", "1 unsure", "1 not found");
    box.omdb.quota(140);
    dropOnPage("watchlist.csv", Sandbox.films(1, 400));
    awaitText("140 loaded", "260 pending", "quota");
    eventually(() -> assertThat(browser.findElement(By.id("messages")).getText()).isEmpty());
    photograph("imports");

    box.omdb.quota(1000);
    box.sql("UPDATE cineload SET probe_wanted = 1");
    click(By.linkText("Review 2"));
    awaitText("Crash (2000)", "Alein (1979)");
    photograph("review");
    click(By.cssSelector("button[value=tt0115964]"));
    awaitText("Line 3 is Crash (1996).");
    browser
        .findElement(By.cssSelector("#line-4 [name=find]"))
        .sendKeys("https://www.imdb.com/title/tt0078748/", Keys.ENTER);
    click(By.xpath("//button[starts-with(., 'Ask OMDb')]"));
    awaitText("Line 4 is Alien (1979).", "nothing to review");
    click(By.linkText("All rows"));
    eventually(
        () ->
            browser
                .findElement(By.cssSelector("#line-2 [name=find]"))
                .sendKeys("fargo", Keys.ENTER));
    awaitText("Found for “fargo”", "Joel Coen");
    photograph("find");
    click(By.cssSelector("#line-2 button[value=tt0116282]"));
    eventually(
        () ->
            assertThat(box.result(1, "omdb_id")).startsWith("tt0116282", "tt0115964", "tt0078748"));
    click(By.cssSelector("#line-5 [data-key=e]"));
    awaitText("Requests", "won: matched by title and year");
    photograph("explain");
    browser.get(address);
    click(By.id("forget-2"));
    awaitText("its 400 rows");
    photograph("forget");
    click(By.className("danger"));
    awaitText("diary.csv");
    eventually(() -> assertThat(box.count("import")).isEqualTo(1));

    click(By.linkText("Catalogue"));
    awaitText("Page 1 of");
    photograph("catalogue");
    browser.findElement(By.name("q")).sendKeys("amelie", Keys.ENTER);
    awaitText("Amélie", "Page 1 of 1");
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
    click(By.linkText("Statistics"));
    awaitText("Viewings by year", "2 viewings", "Ridley Scott");
    photograph("statistics");
    click(By.cssSelector("svg a[href*='Ridley'] text"));
    awaitText("Catalogue 2", "My rating 10");
    click(By.cssSelector("select[name=decade] option[value='1970']"));
    awaitText("Catalogue 1");
    assertThat(browser.getCurrentUrl()).endsWith("/catalogue?person=Ridley+Scott&decade=1970");
    click(By.className("film"));
    awaitText("2024-10-31", "watched, rated 10", "diary.csv");
    photograph("film");
    click(By.linkText("Wrong film?"));
    awaitText("line 2", "All rows");
  }

  @Test
  void textStaysText() throws Exception {
    open();
    box.omdb.add("tt0000007", "Evil " + MARKUP, 2000).put("Poster", "javascript:alert(1)");
    dropOnPage(MARKUP + ".csv", "Title,Note\ntt0000007," + MARKUP + "\nEvil," + MARKUP + "\n");
    dropOnPage("bad.csv", "A," + MARKUP + "\n1,2\n");
    awaitText(MARKUP + ".csv", "finished", "bad.csv was not loaded");
    assertThat(browser.findElements(By.cssSelector("main img"))).isEmpty();
    for (String page :
        List.of(
            "/review/1?show=all&from=2&find=" + URLEncoder.encode(MARKUP, UTF_8),
            "/review/1/lines/3",
            "/catalogue/tt0000007",
            "/catalogue?q=" + URLEncoder.encode(MARKUP, UTF_8))) {
      browser.get(address + page);
      awaitText("Evil " + MARKUP);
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
    awaitText("A choice changes the 2 rows that ask this");
    press("o2");
    awaitText("Line 2 is Crash (1996).");
    awaitCurrent(3);
    photograph("chosen");
    browser.navigate().refresh();
    awaitCurrent(3);
    press("s");
    awaitText("Line 3 is skipped.");
    awaitCurrent(4);
    browser.navigate().back();
    awaitText("Line 2 is Crash (1996).");
    awaitCurrent(4);
    press("u");
    awaitText("taken back, for 1 row");
    awaitCurrent(3);
    press("jj");
    browser.navigate().refresh();
    awaitCurrent(5);
    new Actions(browser)
        .doubleClick(browser.findElement(By.cssSelector("#line-5 button.film")))
        .perform();
    awaitText("Line 5 is Crash (2004).");
    assertThat(box.count("correction WHERE state = 'applied'")).isEqualTo(2);
    click(By.linkText("Earlier rows"));
    awaitCurrent(3);
    click(By.linkText("Later rows"));
    awaitCurrent(14);
  }

  @Test
  void anUploadIsPreviewedAndTheRefreshLeavesTheFocusAlone() throws Exception {
    box.env.putAll(Map.of("CINELOAD_HTTP_TOKEN", "s3cr3t", "OMDB_RATE", "5"));
    browser.get(box.watch().address().replace("//", "//me:s3cr3t@"));
    click(By.id("ask-first"));
    dropOnPage(
        "odd.csv",
        "Who,What\n"
            + IntStream.range(1, 200)
                .mapToObj(n -> "Name " + n + "," + FakeOmdb.title(n) + "\n")
                .collect(joining()));
    awaitText("It would not be loaded");
    browser.findElement(By.name("titleColumn")).sendKeys("Who", Keys.ENTER);
    awaitText("Name 1", "Requests: 398");
    click(By.cssSelector("[name=titleColumn] [value=What]"));
    awaitText("Film 1x");
    photograph("preview");
    assertThat(box.count("import")).isZero();
    click(By.name("load"));
    awaitText("loaded");
    WebElement link = browser.findElement(By.id("rows-1"));
    browser.executeScript("arguments[0].focus()", link);
    new Client(browser.executeScript("return location.origin").toString())
        .with("Authorization", "Bearer s3cr3t")
        .post("/imports?name=next.txt", "Zzz");
    awaitText("next.txt", "1 not found");
    assertThat(browser.switchTo().activeElement()).isEqualTo(link);
  }
}
