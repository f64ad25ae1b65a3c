package cineload.title;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Strips what lists and Markdown put around a title. */
public final class ListItems {
  private static final Pattern MARKER =
      Pattern.compile(
          "^(?:> )*(?:[-*+] |[•·▪◦‣●○■□☐☑☒✓✔✅] ?|-(?=\\p{L})|#?\\d{1,3}(?:[.)]"
              + " |[.)](?!(?i:"
              + VideoPath.EXTENSIONS
              + "|srt|nfo|jpg)$)(?=\\p{L}[^.]*$))|\\(\\d{1,2}\\) |#\\d{1,3}:? (?:- )?|\\[[ xX]?\\]"
              + " )");
  private static final Pattern QUOTED = Pattern.compile("^\"([^\"]+)\"(?=$|[ ,])");
  private static final Pattern HEADING = Pattern.compile("^#+ ");
  private static final Pattern CHECK_BOX = Pattern.compile("^\\[[ xX]?\\] ");
  private static final Pattern ADDRESS = Pattern.compile(" (?:- )?<?(https?://\\S+?)>?$");
  private static final Pattern WIKI_LINK = Pattern.compile("\\[\\[(.+?)\\]\\]");
  private static final Pattern REFERENCE =
      Pattern.compile("^\\[([^\\[\\]]+)\\]\\[(?!\\d{4}\\])[^\\[\\]]*\\]");
  private static final Pattern BRACKETS = Pattern.compile("(?: ?[(\\[][^()\\[\\]]*[)\\]])+");
  private static final Pattern LATER_YEAR =
      Pattern.compile("[ ,-]+(?:(?:by|dir\\.?|directed by) [^()]*)?(\\([^()]*\\d{4}[^()]*\\))");
  private static final Pattern YEAR = Pattern.compile("[ ,:-]*(\\d{4})\\b(.*)");

  /** Text that continues a title, such as " II" or ": Covenant", or that ends in a year. */
  private static final Pattern MORE_TITLE =
      Pattern.compile(
          "[\\p{L}\\d'!?.].*| (?:\\p{Lu}|& |\\d++(?![/.,]\\d| stars?)).*|, (?:The|An?)(?: \\(.*)?"
              + "|:(?: (?:\\p{Lu}\\S*|of|the|and|an?|in|to|on))+|[ ,:-]+\\p{Lu}[^()]*\\(\\d{4}\\)");

  private static final Pattern SUBTITLE = Pattern.compile(" -(?: \\p{Lu}\\S*)+");

  /**
   * Text that continues a title with small words and a capital, as in " with a Vengeance". After a
   * dash, the text must be in title case and have a small word or a numeral, so that a director's
   * name does not match.
   */
  private static final Pattern JOINED =
      Pattern.compile(
          ("(?: %1$s){1,3} [\\p{Lu}\\d](?![\\d/.,]).*| -(?=.* (?:(?iu:%1$s) |[IVX]+$))(?="
                  + " \\p{Lu})(?: (?:%1$s|\\p{Lu}\\S*|\\d)){1,12}(?<![.!])")
              .formatted(Words.anyOf("joiner")));

  private ListItems() {}

  /** Whether a line starts with a bullet, a number or a check box. */
  public static boolean isMarked(String line) {
    return MARKER.matcher(Spelling.clean(line)).find();
  }

  /** A line without its bullet, number, check box or heading marks. */
  public static String unmarked(String line) {
    String item = MARKER.matcher(HEADING.matcher(line).replaceFirst("")).replaceFirst("").strip();
    return CHECK_BOX.matcher(item).replaceFirst("");
  }

  static String title(String line) {
    String item = WIKI_LINK.matcher(unmarked(line)).replaceAll("$1");
    item = item.contains("][") ? REFERENCE.matcher(item).replaceFirst("$1") : item;
    Matcher last = ADDRESS.matcher(item);
    String address = last.find() ? last.group(1) : "";
    item = last.replaceFirst("");
    if (StringUtils.containsAny(item, "*_~[\\")) {
      MarkdownInlines inlines = MarkdownInlines.of(item);
      item = withoutRemark(inlines.marked(), inlines.rest()).strip();
      address = StringUtils.defaultIfEmpty(inlines.address(), address);
    }
    String title = StringUtils.stripEnd(QUOTED.matcher(item).replaceFirst("$1"), " ,;");
    return address.isEmpty() || title.matches(".+\\b\\d{4}\\b.*")
        ? title
        : title + Addresses.year(address, title).map(year -> " (" + year + ")").orElse("");
  }

  /**
   * Drops the remark after a title that is emphasised or linked. A year, brackets and words that
   * continue the title are kept.
   */
  private static String withoutRemark(String marked, String rest) {
    if (marked.endsWith(":")) {
      return withoutRemark(StringUtils.chop(marked), ":" + rest);
    }
    Matcher year = YEAR.matcher(rest);
    if (!marked.isEmpty() && year.matches() && !year.group(2).isEmpty()) {
      return marked + ", " + year.group(1);
    }
    if (marked.isEmpty()
        || year.matches()
        || MORE_TITLE.matcher(rest).matches()
        || JOINED.matcher(rest).matches()
        || (marked.contains(":") && SUBTITLE.matcher(rest).matches())) {
      return marked + rest;
    }
    Matcher brackets = BRACKETS.matcher(rest);
    Matcher laterYear = LATER_YEAR.matcher(rest);
    return marked
        + (brackets.lookingAt()
            ? brackets.group()
            : laterYear.lookingAt() ? " " + laterYear.group(1) : "");
  }
}
