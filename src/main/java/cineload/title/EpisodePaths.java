package cineload.title;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Works out which episode a video file holds, from the names of the file and its folders. */
final class EpisodePaths {
  private static final Pattern SEASON_FOLDER =
      Pattern.compile(
          "(?iu)(?:(?<series>.+?)[ ,-]+)?(?:(?:%s ?|S)(?<season>\\d{1,2})(?: \\(\\d{4}\\)| complete)?|specials)"
              .formatted(Words.anyOf("season")));
  private static final Pattern SEASON_IN_WORDS =
      Pattern.compile(
          "(?iu)(\\d{1,2})(?:st|nd|rd|th|\\.)? %1$s|%1$s (\\p{L}+)"
              .formatted(Words.anyOf("season")));
  private static final Pattern SERIES_FOLDER =
      Pattern.compile("(?iu)" + Words.anyOf("kind.series") + "s?|(?:tv )?seri\\w{1,2}");
  private static final String EPISODE = "(?:ep?|" + Words.anyOf("episode") + ") ?";
  private static final Pattern NUMBER_FIRST =
      Pattern.compile(
          "(?iu)(?<word>%s)?(?<number>\\d{1,3})(?:[ .-]+(?<name>.*))?".formatted(EPISODE));

  /** As in "Show E05" and "Show - 05". Without its zero, the number may be a sequel's. */
  private static final Pattern NUMBER_BEHIND =
      Pattern.compile(
          "(?i)(?<series>.+?)(?:[ -]+ep? ?(?=\\d\\d)| - (?=0))(?<number>\\d{2,4})(?:[ -].*)?");

  /** Such as "s03-e01", "S06xE01" and "[5x9]". */
  private static final Pattern CODE =
      Pattern.compile(
          "(?i)[ (\\[-]*\\b(?:S(\\d{1,2})[ x-]?Ep?(\\d{1,3})|(\\d{1,2})x(\\d{2,3}|(?<=["
              + " \\[-]\\dx)\\d\\b))(?:[-x]?E\\d+|x\\d+)*\\b[)\\]]?");

  /** A placeholder for the series, so that a name that starts with "S01E02" can be parsed. */
  private static final String NO_SERIES = "\0";

  private EpisodePaths() {}

  /** The episode that the path names. Its series is empty if the path does not name one. */
  static Optional<Episodes.InSeries> in(VideoPath path) {
    String name = ReleaseNames.ofFile(path.name());
    boolean amongSeries =
        IntStream.of(2, 3).mapToObj(path::folder).anyMatch(SERIES_FOLDER.asMatchPredicate());
    String parent = withSeasonInDigits(ReleaseNames.ofFile(path.folder(1)), amongSeries);
    Matcher season = SEASON_FOLDER.matcher(parent);
    boolean inSeason = season.matches();
    boolean seasonAlone = inSeason && season.group("series") == null;
    String series =
        seasonAlone
            ? ReleaseNames.ofFile(path.folder(2))
            : inSeason ? season.group("series") : parent;
    Integer number =
        inSeason && season.group("season") != null ? Integer.valueOf(season.group("season")) : null;
    // "Open Season 2" is a film, so a season in the file's name counts only with an episode number.
    Optional<Episodes.InSeries> coded =
        Episodes.in(
                NO_SERIES + " " + CODE.matcher(name).replaceFirst(EpisodePaths::usualCode), false)
            .filter(
                found ->
                    found.episode().number() != null && !name.matches("\\d+x\\d+ \\(?\\d{4}\\)?"));
    return coded
        .map(found -> withSeries(found, series))
        .or(
            () ->
                numberFirst(name, inSeason || amongSeries, number)
                    .map(ref -> new Episodes.InSeries(series, ref)))
        .or(() -> numberBehind(name, number).map(found -> withSeries(found, series)))
        .or(() -> Episodes.in(parent, false).filter(found -> found.episode().number() != null))
        .or(
            () ->
                Optional.of(new Episodes.InSeries(series, new EpisodeRef(number, null, name)))
                    .filter(any -> seasonAlone && number != null));
  }

  /** Rewrites "Season One", "1st Season" and, below a folder of series, "1" as "Season 1". */
  private static String withSeasonInDigits(String folder, boolean amongSeries) {
    Matcher words = SEASON_IN_WORDS.matcher(folder);
    String number =
        words.matches()
            ? Numerals.asDigits(
                Objects.toString(words.group(1), words.group(2)).toLowerCase(Locale.ROOT))
            : amongSeries && folder.matches("0?\\d") ? folder : "";
    return StringUtils.isNumeric(number) ? "Season " + number : folder;
  }

  private static String usualCode(MatchResult code) {
    int first = code.group(1) == null ? 3 : 1;
    return " S" + code.group(first) + "E" + code.group(first + 1);
  }

  /** Takes the series from the folder if the file names none, or if the folder adds the year. */
  private static Episodes.InSeries withSeries(Episodes.InSeries found, String folder) {
    String own = StringUtils.strip(found.series(), NO_SERIES + " -");
    boolean folderSaysMore =
        Spelling.letters(folder).matches(Pattern.quote(Spelling.letters(own)) + "\\d{4}");
    return new Episodes.InSeries(own.isEmpty() || folderSaysMore ? folder : own, found.episode());
  }

  private static Optional<EpisodeRef> numberFirst(
      String name, boolean inSeason, @Nullable Integer season) {
    Matcher parts = NUMBER_FIRST.matcher(name);
    if (!parts.matches() || (!inSeason && parts.group("word") == null)) {
      return Optional.empty();
    }
    int number = Integer.parseInt(parts.group("number"));
    // In the folder of season 4, the file 409 is episode 9.
    boolean startsWithSeason = season != null && season > 0 && number / 100 == season;
    return Optional.of(
        new EpisodeRef(
            season,
            startsWithSeason ? number % 100 : number,
            Objects.toString(parts.group("name"), "")));
  }

  private static Optional<Episodes.InSeries> numberBehind(String name, @Nullable Integer season) {
    return Optional.of(NUMBER_BEHIND.matcher(name))
        .filter(Matcher::matches)
        .map(
            parts ->
                new Episodes.InSeries(
                    parts.group("series"),
                    new EpisodeRef(season, Integer.valueOf(parts.group("number")), "")));
  }
}
