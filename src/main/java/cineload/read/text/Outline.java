package cineload.read.text;

import cineload.film.ImdbId;
import cineload.title.Decades;
import cineload.title.Spelling;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Tells the films in a nested list from the groups above them and the notes below them. */
final class Outline {
  private Outline() {}

  /** Whether a line is a note on the film above, as an undated line below a dated film is. */
  static boolean isNote(String line, String film) {
    if (film.isEmpty() || areRelated(line, film)) {
      return false;
    }
    if (isLowerCase(line) && !isLowerCase(film)) {
      return true;
    }
    return !TypedLine.isDated(line)
        && ImdbId.find(line).isEmpty()
        && (TypedLine.isDated(film)
            || TypedLine.isSentence(line)
            || line.matches("https?:.*|[^:]+: [^\\p{Lu}].*|[\\d.,]+/\\d+"));
  }

  /** Whether an item only gathers the films below it, as a genre or a decade does. */
  static boolean isGroup(String item, List<String> nested) {
    return Decades.is(item)
        || (!TypedLine.isDated(item)
            && ImdbId.find(item).isEmpty()
            && nested.stream().noneMatch(line -> areRelated(line, item))
            && nested.stream()
                .anyMatch(
                    line ->
                        TypedLine.isDated(line) && !line.contains("http") && !isLowerCase(line)));
  }

  private static boolean isLowerCase(String line) {
    return !line.startsWith("http") && !line.matches("tt\\d+") && line.matches("\\p{Ll}.*");
  }

  /** Whether both titles start alike, as those of a film and its sequel do. */
  private static boolean areRelated(String line, String film) {
    String start = StringUtils.left(key(film), 5);
    return !start.isEmpty() && key(line).startsWith(start) && !TypedLine.isSentence(line);
  }

  private static String key(String line) {
    return Spelling.letters(
        Spelling.withoutArticle(
            StringUtils.substringBefore(StringUtils.stripStart(line, "*_[~"), '(')));
  }
}
