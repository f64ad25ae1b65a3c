package cineload.title;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Finds a film's year in the address of a page about it. */
final class Addresses {
  private static final Pattern BRACKETED =
      Pattern.compile("\\([^()]*?(?<!\\d)(\\d{4})(?!\\d)[^()]*\\)$");
  private static final Pattern AFTER_TITLE = Pattern.compile("(\\d{4})(?:film|movie|html?)*");

  private Addresses() {}

  /** The year with which a page's name ends, as in "Solaris_(2002_film)" and "solaris-2002". */
  static Optional<Integer> year(String address, String title) {
    String path = StringUtils.stripEnd(address.replaceFirst("[?#].*", ""), "/");
    String page =
        URLDecoder.decode(
            StringUtils.substringAfterLast(path, '/').replaceAll("%(?!\\p{XDigit}{2})", ""), UTF_8);
    Matcher bracketed = BRACKETED.matcher(page);
    if (bracketed.find()) {
      return Years.inCell(bracketed.group(1));
    }
    String name = Spelling.letters(title);
    String slug = Spelling.letters(page);
    Matcher after = AFTER_TITLE.matcher(slug.startsWith(name) ? slug.substring(name.length()) : "");
    return after.matches() ? Years.inCell(after.group(1)) : Optional.empty();
  }
}
