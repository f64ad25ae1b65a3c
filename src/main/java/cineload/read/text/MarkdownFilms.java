package cineload.read.text;

import static java.util.stream.Collectors.joining;

import cineload.film.ImdbId;
import cineload.read.stream.Line;
import cineload.title.ListItems;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** Picks the lines of Markdown that are films, by the blocks that they stand in. */
final class MarkdownFilms {
  private static final Parser PARSER =
      Parser.builder()
          .enabledBlockTypes(
              Set.of(
                  BlockQuote.class,
                  Heading.class,
                  FencedCodeBlock.class,
                  HtmlBlock.class,
                  ThematicBreak.class,
                  ListBlock.class))
          .extensions(List.of(TablesExtension.create()))
          .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
          .maxOpenBlockParsers(50)
          .build();

  /** Only this much of a line is parsed, since its start decides which block it belongs to. */
  private static final int PARSED_CHARS = 10_000;

  private static final Pattern CELL_BORDER = Pattern.compile("(?<!\\\\)\\|");

  /**
   * The structure of a file, judged from its start.
   *
   * @param hasProse whether the file has lists or tables, so that its sentences are commentary
   * @param headed whether the films are the headings, with text about each below
   */
  record Shape(boolean hasProse, boolean headed, LineFormat prefix) {}

  private final List<Line> lines;
  private final Shape shape;
  private final MarkdownLinks links;
  private final Map<Integer, Line> films = new TreeMap<>();
  private List<Line> open = List.of();

  MarkdownFilms(List<Line> lines, Shape shape) {
    this.lines = lines;
    this.shape = shape;
    Node document =
        PARSER.parse(
            lines.stream()
                .map(line -> StringUtils.left(line.cells().get(0), PARSED_CHARS))
                .collect(joining("\n")));
    links = new MarkdownLinks(lines, document);
    children(document, "");
  }

  /** The film on the line with this index, if it has one. */
  Optional<Line> film(int index) {
    return Optional.ofNullable(films.get(index));
  }

  /** The lines that opened the table or fence in which the text ends. */
  List<Line> open() {
    return open;
  }

  /** Reads the blocks in a node. {@code film} is the enclosing list item's film, or empty. */
  private void children(Node parent, String film) {
    for (Node block = parent.getFirstChild(); block != null; block = block.getNext()) {
      List<Integer> at = lineIndexes(block);
      if (block instanceof Heading) {
        heading(at);
      } else if (block instanceof TableBlock) {
        table(at);
      } else if (block instanceof FencedCodeBlock fence) {
        fence(fence, at);
      } else if (block instanceof ListItem item) {
        item(item, film);
      } else if (block instanceof Paragraph) {
        at.forEach(index -> loose(index, film));
      } else if (block instanceof HtmlBlock html
          && !html.getLiteral().stripLeading().startsWith("<!--")) {
        at.stream()
            .filter(index -> !text(index).replaceAll("<(summary|h\\d)\\b.*|<[^<>]*>", "").isBlank())
            .forEach(index -> loose(index, film));
      } else {
        children(block, film);
      }
    }
  }

  /** The parser takes all lines above an underline as a heading. At most the last one is. */
  private void heading(List<Integer> at) {
    int first = at.get(0);
    if (shape.headed && TypedLine.isFilmHeading(text(first))) {
      films.put(first, shape.prefix.item(lines.get(first).number(), text(first)));
    }
    boolean underlined = shape.hasProse || text(at.get(at.size() - 1)).startsWith("=");
    for (int i = 0; i < at.size() - 1; i++) {
      String text = text(at.get(i));
      if (i < at.size() - 2 || !underlined || ImdbId.find(text).isPresent()) {
        loose(at.get(i), "");
      }
    }
  }

  private void table(List<Integer> at) {
    Line header = cells(at.get(0));
    List<String> names = header.cells().subList(0, header.width());
    for (int index : at.subList(Math.min(2, at.size()), at.size())) {
      Line row = cells(index);
      if (!row.isBlank()) {
        films.put(index, new Line(row.number(), names, row.cells()));
      }
    }
    if (at.contains(lines.size() - 1)) {
      open = List.copyOf(lines.subList(at.get(0), at.get(0) + 2));
    }
  }

  /** Reads a code fence as a list, as copied from a chat, unless it is marked as code. */
  private void fence(FencedCodeBlock fence, List<Integer> at) {
    int first = at.get(0);
    List<Line> inside =
        lines.subList(
            first + 1,
            Math.min(lines.size(), first + 1 + (int) fence.getLiteral().lines().count()));
    List<Line> opening = new ArrayList<>(List.of(lines.get(first)));
    if (fence.getInfo().matches("|te?xt|plain(text)?|md|markdown")
        && inside.stream().noneMatch(line -> line.cell(0).matches("(```|~~~).*"))) {
      MarkdownFilms nested = new MarkdownFilms(inside, shape);
      nested.films.forEach((index, line) -> films.put(first + 1 + index, line));
      opening.addAll(nested.open);
    }
    if (fence.getClosingFenceLength() == null && first + 1 + inside.size() >= lines.size() - 1) {
      open = opening;
    }
  }

  private void item(ListItem item, String above) {
    int index = lineIndexes(item).get(0);
    String text = ListItems.unmarked(text(index));
    boolean isFilm =
        !TypedLine.isNoFilm(text(index))
            && !Outline.isNote(text, above)
            && !Outline.isGroup(text, nestedItems(item));
    children(item, isFilm ? text : Outline.isNote(text, above) ? above : "");
    films.remove(index);
    if (isFilm) {
      add(index);
    }
  }

  private List<String> nestedItems(ListItem item) {
    List<String> nested = new ArrayList<>();
    if (item.getLastChild() instanceof ListBlock list) {
      for (Node each = list.getFirstChild(); each != null; each = each.getNext()) {
        nested.add(ListItems.unmarked(text(lineIndexes(each).get(0))));
      }
    }
    return nested;
  }

  /** Reads a line that is outside any list, or that follows the first line of a list item. */
  private void loose(int index, String film) {
    String text = text(index);
    boolean indented = lines.get(index).cells().get(0).matches("\\s.*");
    boolean sure = ListItems.isMarked(text) || ImdbId.find(text).isPresent();
    boolean prose =
        (shape.hasProse && TypedLine.isSentence(text)) || (indented && Outline.isNote(text, film));
    if (!TypedLine.isNoFilm(text) && (sure || !prose)) {
      add(index);
    }
  }

  private void add(int index) {
    if (!shape.headed && !links.isDecoration(index)) {
      films.put(index, shape.prefix.item(lines.get(index).number(), links.resolved(index)));
    }
  }

  private String text(int index) {
    return lines.get(index).cell(0);
  }

  /** Splits a table row by hand, since the parser would drop cells beyond the header's width. */
  private Line cells(int index) {
    String text = links.resolved(index).replaceAll("^(> ?)*\\|?|(?<!\\\\)\\|$", "");
    return new Line(
        lines.get(index).number(),
        CELL_BORDER.splitAsStream(text).map(cell -> cell.strip().replace("\\|", "|")).toList());
  }

  private static List<Integer> lineIndexes(Node block) {
    return block.getSourceSpans().stream().map(SourceSpan::getLineIndex).distinct().toList();
  }
}
