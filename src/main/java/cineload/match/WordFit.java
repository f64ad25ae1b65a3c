package cineload.match;

import cineload.title.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * How well some written words fit a work's name. Both matching and searching use this measure.
 *
 * @param ofWritten the share of the written letters that are in the name, word for word and in
 *     order
 * @param ofName the share of the name's letters that were written
 * @param isShortForm whether the words are the name without some of its parts, as "The Empire
 *     Strikes Back" and "Star Wars: The Empire Strikes Back" are of "Star Wars: Episode V - The
 *     Empire Strikes Back"
 */
public record WordFit(double ofWritten, double ofName, boolean isShortForm) {
  /** A name's parts end at a colon, a dash, a bracket or "or". */
  private static final Pattern BETWEEN_PARTS = Pattern.compile(" or(?=[,:]| \\()|, or |:| - | \\(");

  private static final Pattern AUTHOR =
      Pattern.compile("^([^\\s:]+(?: [^\\s:]+){1,2})'s (?=[^:]+$)");

  private static final Set<String> SMALL_WORDS = Set.of("the", "a", "an", "and", "of");
  private static final WordFit NONE = new WordFit(0, 0, false);

  public static WordFit of(String written, String name) {
    return of(significant(written), name);
  }

  static WordFit of(List<String> written, String name) {
    int next = 0;
    int common = 0;
    int inName = 0;
    boolean wholeParts = true;
    boolean lacksNumber = false;
    for (String part :
        BETWEEN_PARTS.split(
            name.contains("'s ") ? AUTHOR.matcher(name).replaceFirst("$1's: ") : name, -1)) {
      List<String> words = significant(part);
      List<String> lacking = new ArrayList<>();
      for (String word : words) {
        int at = written.subList(next, written.size()).indexOf(word);
        next += at + 1;
        common += at < 0 ? 0 : word.length();
        inName += word.length();
        if (at < 0) {
          lacking.add(word);
        }
      }
      if (lacking.size() < words.size()) {
        // A sequel's number may be left out only if a later part tells which one it is.
        boolean onlyNumber =
            lacking.equals(words.subList(words.size() - 1, words.size()))
                && StringUtils.isNumeric(lacking.get(0));
        lacksNumber = onlyNumber && !lacking.get(0).equals("1");
        wholeParts &= lacking.isEmpty() || (onlyNumber && lacking.get(0).length() < 3);
      }
    }
    int letters = written.stream().mapToInt(String::length).sum();
    return common == 0
        ? NONE
        : new WordFit(
            (double) common / letters,
            (double) common / inName,
            common == letters && common < inName && wholeParts && !lacksNumber);
  }

  /** The words of a title that tell it from others. */
  public static List<String> significant(String title) {
    List<String> words = Spelling.words(title);
    words.removeAll(SMALL_WORDS);
    return words;
  }

  /** Whether the two differ at most in small words, such as articles. */
  boolean isWhole() {
    return ofWritten == 1 && ofName == 1;
  }

  /** From 0 to 1. An extra written word lowers the score more than an omitted word does. */
  double score() {
    return ofWritten * ofWritten * (isShortForm ? 0.9 : 0.6 + 0.4 * ofName);
  }
}
