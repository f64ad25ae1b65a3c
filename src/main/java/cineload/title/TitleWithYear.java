package cineload.title;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A title, and the year or decade that was set apart from it. */
record TitleWithYear(String title, @Nullable Integer year, @Nullable Integer decade) {
  private static final Pattern BRACKETED_YEAR =
      Pattern.compile(
          "(?i)[(\\[](?!a\\.?k\\.?a)(?:[^()\\[\\]\\d]*[ ,])? ?(?<year>\\d{4})(?: ?- ?\\d{0,4} ?|(?:"
              + " ?[,/;-]|"
              + " ?(?=[^()]*(?:film|movie|tv|series|version|remake|original)))[^()\\[\\]]*|"
              + " )?[)\\]]");

  /** A year alone in its brackets, with only other brackets before it. */
  private static final Pattern PLAIN_YEAR =
      Pattern.compile("(?:[(\\[][^()\\[\\]]*[)\\]] ?)*?[(\\[](\\d{4})[)\\]]");

  private static final Pattern OCCASION =
      Pattern.compile(
          "(?iu) ?[(\\[](?:%1$s(?!\\p{L})[^()\\[\\],;]*\\d{4}|\\d{4} %1$s)[)\\]]"
              .formatted(Words.anyOf("occasion")));
  private static final Pattern SEPARATED_YEAR =
      Pattern.compile("^(.+?)(?: ?[,;|] ?| [-/] )(\\d{4})$");
  private static final Pattern LAST_BRACKET = Pattern.compile("(.+?) ?\\(([^()]*\\d[^()]*)\\)");

  private static final Pattern BRACKET =
      Pattern.compile(" ?[(\\[{（【]([^()\\[\\]{}（）【】]*\\d[^()\\[\\]{}（）【】]*)[)\\]}）】]");
  private static final Pattern ONLY_YEAR =
      Pattern.compile("(?iu) ?(\\d{4}|'\\d\\d) ?%s? ?".formatted(Words.anyOf("year.unit")));

  /**
   * Splits off a year that is in brackets or follows a separator. A bare year stays, since it may
   * belong to the title.
   */
  static TitleWithYear of(String written, @Nullable Integer given) {
    if (StringUtils.containsNone(written, "0123456789")) {
      return new TitleWithYear(written, given, null);
    }
    String title =
        BRACKET
            .matcher(OCCASION.matcher(written).replaceAll(""))
            .replaceAll(found -> Matcher.quoteReplacement(plain(found)));
    Matcher bracket = BRACKETED_YEAR.matcher(title);
    while (bracket.find()) {
      Matcher plain = PLAIN_YEAR.matcher(title.substring(bracket.start()));
      int first = Integer.parseInt(bracket.group("year"));
      int year =
          Years.isPlausible(first) && plain.lookingAt() ? Integer.parseInt(plain.group(1)) : first;
      String before = StringUtils.stripEnd(title.substring(0, bracket.start()), " ,-");
      String rest =
          before.isEmpty() ? StringUtils.stripStart(title.substring(bracket.end()), " -:") : before;
      if (Years.isPlausible(year) && !rest.isEmpty()) {
        // A year in the title overrides the year column, which may hold the year of viewing.
        return new TitleWithYear(rest, year, null);
      }
    }
    Matcher separated = SEPARATED_YEAR.matcher(title);
    if (separated.matches()) {
      int year = Integer.parseInt(separated.group(2));
      if (given == null ? Years.isPlausible(year) : given == year) {
        return new TitleWithYear(separated.group(1), year, null);
      }
    }
    Matcher last = LAST_BRACKET.matcher(title);
    return given == null && last.matches() && Decades.is(last.group(2))
        ? new TitleWithYear(last.group(1), null, Decades.in(last.group(2)).orElse(null))
        : new TitleWithYear(title, given, null);
  }

  /** Rewrites a bracketed year as " (1995)". Drops a bracket that only rules a year out. */
  private static String plain(MatchResult bracket) {
    String inside = Years.withoutExcluded(bracket.group(1));
    if (!inside.equals(bracket.group(1))) {
      return Years.inCell(inside).map(year -> " (" + year + ")").orElse("");
    }
    Matcher only = ONLY_YEAR.matcher(inside);
    return only.matches()
        ? Years.inCell(only.group(1)).map(year -> " (" + year + ")").orElse(bracket.group())
        : bracket.group();
  }
}
