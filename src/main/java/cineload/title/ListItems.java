package cineload.title;

import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Strips what lists and Markdown put around a title. */
public final class ListItems {
  private static final Pattern MARKER =
      Pattern.compile(
          "^(?:> )*(?:[-*+] |[•·▪◦‣●○■□☐☑☒✓✔✅] ?|-(?=\\p{L})|#?\\d{1,3}(?:[.)]"
              + " |[.)](?=\\p{L}[^.]*$))|\\(\\d{1,2}\\) |#\\d{1,3}:? (?:- )?|\\[[ xX]?\\] )");
  private static final Pattern LINK = Pattern.compile("!?\\[([^\\]]+)\\]\\((?:https?:|/)\\S*\\)");
  private static final Pattern EMPHASIS =
      Pattern.compile("(?<!\\S)(\\*{1,3}|_{1,2}|~~)(?=\\S)(.+?)\\1(?![\\p{L}\\p{N}*])");
  private static final Pattern QUOTED = Pattern.compile("^\"([^\"]+)\"(?=$|[ ,])");
  private static final Pattern HEADING = Pattern.compile("^#+ ");
  private static final Pattern CHECK_BOX = Pattern.compile("^\\[[ xX]?\\] ");
  private static final Pattern ADDRESS = Pattern.compile(" (- )?<?https?://\\S+$");
  private static final Pattern WIKI_LINK = Pattern.compile("\\[\\[(.+?)\\]\\]");
  private static final Pattern ESCAPE = Pattern.compile("\\\\(\\p{Punct})");

  private ListItems() {}

  /** Whether a line starts with a bullet, a number or a check box. */
  public static boolean isMarked(String line) {
    return MARKER.matcher(Spelling.clean(line)).find();
  }

  static String title(String line) {
    String item = MARKER.matcher(HEADING.matcher(line).replaceFirst("")).replaceFirst("").strip();
    item = CHECK_BOX.matcher(item).replaceFirst("");
    item = LINK.matcher(item).replaceAll("$1");
    item = WIKI_LINK.matcher(item).replaceAll("$1");
    item = EMPHASIS.matcher(item).replaceAll("$2");
    item = ESCAPE.matcher(item).replaceAll("$1");
    item = ADDRESS.matcher(item).replaceFirst("");
    return StringUtils.stripEnd(QUOTED.matcher(item).replaceFirst("$1"), " ,;");
  }
}
