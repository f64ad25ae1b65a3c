package cineload.title;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes the words that name a version of a film off its title. */
final class Editions {
  private static final String ANY = Words.anyOf("edition", "edition_or_title", "release");
  private static final Pattern ONLY =
      Pattern.compile("(?iu)(?:[ ,-]+(?:the )?" + ANY + "(?![\\p{L}\\d]))++");
  private static final Pattern AMONG =
      Pattern.compile(" (?:(?iu:" + ANY + ")|(?![IVX]+\\b)[A-Z]{3,})(?![\\p{L}\\d])");
  private static final Pattern YEAR = Pattern.compile("(?<=\\S )\\d{4}(?=[ ,])");

  /** After a colon, words that may belong to a title do, as in "Urban Legends: Final Cut". */
  private static final Pattern AT_END =
      Pattern.compile(
          "(?iu)(?:(?::| -|,)? (?:the )?(?:\\d+th )?%s|(?:: the| -(?: the)?|(?<!:)(?: the)?) (?<doubt>%s))+$"
              .formatted(Words.anyOf("edition"), Words.anyOf("edition_or_title")));

  private static final Pattern LAST_YEAR = Pattern.compile(" \\d{4}$");
  private static final Pattern NO_TITLE = Pattern.compile("(?i)(the|an?)?");
  private static final Set<String> LAST_WORDS =
      Stream.of("edition", "edition_or_title")
          .flatMap(key -> Words.of(key).stream())
          .map(Editions::lastWord)
          .collect(Collectors.toSet());

  private Editions() {}

  /**
   * Cuts what follows a year without brackets, if it is all about the version. In a file's name,
   * one such word or one in capitals is enough.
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

  /**
   * The title without a version at its end or before its year. If the words may belong to the
   * title, the title with them follows.
   */
  static List<String> names(String title) {
    String name = LAST_YEAR.matcher(title).replaceFirst("");
    if (!LAST_WORDS.contains(lastWord(name))) {
      return List.of(title);
    }
    Matcher edition = AT_END.matcher(name);
    if (!edition.find() || NO_TITLE.matcher(name.substring(0, edition.start())).matches()) {
      return List.of(title);
    }
    String bare = name.substring(0, edition.start()) + title.substring(name.length());
    return edition.group("doubt") == null ? List.of(bare) : List.of(bare, name);
  }

  private static String lastWord(String text) {
    return text.substring(text.lastIndexOf(' ') + 1).toLowerCase(Locale.ROOT);
  }
}
