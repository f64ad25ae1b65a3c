package cineload.match;

import cineload.title.Spelling;
import cineload.title.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Makes the readings that leave out part of a title: a first part's number, or words before or
 * after the title, such as a director's name or a subtitle.
 */
final class LooseReadings {
  private static final Pattern FIRST_PART =
      Pattern.compile("(?i)(.+?)[:,]? ((?:%s )?(?:1|I|one))".formatted(Words.anyOf("part")));
  private static final Pattern BEFORE_TITLE = Pattern.compile("(.+)(?: - |: )(.+)");
  private static final Pattern AUTHORS_TITLE =
      Pattern.compile("(?!The |An? )([\\p{L}.-]+(?: [\\p{L}.-]+){1,2})'s? (.+)");
  private static final Pattern AFTER_TITLE =
      Pattern.compile(
          "(.+?)(?:(?<mark> - |: )|,? %s (?=\\p{Lu}\\S* \\p{Lu}))(?<rest>.+)"
              .formatted(Words.anyOf("credit")));

  private static final Pattern DESCRIBES =
      Pattern.compile("(?iu)" + Words.anyOf("describes") + "[ ,]");

  /** Words that mark a work about a film, such as a making-of, and not the film itself. */
  private static final Pattern OTHER_WORK =
      Pattern.compile("(?iu).*\\b%s\\b.*".formatted(Words.anyOf("about_a_film")));

  private static final Pattern LATER_PART =
      Pattern.compile(
          "(?iu)two|three|.*\\b(\\d+|[ivx]+|%s)\\b.*"
              .formatted(Words.anyOf("part", "season", "episode")));

  /** One of these sets words apart from a title. Most titles have none, and need no pattern. */
  private static final String[] MARKS =
      Stream.concat(Stream.of(" - ", ": ", "'"), Words.of("credit").stream())
          .toArray(String[]::new);

  private LooseReadings() {}

  static List<Reading> of(Reading whole) {
    String title = whole.title();
    List<Reading> loose = new ArrayList<>();
    if (!title.contains(" ") || !(TitleKeys.endsInOne(title) || hasMark(title))) {
      return loose;
    }
    Matcher first = FIRST_PART.matcher(title);
    if (TitleKeys.endsInOne(title) && first.matches()) {
      loose.add(whole.without(first.group(2), first.group(1), false));
    }
    for (Matcher before : List.of(BEFORE_TITLE.matcher(title), AUTHORS_TITLE.matcher(title))) {
      if (before.matches()
          && !LATER_PART.matcher(StringUtils.substringBefore(before.group(2), ' ')).matches()) {
        // Leading words with an article name a franchise and not a person: "The Walking Dead: The
        // Return" is not a film called "The Return".
        boolean franchise = !Spelling.withoutArticle(before.group(1)).equals(before.group(1));
        loose.add(whole.without(before.group(1), before.group(2), franchise));
      }
    }
    Matcher after = AFTER_TITLE.matcher(title);
    if (after.matches() && !LATER_PART.matcher(after.group("rest")).matches()) {
      loose.add(whole.without(after.group("rest"), after.group(1), isSubtitle(after)));
    }
    loose.removeIf(
        reading ->
            OTHER_WORK.matcher(reading.leftOut()).matches()
                || OTHER_WORK.matcher(reading.title()).matches());
    return loose;
  }

  private static boolean hasMark(String title) {
    return StringUtils.containsAny(title, MARKS);
  }

  /** Whether the words that a reading leaves out only describe its film, as "A Sea Story" does. */
  static boolean leavesOutDescription(Reading loose) {
    return DESCRIBES.matcher(loose.leftOut()).lookingAt() && !loose.cutsSubtitle();
  }

  /**
   * Whether the words after the title are a subtitle. They are not if they describe the film,
   * follow a sequel's number, or follow a dash, which usually introduces a local title.
   */
  private static boolean isSubtitle(Matcher after) {
    String words = after.group("rest");
    return ": ".equals(after.group("mark"))
        && !DESCRIBES.matcher(words).lookingAt()
        && !after.group(1).matches(".* (\\d{1,2}|[IVX]+)");
  }
}
