package cineload.web;

import cineload.film.Film;
import cineload.library.Catalogue;
import cineload.library.FilmQuery;
import cineload.library.Filmography;
import cineload.library.Filter;
import cineload.problem.Problem;
import cineload.provider.index.IndexFile;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The model of a person's page.
 *
 * @param ifNoSuggestions says why there are none; empty if there are some
 */
public record PersonPage(
    String name,
    List<Figure> figures,
    List<MissingRowsNotice> gaps,
    List<Section> sections,
    List<Suggestion> suggestions,
    String ifNoSuggestions) {
  private static final int MOST_SHOWN = 48;

  /** Some of the person's films in the library. */
  public record Section(String title, List<FilmCard> films) {}

  /** A film from the title index. */
  public record Suggestion(Link film, String facts) {}

  static PersonPage of(String name, Catalogue catalogue, Optional<IndexFile> index) {
    Filmography films = Filmography.of(name, catalogue, index);
    if (name.isBlank()
        || films.seen().count() + films.unseen().count() + films.suggestions().size() == 0) {
      throw new Problem(Problem.Cause.UNKNOWN, "No film of that person is known.");
    }
    FilmQuery theirs = FilmQuery.ALL.and(Filter.PERSON, name);
    return new PersonPage(
        name,
        List.of(
            Figure.of("In my library", films.seen().count() + films.unseen().count(), theirs),
            Figure.of("Seen", films.seen().count(), theirs.and(Filter.SEEN, "yes")),
            Figure.of("Not seen", films.unseen().count(), theirs.and(Filter.SEEN, "no"))),
        MissingRowsNotice.of(catalogue.missingRows()),
        Stream.of(
                section("What I have seen", films.seen()),
                section("In my lists, not seen", films.unseen()))
            .filter(section -> !section.films.isEmpty())
            .toList(),
        films.suggestions().stream().map(PersonPage::suggestion).toList(),
        !films.suggestions().isEmpty()
            ? ""
            : index.filter(IndexFile::hasPeople).isPresent()
                ? "The title index has no well-known film of theirs that you have not seen."
                : "These come from the title index, which you can build on the Imports page.");
  }

  private static Section section(String title, Catalogue.Found found) {
    return new Section(
        title,
        found.films(MOST_SHOWN, 0).stream()
            .map(film -> FilmCard.of(film, FilmQuery.Order.MINE))
            .toList());
  }

  private static Suggestion suggestion(Film film) {
    return new Suggestion(
        new Link(film.candidate().label(), "https://www.imdb.com/title/" + film.imdbId() + "/"),
        String.format(Locale.ROOT, "★ %.1f from %,d votes", film.imdbRating(), film.votes()));
  }
}
