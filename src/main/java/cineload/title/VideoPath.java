package cineload.title;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;

/**
 * The path of a video file, or of a folder that holds one film.
 *
 * @param folders outermost first, without generic ones such as "VIDEO_TS" or "CD1"
 * @param name the file's name without its extension; empty for a folder
 */
public record VideoPath(List<String> folders, String name) {
  static final String EXTENSIONS =
      "mkv|mp4|avi|m4v|mov|wmv|mpe?g|m2ts|mts|ts|webm|iso|vob|flv|divx|xvid|ogm|ogv|rmvb|3gp|strm";
  private static final Pattern VIDEO_FILE = Pattern.compile("(?is).+\\.(?:" + EXTENSIONS + ")");

  /** The extension of a video, subtitle or .nfo file, or the slash that ends a folder's path. */
  private static final Pattern ENDING =
      Pattern.compile("(?i)(?:\\.(?:" + EXTENSIONS + "|nfo|(?:[a-z]{2,3}\\.)?srt)|(?<=[/\\\\]))$");

  private static final Pattern SEPARATOR = Pattern.compile("[/\\\\]");

  /** A shell's escapes, as in "Heat\ \(1995\).mkv". */
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?=[ ()\\[\\]'&!])");

  /** A release group's short file name, such as "grp-heat". The folder has the full title. */
  private static final Pattern SIGNED = Pattern.compile("[a-z\\d]+-[^A-Z ]+");

  /** Generic names that discs, rippers and downloaders give to files and folders. */
  private static final Pattern SAYS_NOTHING =
      Pattern.compile(
          "(?i)\\.*|[a-z]:|(?:cd|dvd|dis[ck]|part|pt|title|track)["
              + " ._-]?t?\\d{1,2}|movie|video|film|subs|subtitles"
              + "|video_ts|vts_\\d+_\\d+|bdmv|stream|0\\d+|(?=.*\\d.*\\d)[a-f\\d]{8,}"
              + "|(?=(?:.*?[a-z]\\d){3})[a-z\\d-]{12,}");

  private static final Pattern EXTRAS_FOLDER =
      Pattern.compile("(?iu)" + Words.anyOf("extras.folder").replace(" ", "[ ._-]?"));
  private static final Pattern EXTRAS_FOLDER_OF_FILM =
      Pattern.compile(
          "(?iu)"
              + Words.anyOf("extras.folder_of_film")
              + "|.*\\b(?:bonus|"
              + Words.anyOf("extras.folder")
              + "\\b).*");

  /** What follows a title in the name of one of its parts or versions. */
  private static final Pattern PART_OR_VERSION =
      Pattern.compile(
          "(?iu)(?:[ -]+(?:(?:part|pt|d) ?\\d|\\d ?of ?\\d|[ab]|%s))+$"
              .formatted(Words.anyOf("edition", "edition_or_title", "release")));

  /**
   * The name of a trailer, sample or other extra. The keyword needs more than a space before it,
   * because "The Long, Long Trailer" is a film.
   */
  private static final Pattern EXTRA_FILE =
      Pattern.compile(
          ("(?iu)%1$s[ ._-]?\\d{0,2}|sample[-_].*|.*(?:- ?|\\d{4}\\b.*[ ._(\\[]|\\d{3}p.*["
                  + " ._])%1$s[ ._-]?\\d{0,2}[)\\]]?|.*-x\\d\\d(?:-.*)?|.*[._]sample|.*\\S-%2$s")
              .formatted(
                  Words.anyOf("extras.file").replace(" ", "[ ._-]?"),
                  Words.anyOf("extras.suffix")));

  private static final Pattern YEAR = Pattern.compile("\\S.*(?<!\\d)(?:19|20)\\d\\d(?![\\dpx]).*");
  private static final Pattern YEAR_IN_BRACKETS = Pattern.compile(".+[(\\[]\\d{4}[)\\]].*");
  private static final Pattern COLLECTION =
      Pattern.compile(
          "(?iu).*(?:\\b%s\\b|\\d{4} ?- ?\\d{4}).*".formatted(Words.anyOf("collection")));

  public static boolean isVideoFile(String name) {
    return VIDEO_FILE.matcher(name).matches();
  }

  /** Parses text as a path if it ends in a video file's extension or in a slash. */
  public static Optional<VideoPath> parse(String text) {
    boolean mayBePath = text.lastIndexOf('.') > 0 || Strings.CS.endsWithAny(text, "/", "\\");
    Matcher ending = ENDING.matcher(text).region(Math.max(0, text.length() - 8), text.length());
    if (!mayBePath || !ending.find() || text.startsWith("http")) {
      return Optional.empty();
    }
    String path = text.substring(0, ending.start());
    List<String> parts =
        List.of(
            SEPARATOR.split(path.contains("/") ? ESCAPE.matcher(path).replaceAll("") : path, -1));
    return Optional.of(
        new VideoPath(
            parts.subList(0, parts.size() - 1).stream()
                .filter(folder -> !SAYS_NOTHING.matcher(folder).matches())
                .toList(),
            parts.get(parts.size() - 1)));
  }

  /** Whether it is a sample, a trailer or bonus material. */
  public boolean isExtra() {
    return EXTRA_FILE.matcher(name).matches()
        || (isExtrasFolder(1) && !name.startsWith(folder(1)))
        || (isExtrasFolder(2) && namesFilm(folder(3)));
  }

  /** "Shorts" holds extras below a film's folder, and films anywhere else. */
  private boolean isExtrasFolder(int up) {
    return EXTRAS_FOLDER.matcher(folder(up)).matches()
        || (EXTRAS_FOLDER_OF_FILM.matcher(folder(up)).matches() && namesFilm(folder(up + 1)));
  }

  public boolean isEpisode() {
    return EpisodePaths.in(this).isPresent();
  }

  /** Whether the name has a title and a year, as the folder of one film has. */
  public static boolean namesFilm(String folder) {
    return YEAR.matcher(folder).matches()
        && (YEAR_IN_BRACKETS.matcher(folder).matches() || ReleaseNames.hasTags(folder))
        && !COLLECTION.matcher(folder).matches();
  }

  /** The film's title and year, from the folder's name if that says more than the file's name. */
  String title() {
    String own = ReleaseNames.ofFile(name);
    if (folders.isEmpty()) {
      return own;
    }
    String folder = ReleaseNames.ofFile(folder(1));
    boolean folderSaysMore =
        SAYS_NOTHING.matcher(name).matches()
            || (SIGNED.matcher(name).matches()
                && ReleaseNames.hasTags(folder(1))
                && !COLLECTION.matcher(folder).matches())
            || Spelling.letters(folder)
                .matches(Pattern.quote(Spelling.letters(own)) + "(?:19|20)\\d\\d")
            || (namesFilm(folder(1)) && !YEAR.matcher(own).matches() && !isOtherTitle(own, folder));
    return folderSaysMore ? folder : own;
  }

  /** Whether the file's name looks like a title, and differs from the title of its folder. */
  private static boolean isOtherTitle(String own, String folder) {
    String bare = Spelling.letters(PART_OR_VERSION.matcher(own).replaceFirst(""));
    return own.matches(".*\\p{Lu}\\p{Ll}{2}.*")
        && !own.matches("\\S*\\d\\S*")
        && !Spelling.letters(folder).contains(bare);
  }

  /** The name of the folder {@code up} levels above the file, or empty if there is none. */
  String folder(int up) {
    return up <= folders.size() ? folders.get(folders.size() - up) : "";
  }
}
