package cineload.read.text;

import cineload.read.stream.Cursor;
import cineload.read.stream.Line;
import cineload.read.stream.LineSource;
import cineload.title.ListItems;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads an Org outline, whose films are headlines or the items of lists below headlines. */
public final class Org {
  private static final Pattern SIGN =
      Pattern.compile("(?m)^(?:#\\+\\w+:|\\*{2,6} [^*\\r\\n]+$|\\* (?:TODO|DONE) )");
  private static final Pattern HEADLINE =
      Pattern.compile(
          "(?<stars>\\*+) +(?<state>(?:TODO|DONE|NEXT|WAITING|SOMEDAY|CANCELL?ED) +)?(?:\\[#\\w\\]"
              + " +)?(?<text>.*?)(?: \\[\\d*[/%]\\d*\\])?(?:\\h++:[\\w@:]+:)?");
  private static final Pattern LINK = Pattern.compile("\\[\\[([^\\[\\]]+)\\]\\[([^\\[\\]]+)\\]\\]");

  /** A headline or an item. Items are deeper than any headline. */
  private record Entry(int number, int depth, boolean task, String text) {
    static final int ITEM = 100;
  }

  private final Cursor<Line> lines;
  private final Sections sections = new Sections(BareHeadings.NONE);
  private @Nullable Entry ahead;
  private int filmDepth = Integer.MAX_VALUE;

  private Org(Cursor<Line> lines) throws IOException {
    this.lines = lines;
    ahead = entry();
  }

  /** Whether text is an outline: it has Org's marks and headlines, and no table. */
  public static boolean recognises(String head, String extension) {
    return (extension.equals("org") || SIGN.matcher(head).find())
        && head.lines().anyMatch(line -> line.startsWith("* "))
        && head.lines().noneMatch(line -> line.stripLeading().startsWith("|"));
  }

  public static LineSource read(TextFile file) {
    return new LineSource(
        "Org outline",
        () -> {
          Cursor<Line> lines = file.lines();
          return Cursor.of(new Org(lines)::next, lines);
        });
  }

  private @Nullable Line next() throws IOException {
    while (ahead != null) {
      Entry entry = ahead;
      ahead = entry();
      boolean dated = TypedLine.isDated(entry.text);
      boolean below = entry.depth > filmDepth;
      if (below && !entry.task && (!dated || TypedLine.isSentence(entry.text))) {
        continue;
      }
      boolean parent = ahead != null && ahead.depth > entry.depth;
      boolean film = dated || !parent || (entry.task && !isFilmAhead());
      filmDepth = film ? entry.depth : Integer.MAX_VALUE;
      if (entry.depth < Entry.ITEM) {
        // Every headline, even a film's, ends the open section at the same or a deeper level.
        String heading = "#".repeat(Math.min(entry.depth, 9)) + " " + (film ? "film" : entry.text);
        sections.pass(new Line(entry.number, List.of(heading)));
      }
      if (film && !TypedLine.isNoFilm(entry.text)) {
        return sections.place(LineFormat.NONE.item(entry.number, entry.text));
      }
    }
    return null;
  }

  private boolean isFilmAhead() {
    return ahead != null && (ahead.task || TypedLine.isDated(ahead.text));
  }

  private @Nullable Entry entry() throws IOException {
    for (Line line = lines.next(); line != null; line = lines.next()) {
      String written = LINK.matcher(line.cells().get(0).stripTrailing()).replaceAll("[$2]($1)");
      Matcher headline = HEADLINE.matcher(written);
      if (headline.matches()) {
        return new Entry(
            line.number(),
            headline.group("stars").length(),
            headline.group("state") != null,
            headline.group("text"));
      }
      if (ListItems.isMarked(written) || written.matches("[^#:\\s].*\\(\\d{4}\\)")) {
        return new Entry(
            line.number(), Entry.ITEM + BareHeadings.depth(written), false, written.strip());
      }
    }
    return null;
  }
}
