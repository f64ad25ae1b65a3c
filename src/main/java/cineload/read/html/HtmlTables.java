package cineload.read.html;

import cineload.read.stream.Limits;
import cineload.read.stream.LineSource;
import cineload.read.stream.ScratchFolder;
import cineload.title.ListItems;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** Finds the tables of a web page. Each cell belongs to the innermost one. */
public final class HtmlTables implements Tags.Listener {
  private static final int DEEPEST = 20;

  private final ScratchFolder scratch;
  private final Deque<HtmlTable> open = new ArrayDeque<>();
  private final List<LineSource> tables = new ArrayList<>();
  private int tooDeep;

  private HtmlTables(ScratchFolder scratch) {
    this.scratch = scratch;
  }

  /** Whether a text is mostly the rows of a table, though it does not start as a page does. */
  public static boolean fill(String head) {
    String page = head.toLowerCase(Locale.ROOT);
    int first = page.indexOf("<tr");
    return first >= 0
        && page.contains("<table")
        && 2 * (page.lastIndexOf("<td") - first) > head.length() - first
        && head.lines().noneMatch(ListItems::isMarked)
        && !head.stripLeading().matches("(?s)[\\[{].*");
  }

  /** The tables that may be lists. A page with too many gives more than the limit, not all. */
  public static List<LineSource> in(Reader page, ScratchFolder scratch) throws IOException {
    HtmlTables found = new HtmlTables(scratch);
    Tags.read(page, found);
    while (!found.open.isEmpty()) {
      found.end("table");
    }
    return found.tables;
  }

  @Override
  public void start(String tag, UnaryOperator<String> attributes) throws IOException {
    HtmlTable table = open.peek();
    if (tag.equals("table") && (open.size() == DEEPEST || tables.size() > Limits.PAGE_TABLES)) {
      tooDeep++;
    } else if (tag.equals("table")) {
      open.push(new HtmlTable(scratch.spool("table")));
    } else if (table != null && tooDeep == 0) {
      switch (tag) {
        case "tr" -> table.endRow();
        case "td", "th" -> table.startCell(tag.equals("th"), attributes);
        default -> {
          table.text.start(tag, attributes);
          if (tag.equals("a")) {
            HtmlLinks.imdbId(attributes.apply("href")).ifPresent(table::link);
          }
        }
      }
    }
  }

  @Override
  public void end(String tag) throws IOException {
    HtmlTable table = open.peek();
    if (tooDeep > 0) {
      tooDeep -= tag.equals("table") ? 1 : 0;
    } else if (table != null) {
      switch (tag) {
        case "td", "th" -> table.endCell();
        case "tr" -> table.endRow();
        case "table" -> {
          table.endRow();
          if (table.mayBeList()) {
            table.spool.finish().ifPresent(tables::add);
          }
          open.pop();
        }
        default -> table.text.end(tag);
      }
    }
  }

  @Override
  public void text(CharSequence text) {
    if (!open.isEmpty()) {
      open.element().text.add(text);
    }
  }
}
