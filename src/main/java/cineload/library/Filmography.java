package cineload.library;

import static java.util.stream.Collectors.toSet;

import cineload.film.Film;
import cineload.film.Kind;
import cineload.provider.index.IndexFile;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * A person's films.
 *
 * @param suggestions their best-known films that the user has not seen, from the title index
 */
public record Filmography(Catalogue.Found seen, Catalogue.Found unseen, List<Film> suggestions) {
  private static final int MOST_SUGGESTIONS = 12;
  private static final int MOST_COMPARED = 200;

  public static Filmography of(String name, Catalogue catalogue, Optional<IndexFile> index) {
    FilmQuery theirs = FilmQuery.ALL.and(Filter.PERSON, name);
    CompletableFuture<Catalogue.Found> unseen =
        CompletableFuture.supplyAsync(() -> catalogue.find(theirs.and(Filter.SEEN, "no")));
    Catalogue.Found seen = catalogue.find(theirs.and(Filter.SEEN, "yes").and(Filter.SORT, "mine"));
    // Of several people with one name, the one whose films are in the library is meant.
    List<Film> works =
        index.stream()
            .flatMap(titles -> titles.worksOfNamesakes(name).stream())
            .map(Filmography::bestKnown)
            .max(
                Comparator.<List<Film>>comparingInt(films -> inLibrary(films, catalogue).size())
                    .thenComparingInt(List::size))
            .orElse(List.of());
    Set<String> seenIds =
        inLibrary(works, catalogue).stream()
            .filter(MyFilm::seen)
            .map(mine -> mine.film().imdbId())
            .collect(toSet());
    return new Filmography(
        seen,
        unseen.join(),
        works.stream()
            .filter(film -> !seenIds.contains(film.imdbId()))
            .limit(MOST_SUGGESTIONS)
            .toList());
  }

  private static List<Film> bestKnown(List<Film> films) {
    return films.stream()
        .filter(film -> !film.is(Kind.GAME))
        .sorted(Comparator.comparingInt(Film::votes).reversed())
        .limit(MOST_COMPARED)
        .toList();
  }

  private static List<MyFilm> inLibrary(List<Film> films, Catalogue catalogue) {
    return catalogue.withIds(films.stream().map(Film::imdbId).toList());
  }
}
