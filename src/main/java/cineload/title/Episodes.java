package cineload.title;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the series in the name of an episode or a season. */
final class Episodes {
  private static final String SEASON =
      "season|series|staffel|saison|temporada|stagione|seizoen|sezon|säsong|sæson|sesong|kausi|シーズン";
  private static final String WHOLE_SERIES =
      "limited series|miniseries|mini-?s[eé]rie|serie limitada|série limitée";
  private static final String PART =
      "part|parte|partie|teil|deel|volume|volumen|book|buch|chapter|collection|episode|folge";

  private static final Pattern CERTAIN =
      Pattern.compile(
          ("(?iu)^(.+?)(?:(?::| -|,) (?:(?:%1$s) ?\\d+\\b|\\d+\\. (?:%1$s)\\b|(?:%2$s)(?::|$))|(?:"
                  + " -)? (?:S\\d\\d(?:E\\d{1,3})?|S\\dE\\d{1,3}|\\d{1,2}x\\d\\d)\\b|: .*\\(episode"
                  + " \\d+\\)$)")
              .formatted(SEASON, WHOLE_SERIES));

  /** Films are named like this too, so it holds only in a viewing history. */
  private static final Pattern LIKELY =
      Pattern.compile(
          "(?iu)^(.+?): (?:(?:%s|%s) (?![IVX]+:)\\w+: |\\1(?: \\d+)?: |(?:episode|folge) \\d+$)"
              .formatted(SEASON, PART));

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
