package cineload.title;

import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.node.Delimited;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * A line of Markdown as plain text, split after its leading emphasis or link.
 *
 * @param marked the leading words that are emphasised, struck through or linked; empty if none
 * @param address where the first link leads, if there is one
 */
record MarkdownInlines(String marked, String rest, String address) {
  private static final Parser PARSER =
      Parser.builder()
          .enabledBlockTypes(Set.of())
          .extensions(List.of(StrikethroughExtension.builder().requireTwoTildes(true).build()))
          .build();

  static MarkdownInlines of(String line) {
    if (!(PARSER.parse(line).getFirstChild() instanceof Paragraph paragraph)) {
      return new MarkdownInlines("", line, "");
    }
    Node first = paragraph.getFirstChild();
    // Skip a poster that precedes the title. If no title follows, the image's alt text is the
    // title.
    if (first instanceof Image
        && first.getNext() != null
        && !plain(first.getNext()).matches(" *(\\(\\d{4}\\).*)?")) {
      first = first.getNext();
    }
    boolean isMarked = first instanceof Delimited || (first instanceof Link link && !isYear(link));
    return isMarked
        ? new MarkdownInlines(plain(first.getFirstChild()), plain(first.getNext()), address(first))
        : new MarkdownInlines("", plain(first), address(first));
  }

  /** The text of a node and of those that follow it. */
  private static String plain(@Nullable Node first) {
    StringBuilder plain = new StringBuilder();
    for (Node node = first; node != null; node = node.getNext()) {
      String inside = plain(node.getFirstChild());
      boolean inWord =
          !plain.isEmpty() && Character.isLetterOrDigit(plain.charAt(plain.length() - 1));
      if (node instanceof Text text) {
        plain.append(text.getLiteral());
      } else if (node instanceof HtmlInline html) {
        plain.append(html.getLiteral());
      } else if (node instanceof Link link && isYear(link)) {
        plain.append("[%s](%s)".formatted(inside, link.getDestination()));
      } else if (node instanceof Delimited marks && inWord) {
        // Marks inside a word belong to the title, as in "M*A*S*H".
        plain.append(marks.getOpeningDelimiter() + inside + marks.getClosingDelimiter());
      } else {
        plain.append(inside);
      }
    }
    return plain.toString();
  }

  private static String address(@Nullable Node first) {
    for (Node node = first; node != null; node = node.getNext()) {
      String found =
          node instanceof Link link ? link.getDestination() : address(node.getFirstChild());
      if (!found.isEmpty()) {
        return found;
      }
    }
    return "";
  }

  /** "[REC](2007)" only looks like a link. */
  private static boolean isYear(Link link) {
    return StringUtils.isNumeric(link.getDestination());
  }
}
