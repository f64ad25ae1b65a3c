package cineload.movie;

import cineload.db.Database;
import cineload.db.Json;
import cineload.db.Sql;
import cineload.film.Credits;
import cineload.film.Film;
import cineload.title.Spelling;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The table movie_facet, for filtering and searching. Each film has a small row with its genres,
 * people and other lists as JSON, and with its search words.
 */
public record Facets(Database database) {

  /** Marks a word that is a whole title, or a director's whole name. */
  public static final String WHOLE = "=";

  private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

  /** Writes the facet rows. The given films must equal what the table movie holds. */
  void put(Collection<Film> films) {
    write(rows(films));
  }

  /** Computes the facet rows on another thread, and returns a task that writes them. */
  public Runnable prepare(Collection<Film> films) {
    CompletableFuture<List<@Nullable Object[]>> rows =
        CompletableFuture.supplyAsync(() -> rows(films));
    return () -> write(rows.join());
  }

  private static List<@Nullable Object[]> rows(Collection<Film> films) {
    return films.stream().<@Nullable Object[]>map(Facets::row).toList();
  }

  private void write(List<@Nullable Object[]> rows) {
    database.updateEach(
        """
        REPLACE INTO movie_facet (ImdbId, SortName, Type, Year, RunTime, ImdbRating, ImdbVotes,
          genres, countries, languages, directors, writers, actors, words)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        """,
        rows);
  }

  private static @Nullable Object[] row(Film film) {
    List<String> directors = Credits.split(film.director());
    List<String> writers = Credits.split(film.writer());
    List<String> actors = Credits.split(film.cast());
    List<String> titles =
        Stream.of(film.title(), film.originalName(), film.localName())
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    // The title in one word comes first, so that "starwars" finds it.
    Set<String> words = new LinkedHashSet<>(List.of(Spelling.letters(film.title())));
    for (String title : titles) {
      // These words are normalised, so that "Rocky II" has the word "2".
      List<String> alike = Spelling.words(Spelling.withoutArticle(title));
      words.addAll(alike);
      words.add(WHOLE + String.join("", alike));
      words.add(WHOLE + Spelling.letters(title));
    }
    directors.forEach(name -> words.add(WHOLE + Spelling.letters(name)));
    Stream.of(titles, directors, writers, actors)
        .flatMap(List::stream)
        .forEach(name -> addWords(name, words));
    return Sql.row(
        film.imdbId(),
        MovieParameters.sortName(film.title()),
        StringUtils.left(film.type(), 32),
        film.year(),
        film.runTime(),
        film.imdbRating(),
        film.imdbVotes(),
        Json.names(Credits.split(film.genre())),
        Json.names(Credits.split(film.country())),
        Json.names(Credits.split(film.language())),
        Json.names(directors),
        Json.names(writers),
        Json.names(actors),
        " " + String.join(" ", words) + " ");
  }

  /** A key that is equal for titles that differ only in an article, punctuation or numerals. */
  public static String titleKey(String title) {
    return String.join("", Spelling.words(Spelling.withoutArticle(title)));
  }

  /**
   * Adds search words: "spider", "man" and "spiderman" for "Spider-Man", and also "deniro" for
   * "Robert De Niro".
   */
  private static void addWords(String name, Set<String> words) {
    String plain = Spelling.plain(name);
    boolean punctuated = !StringUtils.isAlphanumericSpace(plain);
    String[] parts = StringUtils.split(plain);
    if (parts.length > 2) {
      words.add(Spelling.letters(parts[parts.length - 2] + parts[parts.length - 1]));
    }
    for (String word : parts) {
      words.add(punctuated ? Spelling.letters(word) : word);
      if (punctuated) {
        GAP.splitAsStream(word).filter(part -> part.length() > 1).forEach(words::add);
      }
    }
  }
}
