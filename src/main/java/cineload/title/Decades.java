package cineload.title;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Reads decades, such as "1990s", "early 90s", "années 90" and "199x". */
public final class Decades {
  private static final String NUMBER = "'?(?:19|20)?\\d0";
  private static final String DECADE =
      "(?<!\\d)(?:%1$s ?%2$s|%3$s %1$s\\.?|(?:19|20)\\d[x?])(?![\\p{L}\\d])"
          .formatted(NUMBER, Words.anyOf("decade.after"), Words.anyOf("decade.before"));
  private static final Pattern ANYWHERE = Pattern.compile("(?iu)" + DECADE);
  private static final Pattern ALONE =
      Pattern.compile(
          "(?iu)(?:%s[ -]){0,3}%s|(?:19|20)\\d0 ?- ?(?:19|20)?\\d9"
              .formatted(Words.anyOf("decade.part"), DECADE));

  private static final Map<String, String> NAMED = Words.pairs("decade.named", 0, 1);

  private Decades() {}

  /** Whether the text is a decade and nothing else. */
  public static boolean is(String text) {
    return text.length() < 40 && !text.endsWith(")") && ALONE.matcher(inDigits(text)).matches();
  }

  public static boolean occurIn(String text) {
    return ANYWHERE.matcher(inDigits(text)).find();
  }

  /** Rewrites a last word such as "nineties" in digits. */
  private static String inDigits(String text) {
    String clean = Spelling.clean(text);
    String last = clean.substring(clean.lastIndexOf(' ') + 1);
    String digits = NAMED.get(last.toLowerCase(Locale.ROOT));
    return digits == null ? clean : clean.substring(0, clean.lastIndexOf(' ') + 1) + digits + "s";
  }

  /** The first year of the one decade that the text names. Empty for the ambiguous "20s". */
  public static Optional<Integer> in(String text) {
    List<MatchResult> found = ANYWHERE.matcher(inDigits(text)).results().limit(2).toList();
    if (found.size() != 1) {
      return Optional.empty();
    }
    String digits = StringUtils.getDigits(found.get(0).group());
    int number = Integer.parseInt(digits);
    return switch (digits.length()) {
      case 2 -> number == 20 ? Optional.empty() : Optional.of(number + (number < 20 ? 2000 : 1900));
      case 3 -> Optional.of(10 * number);
      default -> Optional.of(number);
    };
  }
}
