package cineload.read;

import cineload.title.Spelling;
import cineload.title.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** What a column holds, judging by its name. The title constants are in order of preference. */
enum ColumnName {
  FILM_TITLE,
  TITLE,
  NAME,
  /** A title in some language, such as "Tytuł polski". */
  LOCAL_TITLE,
  ORIGINAL_TITLE,
  SERIES_TITLE,
  /** The path of a video file. */
  PATH,
  YEAR,
  RELEASE_DATE,
  /** Holds ids, perhaps as bare numbers. */
  IMDB_ID,
  /** May hold ids or links to IMDb, or anything else. */
  LINK,
  TYPE,
  EPISODE,
  /** Holds TMDb ids, which cannot be looked up. */
  TMDB_ID,
  PROBLEM,
  /** Marks a misses file. */
  CORRECTION,
  OTHER;

  /** Prefixes of JSON objects that wrap a film: "movie.name" is a title, "director.name" not. */
  private static final Pattern WRAPPERS =
      Pattern.compile("(?i)^((movie|film|show|series|item|media|external_?ids)\\.)+");

  private static final Pattern REMARK = Pattern.compile("[(\\[].*");

  /** Words in a column's name which say that its years are not those of release. */
  private static final Pattern NOT_RELEASE =
      Pattern.compile("(?<![a-z])" + Spelling.plain(Words.anyOf("not_release", "occasion")));

  private static final Map<String, ColumnName> BY_NAME = new HashMap<>();
  private static final Set<String> CATEGORIES = Set.copyOf(names("column.category"));

  private static final Set<String> DIRECTORS = Set.copyOf(names("column.director"));
  private static final Set<String> OF_EPISODE = Set.copyOf(names("column.of_episode"));
  private static final Pattern SEASON = Pattern.compile("(?iu)" + Words.anyOf("season"));
  private static final Pattern OTHER_FILMS =
      Pattern.compile("(?iu)" + Words.anyOf("link.other", "column.other_films"));

  static {
    for (ColumnName role : EnumSet.complementOf(EnumSet.of(LOCAL_TITLE, ORIGINAL_TITLE, OTHER))) {
      names("column." + role.name().toLowerCase(Locale.ROOT))
          .forEach(name -> BY_NAME.put(name, role));
    }
    List<String> titles = new ArrayList<>(names("column.title"));
    titles.addAll(names("column.name"));
    titles.addAll(names("column.film_title"));
    for (String language : names("language")) {
      for (String title : titles) {
        BY_NAME.putIfAbsent(language + title, LOCAL_TITLE);
        BY_NAME.putIfAbsent(title + language, LOCAL_TITLE);
      }
    }
    for (String original : names("original")) {
      for (String title : titles) {
        BY_NAME.put(original + title, ORIGINAL_TITLE);
        BY_NAME.put(title + original, ORIGINAL_TITLE);
      }
    }
  }

  private static List<String> names(String key) {
    return Words.of(key).stream().map(Spelling::letters).toList();
  }

  static ColumnName of(String column) {
    if (column.length() > 100) {
      return OTHER;
    }
    String whole = WRAPPERS.matcher(column).replaceFirst("");
    String name = REMARK.matcher(whole).replaceFirst("");
    if (!name.equals(whole) && BY_NAME.get(Spelling.letters(whole)) == ORIGINAL_TITLE) {
      return ORIGINAL_TITLE;
    }
    ColumnName role = BY_NAME.getOrDefault(Spelling.letters(name), OTHER);
    return (role == YEAR || role == RELEASE_DATE) && deniesRelease(whole.substring(name.length()))
        ? OTHER
        : role;
  }

  static boolean deniesRelease(String words) {
    return NOT_RELEASE.matcher(Spelling.plain(words)).find();
  }

  /** Whether this is a category column, which sometimes says that a row is a book or the like. */
  static boolean isCategory(String column) {
    return column.length() < 20 && CATEGORIES.contains(Spelling.letters(column));
  }

  static boolean isDirector(String column) {
    return column.length() < 30
        && DIRECTORS.contains(
            Spelling.letters(WRAPPERS.matcher(column).replaceFirst("").replace(".name", "")));
  }

  static boolean isOfEpisode(String column) {
    return column.length() < 30 && OF_EPISODE.contains(Spelling.letters(column));
  }

  static boolean isSeason(String column) {
    return SEASON.matcher(column).find();
  }

  /** Whether a column's name says that its links lead to other films than the row's. */
  static boolean isOfOtherFilms(String column) {
    return OTHER_FILMS.matcher(column).find();
  }

  boolean isTitle() {
    return compareTo(PATH) <= 0;
  }
}
