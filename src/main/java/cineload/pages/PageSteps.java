package cineload.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import cineload.config.Settings;
import cineload.problem.Problem;
import cineload.read.Row;
import cineload.read.html.HtmlLinks;
import cineload.read.stream.Cursor;
import cineload.read.stream.Line;
import cineload.read.stream.LineSource;
import cineload.read.stream.ScratchFolder;
import cineload.title.Spelling;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.ReaderFactory;

/** Fetches web pages for the films that they link to, known to routes as "pages". */
public final class PageSteps {
  private static final int MOST_PAGES = 200;
  private static final int LARGEST_LIST = 1 << 20;

  /** A film that a page links to or, if {@code problem} is set, a page that gave no film. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record PageRow(
      String page,
      String title,
      @JsonProperty("imdb_id") String imdbId,
      @JsonProperty(Row.PROBLEM) @Nullable String problem) {}

  /** What one page gave. */
  public record Fetched(List<PageRow> rows) {}

  private final Fetcher fetcher;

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
      List<PageRow> links = links(address);
      if (!links.isEmpty()) {
        return new Fetched(links);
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

  private List<PageRow> links(String address) throws IOException, InterruptedException {
    Fetcher.Page page = fetcher.fetch(URI.create(address.replace(" ", "%20")));
    Reader html =
        new InputStreamReader(
            new ByteArrayInputStream(page.body().toByteArray()),
            Charsets.toCharset(page.charset(), UTF_8));
    List<PageRow> rows = new ArrayList<>();
    Path folder = Files.createTempDirectory("cineload");
    try {
      for (LineSource links : HtmlLinks.in(html, new ScratchFolder(folder, 0)).stream().toList()) {
        try (Cursor<Line> lines = links.lines().open()) {
          for (Line link = lines.next(); link != null; link = lines.next()) {
            rows.add(new PageRow(address, link.cell(0), link.cell(1), null));
          }
        }
      }
    } finally {
      PathUtils.deleteDirectory(folder);
    }
    return rows;
  }
}
