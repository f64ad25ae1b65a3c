package cineload.read;

import cineload.film.ImdbId;
import cineload.title.ListItems;
import cineload.title.TitleStyle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads text and Markdown: a film a line, with any tables among them. */
final class TypedLists implements Cursor.Step<Row> {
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

  private final Cursor<Line> lines;
  private final boolean hasProse;
  private final boolean counted;

  /** Whether the films are the headings, with text about each below. */
  private final boolean headed;

  private @Nullable Line ahead;
  private @Nullable Header table;

  private TypedLists(Cursor<Line> lines, String head, boolean markdown) throws IOException {
    this.lines = lines;
    boolean marked = head.lines().anyMatch(ListItems::isMarked);
    hasProse = markdown && (marked || hasTable(head));
    counted = isCounted(head);
    headed = !marked && head.lines().filter(FILM_HEADING.asMatchPredicate()).count() > 1;
    boolean hasFrontMatter = FRONT_MATTER.matcher(head).lookingAt();
    ahead = lines.next();
    if (hasFrontMatter) {
      do {
        ahead = lines.next();
      } while (ahead != null && !ahead.cell(0).equals("---"));
    }
  }

  static boolean hasTable(String head) {
    return TABLE_RULE.matcher(head).find();
  }

  static Table table(Path file, String head, boolean markdown) {
    return new Table(
        markdown ? "Markdown" : "typed list",
        TitleStyle.TYPED,
        List.of(),
        () -> {
          Cursor<Line> lines = Line.open(file);
          return Cursor.of(new TypedLists(lines, head, markdown), lines);
        });
  }

  /** Bare numbers are list numbers only if they run 1, 2, 3: "12 Angry Men" keeps its own. */
  private static boolean isCounted(String head) {
    List<Matcher> items =
        head.lines().map(COUNTED::matcher).filter(Matcher::matches).limit(3).toList();
    return items.size() == 3
        && IntStream.range(0, 3).allMatch(i -> Integer.parseInt(items.get(i).group(1)) == i + 1);
  }

  @Override
  public @Nullable Row next() throws IOException {
    while (ahead != null) {
      Line line = ahead;
      ahead = lines.next();
      String text = line.cell(0);
      String next = ahead == null ? "" : ahead.cell(0);
      if (text.contains("|") && TABLE_RULE.matcher(next).matches()) {
        table = Header.of(cells(line));
        ahead = lines.next();
      } else if (table != null && text.contains("|")) {
        if (!cells(line).isBlank()) {
          return table.row(cells(line));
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
    if (headed) {
      return FILM_HEADING.matcher(text).matches();
    }
    if (RULE.matcher(text).matches() || NO_FILM.matcher(text).matches()) {
      return false;
    }
    if (ListItems.isMarked(text) || ImdbId.find(text).isPresent()) {
      return true;
    }
    boolean underlined = next.startsWith("===") || (hasProse && next.startsWith("---"));
    return !underlined && !(hasProse && SENTENCE.matcher(text).matches());
  }

  private Row item(Line line) {
    Matcher numbered = COUNTED.matcher(line.cell(0));
    if (counted && numbered.matches()) {
      return new Header(0, List.of("Number", TITLE), false)
          .row(new Line(line.number(), List.of(numbered.group(1), numbered.group(2))));
    }
    return new Row(line.number(), Map.of(TITLE, TextTables.unquoted(line).cell(0)));
  }

  private static Line cells(Line line) {
    String text = line.cell(0).replaceAll("^\\||(?<!\\\\)\\|$", "");
    return new Line(
        line.number(),
        CELL_BORDER.splitAsStream(text).map(cell -> cell.strip().replace("\\|", "|")).toList());
  }
}
