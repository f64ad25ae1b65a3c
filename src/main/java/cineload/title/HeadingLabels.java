package cineload.title;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises the headings that divide a list into sections: years, decades and genres. */
public final class HeadingLabels {
  private static final int LONGEST = 50;
  private static final Set<String> GENRES = Words.letters("genre");
  private static final Pattern FILLED =
      Pattern.compile("(?iu)(?:%1$s )*(.+?)(?: %1$s)*".formatted(Words.anyOf("heading.filler")));
  private static final Pattern YEAR =
      Pattern.compile("(\\d{4}) ?%s?".formatted(Words.anyOf("year.unit")));

  private HeadingLabels() {}

  /** The year or decade of a heading that says nothing else, in the form "1953" or "1950s". */
  public static Optional<String> period(String heading) {
    Matcher filled = FILLED.matcher(heading);
    if (heading.length() > LONGEST || !filled.matches()) {
      return Optional.empty();
    }
    if (YEAR.matcher(filled.group(1)).matches()) {
      return Years.inCell(filled.group(1)).map(String::valueOf);
    }
    return Decades.is(heading) || Decades.is(filled.group(1))
        ? Decades.in(filled.group(1)).map(decade -> decade + "s")
        : Optional.empty();
  }

  public static boolean isGenre(String text) {
    return text.length() <= LONGEST && GENRES.contains(Spelling.letters(text));
  }

  public static boolean is(String text) {
    return isGenre(text) || period(text).isPresent();
  }
}
