package cineload.match;

import cineload.film.Film;
import cineload.title.Spelling;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ObjectUtils;

/** How a work's title compares with a reading's, closest first. */
enum TitleSimilarity {
  WITH_BRACKETS("title with the words in brackets", Thresholds.WITH_BRACKETS),
  SAME("title", 1),
  ORIGINAL("original title", 1),
  OTHER_TITLE("other title", 1),
  ARTICLE("title (apart from words like \"the\")", Thresholds.OTHER_ARTICLE),
  LISTED_SHORT_FORM("a short title that IMDb lists", Thresholds.SHORTENED),
  TRANSLATION("a translated or alternative title", Thresholds.TRANSLATION),
  SHORTENED("the main part of the title", Thresholds.SHORTENED),
  DIFFERENT("", 0);

  /** Reviews and podcasts are listed as "Film (Year)"; the film itself never is. */
  private static final Pattern ABOUT_A_FILM = Pattern.compile("\\((19|20)\\d\\d\\)");

  final String words;

  /** How likely someone who means the work is to write its title this way. */
  final double chance;

  TitleSimilarity(String words, double chance) {
    this.words = words;
    this.chance = chance;
  }

  /** The closest of all the work's titles. */
  static TitleSimilarity of(Reading reading, Work work) {
    TitleSimilarity closest = of(reading, work.film().title());
    if (closest.compareTo(ORIGINAL) > 0 && !work.originalTitle().equals(work.film().title())) {
      TitleSimilarity original = of(reading, work.originalTitle());
      closest = ObjectUtils.min(closest, original == SAME ? ORIGINAL : original);
    }
    boolean translated =
        !work.translations().isEmpty()
            && reading.titles().stream()
                .map(Spelling::fold)
                .anyMatch(work.translations()::contains);
    if (translated && closest == SHORTENED && reading.isDistinctive()) {
      return LISTED_SHORT_FORM;
    }
    return translated ? ObjectUtils.min(closest, TRANSLATION) : closest;
  }

  static TitleSimilarity of(Reading reading, String title) {
    if (title.equals(Film.DUPLICATE)
        || (title.contains("(") && ABOUT_A_FILM.matcher(title).find())) {
      return DIFFERENT;
    }
    if (title.equalsIgnoreCase(reading.title())) {
      return SAME;
    }
    String folded = Spelling.fold(title);
    String wanted = reading.key();
    if (folded.equals(wanted)) {
      return SAME;
    }
    for (String other : reading.otherTitles()) {
      // Brackets hold another title, or the end of this one.
      if (folded.equals(Spelling.fold(reading.title() + " " + other))) {
        return WITH_BRACKETS;
      }
      if (reading.titles().contains(other) && folded.equals(Spelling.fold(other))) {
        return OTHER_TITLE;
      }
    }
    TitleSimilarity closest = DIFFERENT;
    for (String written : reading.titles()) {
      WordFit fit = WordFit.of(written, title);
      if (fit.isWhole() && written.equals(reading.title())) {
        return ARTICLE;
      } else if (fit.isShortForm()) {
        closest = SHORTENED;
      }
    }
    // The words may also be spaced differently.
    return Spelling.fold(Spelling.withoutArticle(title)).equals(wanted)
            || folded.equals(Spelling.fold(Spelling.withoutArticle(reading.title())))
        ? ARTICLE
        : closest;
  }
}
