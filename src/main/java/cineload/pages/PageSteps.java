package cineload.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.config.Settings;
import cineload.problem.Problem;
import cineload.read.HtmlLinks;
import cineload.read.Row;
import cineload.title.Spelling;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.ReaderFactory;

/** Fetches web pages for the films that they link to, known to routes as "pages". */
public final class PageSteps {
  private static final int MOST_PAGES = 200;
  private static final int LARGEST_LIST = 1 << 20;

  /** A film on a page or, with a problem, a page that gave none. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record PageRow(
      String page,
      String title,
      @JsonProperty("imdb_id") String imdbId,
      @JsonProperty(Row.PROBLEM) @Nullable String problem) {}

  /** What one page gave. */
  public record Fetched(List<PageRow> rows) {}

  private final Fetcher fetcher;

  /** A parsed page is many times its size, so only so many bytes are parsed at once. */
  private final Semaphore parsing = new Semaphore((int) HtmlLinks.LARGEST_PAGE, true);

  public PageSteps(Settings settings) {
    fetcher = new Fetcher(settings);
  }

  /** The addresses in a .urls file, once each. Lines that start with # are comments. */
  public List<String> addresses(InputStream file) throws IOException {
    byte[] bytes;
    try (file) {
      bytes = file.readNBytes(LARGEST_LIST + 1);
    }
    List<String> addresses =
        ReaderFactory.createBufferedReader(bytes, UTF_8)
            .lines()
            .map(Spelling::normalizeSpaces)
            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
            .distinct()
            .toList();
    if (addresses.isEmpty() || addresses.size() > MOST_PAGES || bytes.length > LARGEST_LIST) {
      throw Problem.badFile(
          "A .urls file must name 1 to " + MOST_PAGES + " pages, in at most 1 MB.");
    }
    return addresses;
  }

  public Fetched fetch(String address) throws InterruptedException {
    String problem;
    try {
      List<HtmlLinks.Link> links = links(URI.create(address.replace(" ", "%20")));
      if (!links.isEmpty()) {
        return new Fetched(
            links.stream()
                .map(link -> new PageRow(address, link.text(), link.imdbId(), null))
                .toList());
      }
      problem = "the page has no links to IMDb titles";
    } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
      problem = "the page was not fetched: " + e.getMessage();
    }
    return new Fetched(List.of(new PageRow(address, "", "", problem)));
  }

  public List<PageRow> rows(List<Fetched> pages) {
    return pages.stream().flatMap(page -> page.rows.stream()).toList();
  }

  private List<HtmlLinks.Link> links(URI address) throws IOException, InterruptedException {
    Fetcher.Page page = fetcher.fetch(address);
    byte[] html = page.body().toByteArray();
    parsing.acquire(html.length);
    try {
      return HtmlLinks.in(Jsoup.parse(new ByteArrayInputStream(html), page.charset(), ""));
    } finally {
      parsing.release(html.length);
    }
  }
}
