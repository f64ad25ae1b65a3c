package cineload.title;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/** Turns the names of video files and releases back into titles. */
final class ReleaseNames {
  private static final Pattern EXTENSION =
      Pattern.compile(
          "(?i)\\.(mkv|mp4|avi|m4v|mov|wmv|mpe?g|m2ts|webm|iso|nfo|([a-z]{2,3}\\.)?srt)$");
  private static final Pattern TECHNICAL =
      Pattern.compile(
          "(?i)[ ._\\[(-](\\d{3,4}[pi]|4k|uhd|blu-?ray|[bh]d-?rip|br-?rip|dvd-?(rip|scr)"
              + "|web-?(dl|rip)|hdtv|remux|[xh]\\.?26[45]|hevc|xvid|divx)(?![a-z0-9])");

  /** A word like "4K" may end a title, so a tag counts only with one of these further signs. */
  private static final Pattern RELEASE =
      Pattern.compile("(?i)\\d{3,4}[pi]|blu-?ray|rip\\b|web-?dl|hdtv|\\b\\d{4}\\b.|^\\S+$");

  private static final Pattern JOINED =
      Pattern.compile("[^ ]*(_|\\w\\w\\.\\w+\\.\\w|\\.\\d{4}(-\\w+)?$)[^ ]*");
  private static final Pattern BARE_RESOLUTION =
      Pattern.compile(" (480|576|720|1080|2160)(?=$| \\d{4}$)");
  private static final Pattern AFTER_YEAR = Pattern.compile("^(.+ (\\d{4})) \\D.*");

  private ReleaseNames() {}

  /** The title in a release name, with its year behind it; other text comes back unchanged. */
  static String title(String text) {
    String name = EXTENSION.matcher(text).replaceFirst("");
    boolean file = name.length() < text.length();
    if (file) {
      // In "Dune (1984)/movie.mkv" the folder is the one that names the film.
      String folder = FilenameUtils.getName(FilenameUtils.getPathNoEndSeparator(name));
      name = FilenameUtils.getName(name);
      name = folder.matches(".+\\(\\d{4}\\)") && !name.matches(".*\\d\\d.*") ? folder : name;
    }
    Matcher technical = TECHNICAL.matcher(name);
    boolean tagged =
        technical.find() && technical.start() > 0 && (file || RELEASE.matcher(name).find());
    if (tagged) {
      name = name.substring(0, technical.start());
    } else if (!file && !JOINED.matcher(name).matches()) {
      return Editions.withoutWordsAfterYear(text, false);
    }
    name = name.replaceFirst("^\\[[^\\]]+\\][ ._]*(?=\\p{L})", "");
    name = name.contains(" ") ? name.replace('_', ' ') : name.replaceAll("[._]+", " ");
    name = StringUtils.stripEnd(name.replaceFirst("(?<= \\d{4})-\\p{L}\\w*$", ""), " -([");
    name = BARE_RESOLUTION.matcher(name).replaceFirst("");
    Matcher edition = AFTER_YEAR.matcher(name);
    return Editions.strippedFileName(
        tagged && edition.matches() && Years.isPlausible(Integer.parseInt(edition.group(2)))
            ? edition.group(1)
            : Editions.withoutWordsAfterYear(name, true));
  }
}
