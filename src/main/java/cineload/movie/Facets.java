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
 * The table movie_facet: a narrow row for each film, with its lists split and the words that find
 * it.
 */
public record Facets(Database database) {

  /** Marks a word that is a whole title, or a director's whole name. */
  public static final String WHOLE = "=";

  private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

  /** Writes the rows of films that are stored just as they are given. */
  void put(Collection<Film> films) {
    write(rows(films));
  }

  /** Works their rows out on another thread, and gives what writes them. */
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
      // These are made alike, so that "Rocky II" has the word "2".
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
        Json.write(Credits.split(film.genre())),
        Json.write(Credits.split(film.country())),
        Json.write(Credits.split(film.language())),
        Json.write(directors),
        Json.write(writers),
        Json.write(actors),
        " " + String.join(" ", words) + " ");
  }

  /**
   * The same for titles that differ only in an article, in punctuation or in how they write
   * numbers.
   */
  public static String titleKey(String title) {
    return String.join("", Spelling.words(Spelling.withoutArticle(title)));
  }

  /** "Spider-Man" is "spider", "man" and "spiderman", and "Robert De Niro" is "deniro" too. */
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
