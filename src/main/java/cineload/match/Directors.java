package cineload.match;

import cineload.film.Credits;
import cineload.film.Film;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Compares the director that a row names with a film's. */
final class Directors {
  private static final Pattern BETWEEN_NAMES =
      Pattern.compile("(?iu)[,;/|&+]| (?:and|und|et|y|e) ");
  private static final Set<String> SUFFIXES =
      Set.of("jr", "sr", "2", "3", "brothers", "bros", "sisters");
  private static final DamerauLevenshteinDistance ONE_SLIP = new DamerauLevenshteinDistance(1);

  /** Whether the row and the film name the same director. */
  enum Agreement {
    SAME,
    UNKNOWN,
    OTHER
  }

  private Directors() {}

  /**
   * A matching surname gives SAME, unless the first initials differ. In that case, or if the row's
   * name is not in Latin letters, the result is UNKNOWN.
   */
  static Agreement compare(@Nullable String written, Film film) {
    if (written == null || film.director() == null) {
      return Agreement.UNKNOWN;
    }
    List<List<String>> given =
        BETWEEN_NAMES
            .splitAsStream(written)
            .map(Directors::words)
            .filter(name -> !name.isEmpty())
            .toList();
    List<List<String>> credited =
        Credits.split(film.director()).stream()
            .map(Directors::words)
            .filter(name -> !name.isEmpty())
            .toList();
    if (given.stream().anyMatch(one -> credited.stream().anyMatch(other -> isSame(one, other)))) {
      return Agreement.SAME;
    }
    boolean comparable =
        given.stream().flatMap(List::stream).anyMatch(StringUtils::isAsciiPrintable);
    boolean similar =
        given.stream()
            .anyMatch(one -> credited.stream().anyMatch(other -> isAlike(last(one), last(other))));
    return comparable && !similar ? Agreement.OTHER : Agreement.UNKNOWN;
  }

  private static List<String> words(String name) {
    List<String> words = WordFit.significant(name);
    words.removeAll(SUFFIXES);
    // "Cameron J." becomes "J. Cameron".
    while (words.stream().anyMatch(word -> word.length() > 1) && last(words).length() == 1) {
      Collections.rotate(words, 1);
    }
    return words;
  }

  private static boolean isSame(List<String> given, List<String> credited) {
    // Chinese, Korean and Hungarian names are written in both orders.
    return letters(given).equals(letters(credited))
        || given.equals(credited.subList(0, 1))
        || IntStream.range(0, credited.size())
            .anyMatch(
                first ->
                    String.join("", credited.subList(first, credited.size()))
                        .equals(String.join("", given)))
        || (isAlike(last(given), last(credited))
            && (given.size() == 1 || given.get(0).charAt(0) == credited.get(0).charAt(0)));
  }

  private static List<Integer> letters(List<String> name) {
    return String.join("", name).chars().sorted().boxed().toList();
  }

  private static boolean isAlike(String one, String other) {
    return one.equals(other) || (one.length() > 4 && ONE_SLIP.apply(one, other) >= 0);
  }

  private static String last(List<String> name) {
    return name.get(name.size() - 1);
  }
}
