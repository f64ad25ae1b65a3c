package cineload.match;

import cineload.film.Film;
import cineload.title.Spelling;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a work's title compares with a reading's, closest first. */
enum Likeness {
  WITH_BRACKETS("title with the words in brackets"),
  SAME("title"),
  OTHER_TITLE("other title"),
  ARTICLE("title but for its article"),
  SHORTENED("the main part of the title"),
  DIFFERENT("");

  /** Reviews and podcasts are listed as "Film (Year)"; the film itself never is. */
  private static final Pattern ABOUT_A_FILM = Pattern.compile("\\((19|20)\\d\\d\\)");

  private static final Pattern SUBTITLE = Pattern.compile(":| - |,? or[ ,:]| \\(");

  /** What ends the name of a franchise or an author in front of the title proper. */
  private static final Pattern LEAD = Pattern.compile(": |(?<=\\S \\S{1,20})'s ");

  private final String words;

  Likeness(String words) {
    this.words = words;
  }

  String words() {
    return words;
  }

  static Likeness of(Reading reading, String title) {
    if (title.equals(Film.DUPLICATE) || ABOUT_A_FILM.matcher(title).find()) {
      return DIFFERENT;
    }
    if (title.equalsIgnoreCase(reading.title())) {
      return SAME;
    }
    String folded = Spelling.fold(title);
    String wanted = Spelling.fold(reading.title());
    if (folded.equals(wanted)) {
      return SAME;
    }
    String bare = Spelling.fold(Spelling.withoutArticle(title));
    for (String other : reading.otherTitles()) {
      // Brackets hold another title, or the end of this one.
      if (folded.equals(Spelling.fold(reading.title() + " " + other))) {
        return WITH_BRACKETS;
      }
      if (reading.year() != null && folded.equals(Spelling.fold(other))) {
        return OTHER_TITLE;
      }
    }
    if (bare.equals(wanted)
        || folded.equals(Spelling.fold(Spelling.withoutArticle(reading.title())))) {
      return ARTICLE;
    }
    Matcher subtitle = SUBTITLE.matcher(title);
    while (subtitle.find()) {
      if (Spelling.fold(title.substring(0, subtitle.start())).equals(wanted)) {
        return SHORTENED;
      }
    }
    Matcher lead = LEAD.matcher(title);
    while (lead.find()) {
      if (Spelling.fold(title.substring(lead.end())).equals(wanted)) {
        return SHORTENED;
      }
    }
    return DIFFERENT;
  }
}
