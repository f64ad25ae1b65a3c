package cineload.title;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Finds a film's title and year in the address of a page about it. */
public final class Addresses {
  private static final Pattern PAGE_OF_WORK =
      Pattern.compile(
          "(?i)(?:https?://|www\\.)(?<site>[^/\\s]+)(?:/[^/\\s]+){0,2}?/(?:films?|movies?|m|wiki|(?<series>shows?|tv|series))"
              + "/(?<id>\\d+[-/])?(?<name>[^/?#\\s]+)\\S*");

  /** A page name that is an id and not a title, such as "80057281" or "film161026.html". */
  private static final Pattern CODE =
      Pattern.compile("\\d+|[^-_ ]*(\\d\\p{L}|\\p{L}\\d|\\.)[^-_ ]*|\\w+:\\w.*");

  private static final Pattern BRACKETED =
      Pattern.compile("\\([^()]*?(?<!\\d)(\\d{4})(?!\\d)[^()]*\\)$");
  private static final Pattern AFTER_TITLE = Pattern.compile("(\\d{4})(?:film|movie|html?)*");

  private Addresses() {}

  /** The title that an address spells out, as "letterboxd.com/film/true-grit-1969" does. */
  public static Optional<String> title(String address) {
    Matcher page = PAGE_OF_WORK.matcher(address);
    if (!page.matches() || CODE.matcher(page.group("name")).matches()) {
      return Optional.empty();
    }
    // At most sites, a number before a dash starts the title, as in "12-angry-men".
    String id = Objects.toString(page.group("id"), "");
    boolean isId = id.endsWith("/") || id.length() > 5 || page.group("site").contains("themoviedb");
    String name =
        decoded((isId ? "" : id) + page.group("name"))
            .replaceFirst("\\.html?$|(?<=-(?:19|20)\\d\\d)-(?!(?:19|20)\\d\\d$)\\d+$", "");
    String title = name.contains("_") ? name.replace('_', ' ') : name.replaceAll("[-+]", " ");
    return Optional.of(page.group("series") == null ? title : title + " (TV)");
  }

  private static String decoded(String part) {
    return URLDecoder.decode(part.replaceAll("%(?!\\p{XDigit}{2})", ""), UTF_8);
  }

  /** The year with which a page's name ends, as in "Solaris_(2002_film)" and "solaris-2002". */
  static Optional<Integer> year(String address, String title) {
    String path = StringUtils.stripEnd(address.replaceFirst("[?#].*", ""), "/");
    String page = decoded(StringUtils.substringAfterLast(path, '/'));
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
