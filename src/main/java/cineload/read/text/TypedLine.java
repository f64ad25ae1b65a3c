package cineload.read.text;

import cineload.read.stream.Limits;
import cineload.read.stream.Line;
import cineload.title.Decades;
import cineload.title.Spelling;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Classifies the lines of a list that a person typed. */
final class TypedLine {
  private static final Pattern NO_FILM =
      Pattern.compile(
          "[-=_*~ ]{3,}|#+( .*)?|<!--.*|// .*|(?i:sep=.)|.*:|[-*+]("
              + " \\[.?\\])?|\\.\\.?|\\.DS_Store|@eaDir|Thumbs\\.db|desktop\\.ini");
  private static final Pattern FILM_HEADING = Pattern.compile("#+ .*(\\(\\d{4}\\)|/title/tt).*");
  private static final Pattern SENTENCE = Pattern.compile("(\\S+ ){3,}+\\S*[.!?][*_]*|> .*");

  /** A question or exclamation in title case, such as "Who Framed Roger Rabbit?". */
  private static final Pattern TITLE_CASE_QUESTION =
      Pattern.compile("(?:(?:\\p{Lu}\\S*+|\\p{Ll}{1,3}) )++\\p{Lu}\\S*[!?]");

  private static final Pattern DATED = Pattern.compile("[(\\[]\\d{4}[)\\]]|[,-] \\d{4}$|/title/tt");
  private static final Pattern LABELLED =
      Pattern.compile("\\p{L}+(?: \\p{Ll}+){0,2} ?:(?: .*)?|https?://\\S+");

  private static final Pattern ADDRESS = Pattern.compile("(\\S+\\h?:\\h)?https?://\\S+");

  private TypedLine() {}

  /** The first lines that are not blank, with plain single spaces. */
  static List<String> first(String head) {
    return head.lines()
        .map(Spelling::normalizeSpaces)
        .filter(line -> !line.isEmpty())
        .limit(Limits.HEAD_LINES)
        .toList();
  }

  static List<String> filmLines(String head) {
    return first(head).stream().filter(line -> !isNoFilm(line)).toList();
  }

  /** Whether the line is a web address, perhaps with a label. */
  static boolean isAddress(String line) {
    return ADDRESS.matcher(line).matches();
  }

  /** Whether the line is blank, a heading, a rule, a comment or the name of a system file. */
  static boolean isNoFilm(String line) {
    return NO_FILM.matcher(line).matches()
        || new Line(0, List.of(line)).isBlank()
        || Decades.is(StringUtils.strip(line, "*_=-[] "));
  }

  static boolean isFilmHeading(String line) {
    return FILM_HEADING.matcher(line).matches();
  }

  static boolean isSentence(String line) {
    String text = Spelling.normalizeSpaces(line);
    return SENTENCE.matcher(text).matches() && !TITLE_CASE_QUESTION.matcher(text).matches();
  }

  /** Whether the line has a film's year or its page at IMDb. */
  static boolean isDated(String line) {
    return DATED.matcher(line).find();
  }

  /** Whether the line could be a note on a film: a sentence, an address, or "Label: text". */
  static boolean mayBeNote(String line) {
    return LABELLED.matcher(Spelling.normalizeSpaces(line)).matches() || isSentence(line);
  }
}
