package cineload.read.text;

import cineload.read.stream.Cursor;
import cineload.read.stream.Limits;
import cineload.read.stream.Line;
import cineload.read.stream.LineSource;
import cineload.title.ListItems;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads Markdown. The parser builds a tree in memory, so it gets one stretch of lines at a time. If
 * a stretch ends inside a table or a code fence, the opening lines are repeated in the next.
 */
public final class Markdown {
  private static final int STRETCH_LINES = 2000;
  private static final int STRETCH_CHARS = 30_000;
  private static final Pattern TABLE_RULE = Pattern.compile("(?m)^(?=.*\\|)(?=.*-)[ \\t|:-]{3,}+$");
  private static final Pattern DEPENDENT = Pattern.compile("[ \\t=]|--|\\|[ :]*--|$");
  private static final Pattern CONTENTS = Pattern.compile("(?m)^[-*+] \\[[^\\]\\n]+\\]\\(#");
  private static final Pattern FRONT_MATTER =
      Pattern.compile("\\s*(---|\\+\\+\\+) *\\R[\\w-]+(?::| ?=)(?:.*+\\R){1,50}?\\1 *\\R");

  private final Cursor<Line> lines;
  private final MarkdownFilms.Shape shape;
  private final Sections sections;
  private List<Line> open = List.of();
  private Iterator<Line> films = Collections.emptyIterator();
  private @Nullable Line ahead;

  private Markdown(
      Cursor<Line> lines, long frontMatter, MarkdownFilms.Shape shape, BareHeadings bare)
      throws IOException {
    this.lines = lines;
    this.shape = shape;
    sections = new Sections(bare);
    do {
      ahead = lines.next();
    } while (ahead != null && ahead.number() <= frontMatter);
  }

  /** Whether the text has signs of Markdown other than bullets. */
  public static boolean recognises(String head) {
    return hasTable(head)
        || FRONT_MATTER.matcher(head).lookingAt()
        || CONTENTS.matcher(head).find()
        || isHeaded(head);
  }

  private static boolean hasTable(String head) {
    return TABLE_RULE.matcher(head).find();
  }

  private static boolean isHeaded(String head) {
    return head.lines().filter(TypedLine::isFilmHeading).count() > 1
        && head.lines().noneMatch(line -> ListItems.isMarked(line) && !line.contains("](#"));
  }

  public static LineSource read(TextFile file, String head) {
    Matcher front = FRONT_MATTER.matcher(head);
    long frontMatter = front.lookingAt() ? front.group().lines().count() : 0;
    MarkdownFilms.Shape shape =
        new MarkdownFilms.Shape(
            hasTable(head) || head.lines().anyMatch(ListItems::isMarked),
            isHeaded(head),
            LineFormat.of(head));
    BareHeadings bare = BareHeadings.of(head);
    return new LineSource(
        "Markdown",
        () -> {
          Cursor<Line> lines = file.lines();
          return Cursor.of(new Markdown(lines, frontMatter, shape, bare)::next, lines);
        });
  }

  private @Nullable Line next() throws IOException {
    while (!films.hasNext() && ahead != null) {
      List<Line> stretch = stretch();
      MarkdownFilms found = new MarkdownFilms(stretch, shape);
      List<Line> placed = new ArrayList<>();
      for (int i = open.size(); i < stretch.size(); i++) {
        if (!sections.pass(stretch.get(i))) {
          found.film(i).map(sections::place).ifPresent(placed::add);
        }
      }
      films = placed.iterator();
      open = found.open();
    }
    return films.hasNext() ? films.next() : null;
  }

  /** Reads the next stretch, trying not to end it before a line that continues the one above. */
  private List<Line> stretch() throws IOException {
    List<Line> stretch = new ArrayList<>(open);
    for (int chars = 0; ahead != null; ahead = lines.next()) {
      String text = ahead.cells().get(0);
      int times = DEPENDENT.matcher(text).lookingAt() ? 2 : 1;
      if (chars > times * STRETCH_CHARS || stretch.size() > times * STRETCH_LINES) {
        break;
      }
      if (text.length() > Limits.ROW_CHARS) {
        throw Limits.rowTooLong(ahead.number());
      }
      stretch.add(ahead);
      chars += text.length();
    }
    return stretch;
  }
}
