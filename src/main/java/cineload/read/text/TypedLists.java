package cineload.read.text;

import cineload.film.ImdbId;
import cineload.read.stream.Cursor;
import cineload.read.stream.Line;
import cineload.read.stream.Source;
import cineload.title.ListItems;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads text and Markdown: a film a line, with any tables among them. */
public final class TypedLists {
  private static final String TITLE = "Title";
  private static final Pattern TABLE_RULE = Pattern.compile("(?m)^(?=.*\\|)(?=.*-)[ \\t|:-]{3,}+$");
  private static final Pattern RULE = Pattern.compile("[-=_*~ ]{3,}");
  private static final Pattern NO_FILM =
      Pattern.compile("#+( .*)?|<!--.*|// .*|(?i:sep=.)|.*:|[-*+]( \\[.?\\])?");
  private static final Pattern SENTENCE = Pattern.compile("(\\S+ ){3,}+\\S*[.!?][*_]*|> .*");
  private static final Pattern CELL_BORDER = Pattern.compile("(?<!\\\\)\\|");
  private static final Pattern FILM_HEADING = Pattern.compile("#+ .*(\\(\\d{4}\\)|/title/tt).*");
  private static final Pattern FRONT_MATTER = Pattern.compile("---\\R\\w+:(?:.*+\\R){1,50}?---\\R");
  private static final Pattern COUNTED = Pattern.compile("\\s*(\\d{1,6})\\s+(?:- )?(\\S.*)");

  /**
   * What the start of a file shows about all of it.
   *
   * @param headed whether the films are the headings, with text about each below
   */
  private record Shape(boolean hasProse, boolean counted, boolean headed, boolean hasFrontMatter) {}

  private final Cursor<Line> lines;
  private final Shape shape;
  private @Nullable Line ahead;
  private @Nullable Line table;

  private TypedLists(Cursor<Line> lines, Shape shape) throws IOException {
    this.lines = lines;
    this.shape = shape;
    ahead = lines.next();
    if (shape.hasFrontMatter) {
      do {
        ahead = lines.next();
      } while (ahead != null && !ahead.cell(0).equals("---"));
    }
  }

  public static boolean hasTable(String head) {
    return TABLE_RULE.matcher(head).find();
  }

  public static Source read(TextFile file, String head, boolean markdown) {
    boolean marked = head.lines().anyMatch(ListItems::isMarked);
    Shape shape =
        new Shape(
            markdown && (marked || hasTable(head)),
            isCounted(head),
            !marked && head.lines().filter(FILM_HEADING.asMatchPredicate()).count() > 1,
            FRONT_MATTER.matcher(head).lookingAt());
    return new Source(
        markdown ? "Markdown" : "typed list",
        () -> {
          Cursor<Line> lines = file.lines();
          return Cursor.of(new TypedLists(lines, shape)::next, lines);
        });
  }

  /** Bare numbers are list numbers only if they run 1, 2, 3: "12 Angry Men" keeps its own. */
  private static boolean isCounted(String head) {
    List<Matcher> items =
        head.lines().map(COUNTED::matcher).filter(Matcher::matches).limit(3).toList();
    return items.size() == 3
        && IntStream.range(0, 3).allMatch(i -> Integer.parseInt(items.get(i).group(1)) == i + 1);
  }

  private @Nullable Line next() throws IOException {
    while (ahead != null) {
      Line line = ahead;
      ahead = lines.next();
      String text = line.cell(0);
      String next = ahead == null ? "" : ahead.cell(0);
      if (text.contains("|") && TABLE_RULE.matcher(next).matches()) {
        table = cells(line);
        ahead = lines.next();
      } else if (table != null && text.contains("|")) {
        if (!cells(line).isBlank()) {
          return new Line(
              line.number(), table.cells().subList(0, table.width()), cells(line).cells());
        }
      } else {
        table = null;
        if (!line.isBlank() && isFilm(text, next)) {
          return item(line);
        }
      }
    }
    return null;
  }

  private boolean isFilm(String text, String next) {
    if (shape.headed) {
      return FILM_HEADING.matcher(text).matches();
    }
    if (RULE.matcher(text).matches() || NO_FILM.matcher(text).matches()) {
      return false;
    }
    if (ListItems.isMarked(text) || ImdbId.find(text).isPresent()) {
      return true;
    }
    boolean underlined = next.startsWith("===") || (shape.hasProse && next.startsWith("---"));
    return !underlined && !(shape.hasProse && SENTENCE.matcher(text).matches());
  }

  private Line item(Line line) {
    Matcher numbered = COUNTED.matcher(line.cell(0));
    if (shape.counted && numbered.matches()) {
      return new Line(
          line.number(), List.of("Number", TITLE), List.of(numbered.group(1), numbered.group(2)));
    }
    return Line.of(line.number(), Map.of(TITLE, Separated.unquoted(line).cell(0)));
  }

  private static Line cells(Line line) {
    String text = line.cell(0).replaceAll("^\\||(?<!\\\\)\\|$", "");
    return new Line(
        line.number(),
        CELL_BORDER.splitAsStream(text).map(cell -> cell.strip().replace("\\|", "|")).toList());
  }
}
