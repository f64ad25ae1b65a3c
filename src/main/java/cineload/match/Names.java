package cineload.match;

import cineload.title.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names that a work's title answers to. */
public final class Names {
  private static final Pattern SUBTITLE = Pattern.compile(":| - |,? or[ ,:]| \\(");

  /** What ends the name of a franchise or an author in front of the title proper. */
  private static final Pattern LEAD = Pattern.compile(": | - |(?<=\\S \\S{1,20})'s ");

  /** The count of a saga's episode, or of a first part, which people leave out. */
  private static final Pattern COUNT =
      Pattern.compile("(?i) episode \\w+ -|[:,]? (- )?(part|vol\\.?|volume|chapter) (1|I|one)$");

  private Names() {}

  /** The folded names under which an index lists a work's own title. */
  public static Set<String> keys(String title, int votes) {
    Set<String> keys = new HashSet<>();
    keys.add(Spelling.fold(title));
    String bare = Spelling.withoutArticle(title);
    if (bare.length() < title.length()) {
      keys.add(Spelling.fold(bare));
    }
    if (votes >= Fit.WELL_KNOWN_VOTES) {
      keys.addAll(mainParts(title));
    }
    return keys;
  }

  /** The folded parts of a title that people take for the whole. */
  static List<String> mainParts(String title) {
    return Stream.of(
            SUBTITLE.matcher(title).results().map(cut -> title.substring(0, cut.start())),
            LEAD.matcher(title).results().map(cut -> title.substring(cut.end())),
            COUNT
                .matcher(title)
                .results()
                .map(cut -> title.substring(0, cut.start()) + title.substring(cut.end())))
        .flatMap(parts -> parts)
        .map(Spelling::fold)
        .toList();
  }
}
