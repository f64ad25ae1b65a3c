package cineload.read.html;

import cineload.read.stream.Limits;
import cineload.title.Spelling;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Gathers the text of a table's cells one at a time, without footnotes and hidden text. */
final class CellText {
  private static final Set<String> WITHOUT_END = Set.of("br", "hr", "img", "input", "wbr", "meta");
  private static final Pattern HIDING_STYLE =
      Pattern.compile("(?i)display *: *none|visibility *: *hidden");
  private static final Pattern HIDING_CLASS =
      Pattern.compile("(?i)(?:^| )(?:sortkey|hidden|sr-only|visually-?hidden)(?: |$)");
  private static final Pattern ORDINAL = Pattern.compile("st|nd|rd|th|è?[mr]?e|er|[oºª]");

  private final StringBuilder text = new StringBuilder();
  private String hiddenTag = "";
  private int hiddenDepth;
  private int raisedFrom = -1;
  private int lastFootnote;

  void start(String tag, UnaryOperator<String> attributes) {
    if (hiddenDepth > 0) {
      hiddenDepth += tag.equals(hiddenTag) ? 1 : 0;
    } else if (isHidden(tag, attributes)) {
      hiddenTag = tag;
      hiddenDepth = 1;
    } else if (tag.equals("sup")) {
      raisedFrom = text.length();
    }
  }

  private boolean isHidden(String tag, UnaryOperator<String> attributes) {
    String classes = attributes.apply("class");
    return !WITHOUT_END.contains(tag)
        && (!attributes.apply("hidden").isEmpty()
            || HIDING_STYLE.matcher(attributes.apply("style")).find()
            || HIDING_CLASS.matcher(classes).find()
            || (tag.equals("sup") && classes.matches(".*(reference|footnote).*"))
            || (tag.equals("a") && raisedFrom >= 0));
  }

  void end(String tag) {
    if (hiddenDepth > 0) {
      hiddenDepth -= tag.equals(hiddenTag) ? 1 : 0;
    } else if (tag.equals("sup") && raisedFrom >= 0) {
      String raised = text.substring(raisedFrom).strip();
      if (isFootnote(raised)) {
        lastFootnote = Math.max(lastFootnote, NumberUtils.toInt(raised));
        text.setLength(raisedFrom);
      }
      raisedFrom = -1;
    }
  }

  /**
   * Whether a superscript is a footnote mark. A title may end in a raised number too, so a number
   * after a word counts only if it is no higher than the next footnote's.
   */
  private boolean isFootnote(String raised) {
    boolean afterWord = raisedFrom > 0 && Character.isLetter(text.charAt(raisedFrom - 1));
    return StringUtils.isNumeric(raised)
        ? !afterWord || NumberUtils.toInt(raised) <= lastFootnote + 1
        : !ORDINAL.matcher(raised).matches();
  }

  void add(CharSequence more) {
    if (hiddenDepth == 0 && text.length() <= Limits.ROW_CHARS) {
      text.append(more);
    }
  }

  /** Returns the cell's text, and starts a new cell. */
  String take() {
    String cell = StringUtils.stripEnd(Spelling.normalizeSpaces(text.toString()), " †‡");
    text.setLength(0);
    hiddenDepth = 0;
    raisedFrom = -1;
    return cell;
  }
}
