package cineload.film;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Finds IMDb ids in text. */
public final class ImdbId {
  private static final Pattern ID = Pattern.compile("(?i)tt(?<![a-z0-9]tt)(\\d{7,10})(?![a-z0-9])");
  private static final Pattern DIGITS = Pattern.compile("(?i)(?:tt)?(\\d{1,9})(?:[.,]0+)?");
  private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([ ,.']\\d{3})+");
  private static final Pattern ATTEMPT = Pattern.compile("(?i)(tt|nm)\\d\\w{3,}");

  private ImdbId() {}

  /** The first id in any text, such as a link or a file name. */
  public static Optional<String> find(String text) {
    Matcher id = ID.matcher(text);
    return id.find() ? Optional.of(padded(id.group(1))) : Optional.empty();
  }

  /** The id in a cell that is meant to hold one, where "tt" and the zeros may have been lost. */
  public static Optional<String> inIdCell(String cell) {
    String plain = GROUPED.matcher(cell).matches() ? cell.replaceAll("\\D", "") : cell;
    Matcher digits = DIGITS.matcher(plain);
    return digits.matches() && Long.parseLong(digits.group(1)) > 0
        ? Optional.of(padded(digits.group(1)))
        : find(cell);
  }

  /** Whether text that holds no valid id looks like a mistyped id or a person's id. */
  public static boolean isMalformed(String text) {
    return ATTEMPT.matcher(text).matches();
  }

  public static String of(long number) {
    return "tt" + StringUtils.leftPad(Long.toString(number), 7, '0');
  }

  public static long number(String imdbId) {
    return Long.parseLong(imdbId, 2, imdbId.length(), 10);
  }

  private static String padded(String digits) {
    return of(Long.parseLong(digits));
  }
}
