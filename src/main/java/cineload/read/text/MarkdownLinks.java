package cineload.read.text;

import cineload.read.stream.Line;
import cineload.title.ListItems;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;

/** Resolves Markdown's reference links, and finds lines that are only pictures or page links. */
final class MarkdownLinks {
  private final List<Line> lines;
  private final BitSet decorated = new BitSet();
  private final BitSet worded = new BitSet();
  private final Map<Integer, String> resolved = new HashMap<>();

  MarkdownLinks(List<Line> lines, Node document) {
    this.lines = lines;
    walk(document);
  }

  /** Whether a line holds only badges, pictures or links within the page. */
  boolean isDecoration(int index) {
    return decorated.get(index) && !worded.get(index) && !TypedLine.isDated(resolved(index));
  }

  /** The line with the addresses of its reference links in place, so that it can stand alone. */
  String resolved(int index) {
    return resolved.getOrDefault(index, lines.get(index).cell(0));
  }

  private void walk(Node parent) {
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node.getSourceSpans().isEmpty()) {
        continue;
      }
      SourceSpan span = node.getSourceSpans().get(0);
      int index = span.getLineIndex();
      if (node instanceof Link link) {
        resolve(link, span);
      }
      if (node instanceof org.commonmark.node.Text text) {
        worded.set(
            index, worded.get(index) || text.getLiteral().chars().anyMatch(Character::isLetter));
      } else if (node instanceof Link link && link.getDestination().startsWith("#")) {
        decorated.set(index);
      } else if (node instanceof Image && !ListItems.isMarked(lines.get(index).cell(0))) {
        decorated.set(index);
      } else {
        walk(node);
      }
    }
  }

  private void resolve(Link link, SourceSpan span) {
    int index = span.getLineIndex();
    String source =
        StringUtils.mid(lines.get(index).cells().get(0), span.getColumnIndex(), span.getLength());
    if (source.matches("\\[[^\\[\\]]+\\](\\[[^\\[\\]]*\\])?")
        && link.getDestination().length() < 500
        && !resolved.containsKey(index)) {
      String inline =
          "%s](%s)".formatted(StringUtils.substringBefore(source, ']'), link.getDestination());
      resolved.put(
          index,
          resolved(index).replaceFirst(Pattern.quote(source), Matcher.quoteReplacement(inline)));
    }
  }
}
