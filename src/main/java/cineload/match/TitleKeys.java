package cineload.match;

import static java.util.stream.Collectors.toSet;

import cineload.title.Spelling;
import cineload.title.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** The keys under which an index lists a work's own title. */
public final class TitleKeys {
  private static final Pattern FIRST_PART =
      Pattern.compile("(?i)(.+?)[:,]? %s\\.? (?:1|I|one)".formatted(Words.anyOf("part")));

  private TitleKeys() {}

  /** "Dune" for "Dune: Part One". People seldom name the first part as such. */
  static Optional<String> withoutFirstPart(String title) {
    Matcher parts = FIRST_PART.matcher(title);
    return endsInOne(title) && parts.matches() ? Optional.of(parts.group(1)) : Optional.empty();
  }

  /** Whether the last word is 1, I or one, as in the title of a first part. */
  static boolean endsInOne(String title) {
    return Strings.CI.endsWithAny(title, " 1", " I", " one");
  }

  public static Set<String> keys(String title) {
    String bare = Spelling.withoutArticle(title);
    Optional<String> whole = withoutFirstPart(title);
    if (whole.isPresent()) {
      return Stream.of(title, bare, whole.get()).map(Spelling::fold).collect(toSet());
    }
    return bare.length() == title.length()
        ? Set.of(Spelling.fold(title))
        : Set.copyOf(List.of(Spelling.fold(title), Spelling.fold(bare)));
  }
}
