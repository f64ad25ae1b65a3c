package cineload.web;

import static cineload.fixture.Sandbox.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Client;
import cineload.fixture.Programs;
import cineload.fixture.Sandbox;
import java.io.File;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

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
    address = box.watch().address();
    browser.get(address);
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
    for (int width : List.of(375, 1100)) {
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
    awaitText("The correction is for 1 row");
    browser
        .findElement(By.cssSelector("#line-4 input"))
        .sendKeys("https://www.imdb.com/title/tt0078748/", Keys.ENTER);
    eventually(() -> assertThat(box.result(1, "omdb_status")).containsOnly("loaded"));
    browser.navigate().refresh();
    awaitText("nothing to review");
    click(By.linkText("All rows"));
    eventually(
        () ->
            browser.findElement(By.cssSelector("#line-2 input")).sendKeys("tt0103074", Keys.ENTER));
    eventually(
        () ->
            assertThat(box.result(1, "omdb_id")).startsWith("tt0103074", "tt0115964", "tt0078748"));

    click(By.linkText("Catalogue"));
    awaitText("Page 1 of");
    photograph("catalogue");
    browser.findElement(By.name("q")).sendKeys("thelma", Keys.ENTER);
    awaitText("Thelma & Louise", "Page 1 of 1");
  }

  @Test
  void textStaysText() throws Exception {
    box.omdb.add("tt0000007", "Evil " + MARKUP, 2000).put("Poster", "javascript:alert(1)");
    dropOnPage(MARKUP + ".csv", "Title,Note\ntt0000007," + MARKUP + "\nEvil," + MARKUP + "\n");
    dropOnPage("bad.csv", "A," + MARKUP + "\n1,2\n");
    awaitText(MARKUP + ".csv", "finished", "bad.csv was not loaded");
    assertThat(browser.findElements(By.cssSelector("main img"))).isEmpty();
    for (String page :
        List.of("/review/1?show=all", "/catalogue?q=" + URLEncoder.encode(MARKUP, UTF_8))) {
      browser.get(address + page);
      awaitText("Evil " + MARKUP);
      assertThat(new Client(address).get(page).body()).doesNotContain("<img src=x", "javascript:");
    }
  }
}
