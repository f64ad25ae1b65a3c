package cineload.read;

import cineload.film.ImdbId;
import cineload.problem.Problem;
import cineload.title.TitleStyle;
import cineload.title.Titles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Finds the films that a web page links to. */
public final class HtmlLinks {
  public static final long LARGEST_PAGE = Limits.HTML_BYTES;

  private static final Pattern START =
      Pattern.compile(
          "(?is)\\A(?:\\s++|<!--.*?-->|<\\?xml[^>]*>)*+<(!doctype html|html|head|body)");
  private static final Pattern TITLE_LINK =
      Pattern.compile(
          "(?i)(?:^|[/.]imdb\\.[a-z.]{2,6})(?:/[a-z]{2}(?:-[a-z]{2})?)?/title/(tt\\d{7,10})(?!\\w)");

  /** A link to an IMDb title, with the words on it. */
  public record Link(String imdbId, String text) {}

  private HtmlLinks() {}

  /** Each linked title once, in page order. */
  public static List<Link> in(Document page) {
    Map<String, String> texts = new LinkedHashMap<>();
    for (Element link : page.select("a[href]")) {
      Matcher title = TITLE_LINK.matcher(link.attr("href").strip());
      if (title.find()) {
        // A poster's link, with no words, often comes before the title's.
        texts.merge(
            ImdbId.find(title.group(1)).orElseThrow(),
            StringUtils.abbreviate(link.text(), Titles.LONGEST),
            (earlier, later) -> earlier.isEmpty() ? later : earlier);
      }
    }
    return texts.entrySet().stream().map(each -> new Link(each.getKey(), each.getValue())).toList();
  }

  static boolean recognises(String head) {
    return START.matcher(head).find();
  }

  static Table table(Path file) throws IOException {
    if (Files.size(file) > LARGEST_PAGE) {
      throw Limits.tooLarge("The page", LARGEST_PAGE);
    }
    List<Link> links = in(Jsoup.parse(file));
    if (links.isEmpty()) {
      throw new Problem(Problem.Cause.NO_LIST, "The page has no links to IMDb titles.");
    }
    Header header = new Header(0, List.of("Title", "IMDb ID"), false);
    return new Table(
        "web page",
        TitleStyle.CELL,
        header.names(),
        () -> {
          ListIterator<Link> rest = links.listIterator();
          return Cursor.of(
              () -> {
                if (!rest.hasNext()) {
                  return null;
                }
                Link link = rest.next();
                return header.row(new Line(rest.nextIndex(), List.of(link.text, link.imdbId)));
              },
              () -> {});
        });
  }
}
