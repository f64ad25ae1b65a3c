package cineload.title;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the series in the name of an episode or a season. */
final class Episodes {
  private static final Pattern CERTAIN =
      Pattern.compile(
          "(?iu)^(.+?)(?:"
              + "(?: ?:| -|,) (?:%1$s ?\\d+\\b|\\d+[.ªº] %1$s(?!\\p{L})|%2$s(?: ?:|$))"
                  .formatted(Words.anyOf("season"), Words.anyOf("whole_series"))
              + "|(?: -)? (?:S\\d\\d(?:E\\d{1,3})?|S\\dE\\d{1,3}|\\d{1,2}x\\d\\d)\\b"
              + "|: .*\\(%s \\d+\\)$)".formatted(Words.anyOf("episode")));

  /** Films are named like this too, so it holds only in a viewing history. */
  private static final Pattern LIKELY =
      Pattern.compile(
          "(?iU)^(.+?) ?: (?:\\1(?: \\d+)? ?: "
              + "|(?:%1$s (?![IVX]+ ?:)[\\w-]+|\\d+\\. %1$s) ?: "
                  .formatted(Words.anyOf("season", "part", "episode"))
              + "|(?:%1$s ?\\d+|\\d+\\. %1$s)$)".formatted(Words.anyOf("episode")));

  private Episodes() {}

  static Optional<String> series(String title, boolean viewingHistory) {
    Matcher match = CERTAIN.matcher(title);
    if (match.find()) {
      return Optional.of(match.group(1));
    }
    match = LIKELY.matcher(title);
    return viewingHistory && match.find() ? Optional.of(match.group(1)) : Optional.empty();
  }
}
