package cineload.read.html;

import cineload.film.ImdbId;
import cineload.read.stream.DiskStrings;
import cineload.read.stream.Limits;
import cineload.read.stream.LineSource;
import cineload.read.stream.ScratchFolder;
import cineload.read.stream.SheetSpool;
import cineload.title.Spelling;
import cineload.title.Titles;
import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds the films that a web page links to. */
public final class HtmlLinks implements Tags.Listener {
  private static final Pattern START =
      Pattern.compile(
          "(?is)\\A(?:\\s++|<!--.*?-->|<\\?xml[^>]*>)*+<(!doctype html|html|head|body|meta|table)");
  private static final Pattern TITLE_LINK =
      Pattern.compile(
          "(?i)(?:^|[/.]imdb\\.[a-z.]{2,6})(?:/[a-z]{2}(?:-[a-z]{2})?)?/title/(tt\\d{7,10})(?!\\w)");

  /** A link is packed in a long: the IMDb number above these bits, its text's index in them. */
  private static final int BITS = 24;

  private final DiskStrings words;
  private final StringBuilder text = new StringBuilder();
  private long[] links = new long[256];
  private int size;
  private @Nullable String id;

  private HtmlLinks(DiskStrings words) {
    this.words = words;
  }

  public static boolean recognises(String head) {
    return START.matcher(head).find();
  }

  /** One line for each linked title, in page order, with the link's text and the IMDb id. */
  public static Optional<LineSource> in(Reader page, ScratchFolder scratch) throws IOException {
    try (DiskStrings words = new DiskStrings(scratch)) {
      SheetSpool spool = scratch.spool("web page");
      HtmlLinks links = new HtmlLinks(words);
      Tags.read(page, links);
      links.end("a");
      links.write(spool);
      return spool.finish();
    }
  }

  static Optional<String> imdbId(String address) {
    Matcher title = TITLE_LINK.matcher(address.strip());
    return title.find() ? ImdbId.find(title.group(1)) : Optional.empty();
  }

  @Override
  public void start(String tag, UnaryOperator<String> attributes) throws IOException {
    end(tag);
    if (tag.equals("a")) {
      id = imdbId(attributes.apply("href")).orElse(null);
    }
  }

  @Override
  public void end(String tag) throws IOException {
    if (id != null && tag.equals("a")) {
      String shown =
          StringUtils.abbreviate(Spelling.normalizeSpaces(text.toString()), Titles.LONGEST);
      links = size < links.length ? links : Arrays.copyOf(links, size + size / 4);
      links[size++] = (Long.parseLong(id.substring(2)) << BITS) | words.add(id + " " + shown);
      id = null;
      text.setLength(0);
    }
  }

  @Override
  public void text(CharSequence more) {
    if (id != null && text.length() < Limits.ROW_CHARS) {
      text.append(more);
    }
  }

  private void write(SheetSpool spool) throws IOException {
    Arrays.sort(links, 0, size);
    int titles = 0;
    for (int start = 0, end = 0; start < size; start = end) {
      int shown = number(links[start]);
      for (; end < size && links[end] >> BITS == links[start] >> BITS; end++) {
        // A poster's link, which has no text, often comes before the title's link.
        shown = words.get(shown).endsWith(" ") ? number(links[end]) : shown;
      }
      // Replace the id by the position of the title's first link, to sort in page order.
      links[titles++] = ((long) number(links[start]) << BITS) | shown;
    }
    Arrays.sort(links, 0, titles);
    for (int i = 0; i < titles; i++) {
      String[] link = words.get(number(links[i])).split(" ", 2);
      spool.cell(0, link[1]);
      spool.cell(1, link[0]);
      spool.endRow(i + 1);
    }
  }

  private static int number(long link) {
    return (int) (link % (1 << BITS));
  }
}
