package cineload.title;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Turns the names of video files and releases back into titles. */
final class ReleaseNames {
  private static final Pattern TAG =
      Pattern.compile(
          "(?i)["
              + " ._\\[({-](\\d{3,4}[pi]|\\d{3,4}x\\d{3,4}|4k|uhd|blu-?ray|(?:b[dr]|hd|tv|vhs|cam|hdtv|sat)-?(rip|mux)+|dvd-?(rip|scr|r|[59])|dvdivx|hd-?dvd|web-?(dl|rip|cap)|[hp]dtv|german["
              + " .](dl|ac3d)|hd-?(cam|ts)|telesync|screener|(bd)?remux|[xh]\\.?26[45]|hevc|xvid|divx|ac-?3|dts|aac|ntsc|(cd|dis[ck])"
              + " ?\\d|\\dcd)(?![a-z0-9])");

  /** A word like "4K" may end a title, so a tag counts only with one of these further signs. */
  private static final Pattern RELEASE =
      Pattern.compile("(?i)\\d{3,4}[pi]|blu-?ray|rip\\b|web-?dl|hdtv|\\b\\d{4}\\b.|^\\S+$");

  private static final Pattern JOINED =
      Pattern.compile("[^ ]*(_|\\w\\w\\.\\w+\\.\\w|\\.\\d{4}(-\\w+)?$)[^ ]*");

  /** The name of the release group or website at the start of a file's name. */
  private static final Pattern SIGNATURE =
      Pattern.compile(
          "(?i)^(?:\\[(?!\\d{4}\\]|rec\\])[^\\]]+\\]|www\\.[a-z\\d-]+\\.[a-z]{2,6}(?=[ ._-]))["
              + " ._-]*(?=[\\p{L}\\d\\[])");

  private static final Pattern YEAR_IN_DOTS = Pattern.compile("(.* .*)[._](\\d{4})(?:[._].*)?");
  private static final Pattern YEAR_AMONG_TAGS =
      Pattern.compile("[ ._(\\[]((?:19|20)\\d\\d)(?![\\dpix])");
  private static final Pattern OPEN_BRACKET = Pattern.compile(" ?[(\\[{](\\d{4})?[^()\\[\\]{}]*$");
  private static final Pattern BARE_RESOLUTION =
      Pattern.compile(" (480|576|720|1080|2160)(?=$| \\d{4}$)");
  private static final Pattern AFTER_YEAR = Pattern.compile("^(.+[ -](\\d{4}))[ -]\\D.*");
  private static final Pattern EPISODE_CODE = Pattern.compile("(?i)\\bS\\d\\d|.\\b\\d{1,2}x\\d\\d");

  private ReleaseNames() {}

  /** The title in a release name, with its year behind it. Other text comes back unchanged. */
  static String title(String text) {
    return (hasTags(text) && RELEASE.matcher(text).find())
            || (!text.contains(" ") && JOINED.matcher(text).matches())
        ? ofFile(text)
        : Editions.withoutWordsAfterYear(text, false);
  }

  static boolean hasTags(String name) {
    return TAG.matcher(name).find();
  }

  /** Like {@link #title}, for text that is known to be the name of a file or a folder. */
  static String ofFile(String written) {
    String whole = SIGNATURE.matcher(written).replaceFirst("");
    Matcher tag = TAG.matcher(whole);
    boolean tagged = tag.find() && tag.start() > 0;
    String name = withSpaces(tagged ? whole.substring(0, tag.start()) : whole);
    if (EPISODE_CODE.matcher(name).find()) {
      return name;
    }
    Matcher afterYear = AFTER_YEAR.matcher(name);
    String title =
        Editions.strippedFileName(
            tagged && afterYear.matches() && isYear(afterYear.group(2))
                ? afterYear.group(1)
                : Editions.withoutWordsAfterYear(name, true));

    Matcher later = YEAR_AMONG_TAGS.matcher(whole);
    return tagged && !hasYear(title) && later.find(tag.end())
        ? title + " (" + later.group(1) + ")"
        : title;
  }

  /** Turns dots into spaces, unless the name has at least as many spaces as dots. */
  private static String withSpaces(String name) {
    String spaced =
        StringUtils.countMatches(name, ' ') >= StringUtils.countMatches(name, '.')
                && name.contains(" ")
            ? name
            : name.replace('.', ' ');
    Matcher dotted = YEAR_IN_DOTS.matcher(name);
    if (dotted.matches() && isYear(dotted.group(2)) && !EPISODE_CODE.matcher(name).find()) {
      spaced = spaced.substring(0, dotted.end(1)) + " " + dotted.group(2);
    }
    String closed =
        OPEN_BRACKET
            .matcher(spaced.replace('_', ' ').replace(".(", " ("))
            .replaceFirst(open -> open.group(1) == null ? "" : " ($1)");
    String bare = closed.replaceFirst("(?<= \\d{4})-\\p{L}\\w*$", "");
    return BARE_RESOLUTION
        .matcher(StringUtils.normalizeSpace(StringUtils.stripEnd(bare, " -")))
        .replaceFirst("");
  }

  private static boolean hasYear(String title) {
    return YEAR_AMONG_TAGS.matcher(title).find();
  }

  private static boolean isYear(String digits) {
    return Years.isPlausible(Integer.parseInt(digits));
  }
}
