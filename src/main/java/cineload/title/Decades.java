package cineload.title;

import java.util.List;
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

  private Decades() {}

  /** Whether the text is a decade and nothing else. */
  public static boolean is(String text) {
    return text.length() < 40
        && !text.endsWith(")")
        && StringUtils.containsAny(text, '0', '1')
        && ALONE.matcher(Spelling.clean(text)).matches();
  }

  public static boolean occurIn(String text) {
    return ANYWHERE.matcher(Spelling.clean(text)).find();
  }

  /**
   * The first year of the decade, if the text names just one. "The 20s" may be either century's.
   */
  public static Optional<Integer> in(String text) {
    List<MatchResult> found = ANYWHERE.matcher(Spelling.clean(text)).results().limit(2).toList();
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
