package cineload.title;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Removes words such as "Director's Cut", which name a version of a film, from its title. */
final class Editions {
  private static final String ANY = Words.anyOf("edition", "edition_or_title", "release");
  private static final Pattern ONLY =
      Pattern.compile("(?iu)(?:[ ,-]+(?:the )?" + ANY + "(?![\\p{L}\\d]))++");
  private static final Pattern AMONG =
      Pattern.compile(" (?:(?iu:" + ANY + ")|(?![IVX]+\\b)[A-Z]{3,})(?![\\p{L}\\d])");
  private static final Pattern YEAR = Pattern.compile("\\d{4}(?<=\\S \\d{4})(?=[ ,])");

  private static final Pattern SURE_AT_END = atEnd(Words.anyOf("edition"));
  private static final Pattern AT_END = atEnd(Words.anyOf("edition", "edition_or_title"));

  /** Release tags such as "SE" or "FRENCH", in capitals at the end of a mixed-case name. */
  private static final Pattern TAGS_AT_END =
      Pattern.compile("(?<=\\p{Ll}|\\p{Ll} \\d)(?: (?=[A-Z\\d]+(?: |$))(?iu:" + ANY + "))+$");

  private static final Pattern LAST_YEAR = Pattern.compile(" \\d{4}$");
  private static final Pattern NO_TITLE = Pattern.compile("(?i)(the|an?|.* (and|&))?");
  private static final Set<String> LAST_WORDS =
      Stream.of("edition", "edition_or_title")
          .flatMap(key -> Words.of(key).stream())
          .map(Editions::lastWord)
          .collect(Collectors.toSet());

  private Editions() {}

  /**
   * Removes the words after a bare year if they all name a version. In a file's name, a single
   * version word or a word in capitals is enough.
   */
  static String withoutWordsAfterYear(String title, boolean fileName) {
    String kept = title;
    for (Matcher year = YEAR.matcher(title); year.find(); ) {
      String rest = title.substring(year.end());
      if (Years.isPlausible(Integer.parseInt(year.group()))
          && (ONLY.matcher(rest).matches() || (fileName && AMONG.matcher(rest).find()))) {
        kept = title.substring(0, year.end());
      }
    }
    return kept;
  }

  /** A file's name without the words at its end, or before its year, that only name a version. */
  static String strippedFileName(String title) {
    String name = title.replaceFirst(" (\\d{4}|\\(\\d{4}\\))$", "");
    String untagged = TAGS_AT_END.matcher(name).replaceFirst("");
    return without(SURE_AT_END, untagged).orElse(untagged) + title.substring(name.length());
  }

  /**
   * The title without its last words, if they name a version. This is only an alternative to try,
   * because the words may belong to the title, as in "Urban Legends: Final Cut".
   */
  static Optional<String> plainTitle(String title) {
    return without(AT_END, LAST_YEAR.matcher(title).replaceFirst(""));
  }

  private static Optional<String> without(Pattern edition, String title) {
    return Optional.of(title)
        .filter(whole -> LAST_WORDS.contains(lastWord(whole)))
        .map(whole -> edition.matcher(whole).replaceFirst(""))
        .filter(rest -> !rest.equals(title) && !NO_TITLE.matcher(rest).matches());
  }

  private static Pattern atEnd(String words) {
    return Pattern.compile("(?iu)(?:(?::| -|,)? (?:the )?(?:\\d+th )?" + words + ")+$");
  }

  private static String lastWord(String text) {
    return text.substring(text.lastIndexOf(' ') + 1).toLowerCase(Locale.ROOT);
  }
}
