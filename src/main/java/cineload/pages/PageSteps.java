package cineload.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cineload.problem.Problem;
import cineload.read.HtmlLinks;
import cineload.read.Row;
import cineload.settings.Setting;
import cineload.settings.Settings;
import cineload.title.Spelling;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jsoup.Connection;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.ReaderFactory;

/** Fetches web pages for the films that they link to, known to routes as "pages". */
public final class PageSteps {
  private static final int MOST_PAGES = 200;
  private static final int MOST_REDIRECTS = 5;
  private static final int LARGEST_LIST = 1 << 20;
  private static final int LARGEST_PAGE = 4 << 20;

  /** A film on a page or, with a problem, a page that gave none. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record PageRow(
      String page,
      String title,
      @JsonProperty("imdb_id") String imdbId,
      @JsonProperty(Row.PROBLEM) @Nullable String problem) {}

  /** What one page gave. */
  public record Fetched(List<PageRow> rows) {}

  private final HostList hosts;
  private final int perHost;
  private final Duration timeLimit;
  private final Map<String, Semaphore> turns = new ConcurrentHashMap<>();

  /** A parsed page is many times its size, so only so many bytes are parsed at once. */
  private final Semaphore parsing = new Semaphore((int) HtmlLinks.LARGEST_PAGE, true);

  public PageSteps(Settings settings) {
    hosts = HostList.parse(settings.text(Setting.CINELOAD_PAGES_HOSTS));
    perHost = settings.number(Setting.CINELOAD_PAGES_PER_HOST);
    timeLimit = settings.seconds(Setting.CINELOAD_PAGES_TIMEOUT_SECONDS);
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
      problem = "the page was not fetched: " + describe(e);
    }
    return new Fetched(List.of(new PageRow(address, "", "", problem)));
  }

  public List<PageRow> rows(List<Fetched> pages) {
    return pages.stream().flatMap(page -> page.rows.stream()).toList();
  }

  /** Follows redirects itself, so that each hop is checked against the list of hosts. */
  private List<HtmlLinks.Link> links(URI first) throws IOException, InterruptedException {
    URI address = first;
    Duration left = timeLimit;
    for (int hop = 0; hop <= MOST_REDIRECTS; hop++) {
      Semaphore turn =
          turns.computeIfAbsent(hosts.check(address), host -> new Semaphore(perHost, true));
      Connection.Response response;
      turn.acquire();
      long start = System.nanoTime();
      try {
        response = get(address, left);
      } finally {
        turn.release();
      }
      left = left.minusNanos(System.nanoTime() - start);
      String location = response.header("Location");
      if (response.statusCode() / 100 != 3 || location == null) {
        return parse(response);
      }
      address = address.resolve(location.replace(" ", "%20"));
    }
    throw new IOException("it redirects more than " + MOST_REDIRECTS + " times");
  }

  private static Connection.Response get(URI address, Duration timeLeft) throws IOException {
    return Jsoup.connect(address.toASCIIString())
        .userAgent("cineload")
        .followRedirects(false)
        .ignoreHttpErrors(true)
        .ignoreContentType(true)
        .timeout((int) Math.max(1, timeLeft.toMillis()))
        .maxBodySize(LARGEST_PAGE + 1)
        .execute()
        .readFully();
  }

  private List<HtmlLinks.Link> parse(Connection.Response response)
      throws IOException, InterruptedException {
    int size = response.bodyAsBytes().length;
    if (response.statusCode() != 200) {
      throw new IOException("the server answered with HTTP status " + response.statusCode());
    }
    if (size > LARGEST_PAGE) {
      throw new IOException("it is larger than the limit of " + (LARGEST_PAGE >> 20) + " MB");
    }
    parsing.acquire(size);
    try {
      return HtmlLinks.in(response.parse());
    } finally {
      parsing.release(size);
    }
  }

  private String describe(Exception failure) {
    if (ExceptionUtils.stream(failure)
        .anyMatch(e -> e instanceof SocketTimeoutException || e instanceof HttpTimeoutException)) {
      return "it timed out after " + timeLimit.toSeconds() + " seconds";
    }
    return requireNonNullElse(
        failure.getMessage(), "no connection (" + failure.getClass().getSimpleName() + ")");
  }
}
