package cineload.web;

import static cineload.fixture.Sandbox.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import cineload.fixture.Programs;
import com.deque.html.axecore.selenium.AxeBuilder;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Headless Chromium, which can reach nothing but loopback. */
final class Browser extends ChromeDriver implements AutoCloseable {
  Browser() {
    super(
        new ChromeDriverService.Builder()
            .usingDriverExecutable(new File(Programs.require("chromedriver")))
            .build(),
        options());
  }

  private static ChromeOptions options() {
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
    return System.getProperty("user.name").equals("root")
        ? options.addArguments("--no-sandbox")
        : options;
  }

  void press(CharSequence keys) {
    new Actions(this).sendKeys(keys).perform();
  }

  void awaitText(String... texts) {
    eventually(() -> assertThat(findElement(By.tagName("main")).getText()).contains(texts));
  }

  void click(By target) {
    eventually(() -> findElement(target).click());
  }

  void type(By target, CharSequence... keys) {
    eventually(() -> findElement(target).sendKeys(keys));
  }

  void drop(String name, String text) {
    executeScript(
        "const files = new DataTransfer(); files.items.add(new File([arguments[1]],"
            + " arguments[0]));document.body.dispatchEvent(new DragEvent('drop', {dataTransfer:"
            + " files, bubbles: true}));",
        name,
        text);
  }

  /**
   * Leaves screenshots in target/screenshots: narrow and wide, dark and light. The page must not
   * overflow, and axe-core must find nothing serious in either colour scheme.
   */
  void inspect(String name) throws IOException {
    for (String view : List.of("320-light", "320-dark", "1280-dark", "1280-light")) {
      int width = Integer.parseInt(StringUtils.substringBefore(view, '-'));
      String colours = StringUtils.substringAfter(view, '-');
      executeCdpCommand(
          "Emulation.setDeviceMetricsOverride",
          Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
      executeCdpCommand(
          "Emulation.setEmulatedMedia",
          Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colours))));
      FileUtils.writeByteArrayToFile(
          new File("target/screenshots/" + name + "-" + view + ".png"),
          getScreenshotAs(OutputType.BYTES));
      assertThat((Long) executeScript("return document.documentElement.scrollWidth"))
          .as(name)
          .isLessThanOrEqualTo(width);
      if (width < 500 == colours.equals("dark")) {
        assertThat(seriousViolations()).as(name + ", " + view).isEmpty();
      }
    }
  }

  private List<String> seriousViolations() {
    AxeBuilder axe = new AxeBuilder().disableIframeTesting();
    axe.setLegacyMode(true);
    com.deque.html.axecore.results.Results results = axe.analyze(this);
    assertThat(results.getPasses()).as(results.getErrorMessage()).isNotEmpty();
    return results.getViolations().stream()
        .filter(rule -> Set.of("serious", "critical").contains(rule.getImpact()))
        .map(rule -> rule.getId() + ": " + rule.getNodes().get(0).getHtml())
        .toList();
  }

  /** The inherited method closes only a window. */
  @Override
  public void close() {
    quit();
  }
}
