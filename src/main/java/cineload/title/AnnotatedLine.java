package cineload.title;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A typed line, split into its title and the check box, score and date noted beside the title. The
 * score and the date are empty if the line has none.
 *
 * @param ticked null if the line has no check box
 * @param watched whether a word such as "seen" stands before the date
 */
public record AnnotatedLine(
    String title, @Nullable Boolean ticked, String score, String date, boolean watched) {
  private static final Pattern BOX =
      Pattern.compile("^(?:> )*(?:[-*+] |\\d{1,3}[.)] )?(?:(\\[[xX]\\]|[☑☒✓✔✅])|\\[ ?\\]|☐)");
  private static final String SCORE =
      "(?<score>\\d{1,3}(?:[.,]\\d{1,2})?½? ?(?:/ ?(?:5|10|20|100)|(?<=\\b[0-5]|\\.5)"
          + " stars?)|[★⭐][★⭐\uFE0F]{0,19} ?½?[☆✩]{0,9})";
  private static final String DATE =
      ("(?<watched>%s(?: on)?:? )?(?<date>\\d{4}-\\d\\d-\\d\\d"
              + "|\\d\\d?(?:\\.\\d\\d?\\.|/\\d\\d?/)\\d\\d(?:\\d\\d)?"
              + "|(?<=\\p{L}:? )(?:\\d\\d? \\p{L}{3,9}|\\p{L}{3,9} \\d\\d?,?) \\d{4})")
          .formatted(Words.anyOf("viewing"));
  private static final String SET_OFF = "(?:[ ,;:|]|(?<= )-)+[(\\[]?";

  /** A note ends the line, or is followed by a further note or a remark. */
  private static final String END = "[)\\]]?(?=$|[ ,;.])";

  private static final Pattern SCORE_BEHIND = Pattern.compile("(?iu)" + SET_OFF + SCORE + END);
  private static final Pattern DATE_BEHIND = Pattern.compile("(?iu)" + SET_OFF + DATE + END);
  private static final Pattern BARE_SCORE =
      Pattern.compile("(?<=\\(\\d{4}\\))(?: ?[-:] | )(?<score>(?:10|\\d(?:[.,]5)?))$");

  /** After these words, a score is not the user's own and a date is not that of a viewing. */
  private static final Pattern OTHER_MEANING =
      Pattern.compile(
          "(?iu)\\b(?:"
              + Words.anyOf("not_viewing", "status.unseen")
              + "|imdb|tmdb|metacritic|rt|for|until)(?: on)?$");

  private static final Pattern DATE_FIRST =
      Pattern.compile("^(?<date>\\d{4}-\\d\\d-\\d\\d|\\d\\d?[./]\\d\\d?[./]\\d{4})[ :|,-]+(?=\\S)");

  /** A quick test for any sign of a note, which spares most lines the slower patterns. */
  private static final Pattern ANY_SIGN =
      Pattern.compile(
          "(?iu)[\\[★⭐☐☑☒✓✔✅]|[\\d½] ?(?:[-./]|star)|\\).{1,6}\\d$|" + Words.anyOf("viewing"));

  public static AnnotatedLine of(String line) {
    if (line.length() > 10 * Titles.LONGEST || !ANY_SIGN.matcher(line).find()) {
      return new AnnotatedLine(line, null, "", "", false);
    }
    String text = Spelling.normalizeSpaces(line).replace('–', '-').replace('—', '-');
    Matcher box = BOX.matcher(text);
    Boolean ticked = box.find() ? box.group(1) != null : null;
    String item = ListItems.unmarked(text);
    Matcher first = DATE_FIRST.matcher(item);
    String date = first.find() ? first.group("date") : "";
    String rest = date.isEmpty() ? item : item.substring(first.end());
    int end = rest.length();
    String score = "";
    Matcher scored = SCORE_BEHIND.matcher(rest);
    if ((scored.find() || scored.usePattern(BARE_SCORE).find(0)) && scored.start() > 0) {
      score = hasOtherMeaning(rest, scored) ? "" : scored.group("score");
      end = scored.start();
    }
    boolean watched = false;
    Matcher dated = DATE_BEHIND.matcher(rest);
    if (date.isEmpty()
        && dated.find()
        && dated.start() > 0
        && isNote(dated)
        && !hasOtherMeaning(rest, dated)) {
      date = dated.group("date");
      watched = dated.group("watched") != null;
      end = Math.min(end, dated.start());
    }
    // The line is not cut at the notes if the film's year comes after them.
    boolean cut = !(score + date).isEmpty() && !rest.substring(end).matches(".*\\(\\d{4}\\).*");
    return new AnnotatedLine(
        cut ? rest.substring(0, end) : date.isEmpty() ? line : rest, ticked, score, date, watched);
  }

  private static boolean hasOtherMeaning(String line, Matcher note) {
    return OTHER_MEANING.matcher(line.substring(0, note.start())).find();
  }

  /**
   * Whether a date is that of a viewing. A date in brackets or with a month's name may be the
   * release date, so it counts only after a word such as "seen".
   */
  private static boolean isNote(Matcher dated) {
    return dated.group("watched") != null
        || (!dated.group().endsWith(")") && !dated.group("date").contains(" "));
  }
}
