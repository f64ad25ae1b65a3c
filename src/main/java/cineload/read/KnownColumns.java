package cineload.read;

import cineload.read.choice.ReadOption;
import cineload.read.choice.ReadOptions;
import cineload.read.choice.Role;
import cineload.read.choice.Roles;
import cineload.read.source.Sources;
import cineload.read.stream.FilmLikelihood;
import cineload.read.stream.Vocabulary;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What can give a column a role besides its name and values: options, sources and the index. */
record KnownColumns(ReadOptions options, Sources sources, Optional<ColumnVote> vote)
    implements Vocabulary {
  private static final Set<ColumnName> SURE =
      Set.of(ColumnName.FILM_TITLE, ColumnName.TITLE, ColumnName.IMDB_ID, ColumnName.YEAR);
  private static final Set<ColumnName> OF_FILMS =
      Set.of(ColumnName.FILM_TITLE, ColumnName.IMDB_ID, ColumnName.YEAR);

  @Override
  public FilmLikelihood likelihood(List<String> fields) {
    // A path is no evidence of films, since configuration files have paths too.
    List<String> names =
        fields.stream().filter(name -> ColumnName.of(name) != ColumnName.PATH).toList();
    if (names.stream().anyMatch(this::isNamed)) {
      return FilmLikelihood.FILMS;
    } else if (!new Columns(names, Roles.NONE).nameFilms()) {
      return NestedFilm.roles(names).has(Role.YEAR) ? FilmLikelihood.FILMS : FilmLikelihood.NONE;
    }
    return names.stream().map(ColumnName::of).anyMatch(SURE::contains)
        ? FilmLikelihood.FILMS
        : FilmLikelihood.WEAK;
  }

  @Override
  public boolean isFilmAlone(List<String> names) {
    return likelihood(names) != FilmLikelihood.NONE
        && (names.stream().anyMatch(name -> isNamed(name) || OF_FILMS.contains(ColumnName.of(name)))
            || NestedFilm.roles(names).has(Role.YEAR));
  }

  @Override
  public boolean knows(String name) {
    return ColumnName.of(name) != ColumnName.OTHER || isNamed(name);
  }

  @Override
  public boolean isKnownTitle(String title) {
    return vote.filter(index -> index.isKnownTitle(title)).isPresent();
  }

  /** Whether the user named this column, or only a known export has titles or ids in it. */
  boolean isNamed(String name) {
    return Stream.of(ReadOption.TITLE_COLUMN, ReadOption.YEAR_COLUMN, ReadOption.ID_COLUMN)
            .anyMatch(option -> options.get(option).filter(name::equalsIgnoreCase).isPresent())
        || (sources.namesFilms(name) && ColumnName.of(name) == ColumnName.OTHER);
  }
}
