package cineload.read.text;

import cineload.read.stream.Line;
import cineload.read.stream.Vocabulary;
import cineload.title.ListItems;
import cineload.title.Spelling;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * What a list puts beside each title, such as a rank or a year. This is decided from many lines,
 * since the numbers in "12 Angry Men" and "2001: A Space Odyssey" belong to the titles.
 */
enum LineFormat {
  /** Numbers that count the lines. */
  NUMBER("Number", "(\\d{1,6})(?:\\h?:\\h++|\\h++(?:-\\h)?)(\\S.*)"),
  YEAR("Year", "((?:18|19|20)\\d\\d)\\h?(?:[:.,;|)/=>]++\\h++|[-:_](?=\\p{L}))(\\S.*)"),
  /** A score or a count behind the title. */
  NUMBER_BEHIND("Value", "(?=.*\\h(\\d{1,3}(?:[.,]\\d)?|\\d{5,9})$)(.*\\S)\\h++\\S+"),
  /** No pattern. A number before a tab is still split off, since no title contains a tab. */
  NONE("Number", "(\\d{1,3}(?:[.,]\\d)?)\\t+(\\S.*)");

  private static final String TITLE = "Title";

  private final String column;
  private final Pattern pattern;

  LineFormat(String column, String pattern) {
    this.column = column;
    this.pattern = Pattern.compile(pattern);
  }

  /** Like {@link #of(String)}, but also detects numbers behind the titles. */
  static LineFormat of(String head, Vocabulary vocabulary) {
    LineFormat before = of(head);
    return before == NONE && endInNumbers(TypedLine.filmLines(head), vocabulary)
        ? NUMBER_BEHIND
        : before;
  }

  static LineFormat of(String head) {
    List<String> lines = TypedLine.filmLines(head);
    if (areCounted(lines)) {
      return NUMBER;
    }
    long dated = lines.stream().filter(line -> YEAR.parts(line).matches()).count();
    return dated > 2 && 2 * dated > lines.size() ? YEAR : NONE;
  }

  /** Whether the lines end in scores or counts, rather than in sequel or episode numbers. */
  private static boolean endInNumbers(List<String> lines, Vocabulary vocabulary) {
    List<Matcher> items =
        lines.stream().map(NUMBER_BEHIND::parts).filter(Matcher::matches).toList();
    return items.size() > 3
        && 10 * items.size() >= 9 * lines.size()
        && 2 * items.stream().filter(item -> !item.group(1).matches("[2-5]")).count() > items.size()
        && 4 * items.stream().map(item -> StringUtils.left(item.group(2), 8)).distinct().count()
            > 3L * items.size()
        && 2 * lines.stream().filter(vocabulary::isKnownTitle).count() < lines.size()
        && lines.stream().noneMatch(line -> line.contains(")"));
  }

  /** Whether the lines are numbered 1, 2, 3, or have consecutive numbers with colons. */
  private static boolean areCounted(List<String> lines) {
    List<Matcher> items =
        lines.stream().map(NUMBER::parts).filter(Matcher::matches).limit(3).toList();
    List<Integer> numbers = items.stream().map(item -> Integer.valueOf(item.group(1))).toList();
    boolean colons = items.stream().allMatch(item -> item.group().matches("\\d{1,3} ?:.*"));
    return numbers.equals(List.of(1, 2, 3))
        || (colons
            && numbers.size() > 1
            && IntStream.range(1, numbers.size())
                .allMatch(i -> Math.abs(numbers.get(i) - numbers.get(i - 1)) == 1));
  }

  private Matcher parts(String line) {
    return pattern.matcher(
        this == YEAR ? ListItems.unmarked(Spelling.normalizeSpaces(line)) : line);
  }

  /** Splits the line into its title and the number or year beside the title, if there is one. */
  Line item(int number, String text) {
    Matcher parts = parts(text);
    return parts.matches()
        ? new Line(number, List.of(column, TITLE), List.of(parts.group(1), parts.group(2)))
        : new Line(
            number,
            List.of(TITLE),
            List.of(DelimitedText.unquoted(new Line(number, List.of(text))).cell(0)));
  }
}
