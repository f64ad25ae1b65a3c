package cineload.title;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Splits text such as "Show: Season 2: Name" into the series and the episode. */
final class Episodes {
  private static final String SEASON = Words.anyOf("season");
  private static final String EPISODE = Words.anyOf("episode");

  private static final Pattern CERTAIN =
      Pattern.compile(
          "(?iu)^(?<series>.+?)(?:"
              + "(?: ?:| -|,|(?= %1$s ?\\d+,? %3$s ?\\d)) (?<worded>%1$s ?\\d+\\b|\\d+[.ªº] %1$s(?!\\p{L})|%2$s(?= ?:|$))"
                  .formatted(SEASON, Words.anyOf("whole_series"), EPISODE)
              + "|(?: -)? (?<code>S\\d\\d(?: ?E\\d{1,3})?|S\\d"
              + " ?E\\d{1,3}|\\d{1,2}x\\d{2,3})(?:-?E\\d+)*\\b)");

  /**
   * Forms such as "Show: Part 2: Name". Film titles look the same, so this applies only in a
   * viewing history or if the text ends in an episode number.
   */
  private static final Pattern LIKELY =
      Pattern.compile(
          "(?iU)^(?<series>.+?) ?: (?=\\1(?: (?<season>\\d{1,3}))? ?: "
              + "|(?:%1$s (?![IVX]+ ?:)[\\w-]+|\\d+\\. %1$s) ?: "
                  .formatted(Words.anyOf("season", "part", "episode"))
              + "|(?:%1$s ?\\d+|\\d+\\. %1$s)$)".formatted(EPISODE));

  private static final Pattern NUMBER_LAST =
      Pattern.compile("(?iu) ?\\(%s (\\d{1,4})\\)$".formatted(EPISODE));
  private static final Pattern NUMBER_FIRST =
      Pattern.compile(
          "(?iu)^(?:%1$s ?(\\d{1,4})\\b|(\\d{1,4})\\. %1$s(?!\\p{L}))[ :.-]*".formatted(EPISODE));
  private static final Pattern NUMBERED_IN_PART =
      Pattern.compile(
          "(?iu)%s (\\d{1,2}) ?: %s (\\d{1,4})".formatted(Words.anyOf("part"), EPISODE));
  private static final Pattern DIGITS = Pattern.compile("\\d{1,4}");

  /** A series' title as written, and which of its episodes is meant. */
  record InSeries(String series, EpisodeRef episode) {}

  private Episodes() {}

  static Optional<InSeries> in(String title, boolean viewingHistory) {
    if (!StringUtils.containsAny(title, ":0123456789")) {
      return Optional.empty();
    }
    Matcher certain = CERTAIN.matcher(title);
    if (certain.find()) {
      List<Integer> numbers =
          numbers(requireNonNullElse(certain.group("code"), certain.group("worded")));
      // A limited series has one season.
      return named(
          certain.group("series"),
          numbers.isEmpty() ? 1 : numbers.get(0),
          numbers.size() > 1 ? numbers.get(1) : null,
          title.substring(certain.end()));
    }
    boolean numbered = title.contains(": ") && NUMBER_LAST.matcher(title).find();
    Matcher likely = LIKELY.matcher(title);
    if ((viewingHistory || numbered) && likely.find()) {
      Matcher inPart = NUMBERED_IN_PART.matcher(title.substring(likely.end()));
      if (inPart.matches()) {
        return named(
            likely.group("series"),
            Integer.valueOf(inPart.group(1)),
            Integer.valueOf(inPart.group(2)),
            "");
      }
      String season = likely.group("season");
      return named(
          likely.group("series"),
          season == null ? null : Integer.valueOf(season),
          null,
          title.substring(season == null ? likely.end() : likely.end("season")));
    }
    return numbered
        ? named(
            StringUtils.substringBefore(title, ": "),
            null,
            null,
            StringUtils.substringAfter(title, ": "))
        : Optional.empty();
  }

  private static Optional<InSeries> named(
      String series, @Nullable Integer season, @Nullable Integer coded, String rest) {
    String name = StringUtils.stripStart(rest, " :,.-");
    Integer number = coded;
    for (Pattern pattern : List.of(NUMBER_LAST, NUMBER_FIRST)) {
      Matcher written = pattern.matcher(name);
      if (written.find()) {
        number = requireNonNullElse(number, numbers(written.group()).get(0));
        name = written.replaceFirst("");
      }
    }
    return Optional.of(new InSeries(series, new EpisodeRef(season, number, name)));
  }

  private static List<Integer> numbers(String text) {
    return DIGITS.matcher(text).results().map(digits -> Integer.valueOf(digits.group())).toList();
  }
}
