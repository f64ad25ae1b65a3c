package cineload.match;

import static java.util.Objects.requireNonNullElse;

import cineload.film.Film;
import cineload.film.Kind;
import cineload.title.Spelling;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/**
 * A work that a row may mean, from the index or from OMDb.
 *
 * @param longRunning true for a series that is not a miniseries
 * @param translations the folded translated titles by which it was found
 */
public record Work(Film film, boolean longRunning, Set<String> translations) {
  /** OMDb has no type for miniseries, so they are recognised by their seasons or years. */
  public static Work of(Film film) {
    boolean longRunning =
        film.is(Kind.SERIES)
            && (film.totalSeasons() != null
                ? film.totalSeasons() > 1
                : !Objects.equals(film.endYear(), film.year()));
    return new Work(film, longRunning, Set.of());
  }

  public Work with(Film fuller) {
    return new Work(fuller, longRunning, translations);
  }

  String originalTitle() {
    return requireNonNullElse(film.originalName(), film.title());
  }

  /** Whether the title is this work's main, original or translated title, in full. */
  boolean isCalled(String title) {
    String key = Spelling.fold(title);
    return translations.contains(key)
        || key.equals(Spelling.fold(film.title()))
        || key.equals(Spelling.fold(originalTitle()));
  }

  String describe() {
    return film.candidate().label() + (isSeries() ? ", a series" : "") + " with " + votes();
  }

  String votes() {
    return withCommas(film.votes()) + " votes";
  }

  /** Adds thousands separators. This runs for most rows, and String.format is too slow. */
  private static String withCommas(int number) {
    return number < 1000
        ? Integer.toString(number)
        : withCommas(number / 1000)
            + ","
            + StringUtils.leftPad(Integer.toString(number % 1000), 3, '0');
  }

  boolean isSeries() {
    return film.is(Kind.SERIES);
  }
}
