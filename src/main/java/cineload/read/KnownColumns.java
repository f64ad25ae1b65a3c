package cineload.read;

import cineload.read.stream.Claim;
import cineload.read.stream.Vocabulary;
import java.util.List;
import java.util.Set;

/** The names of columns that have a role, with those that the user chose. */
record KnownColumns(ColumnChoice choice) implements Vocabulary {
  private static final Set<Role> SURE =
      Set.of(Role.FILM_TITLE, Role.TITLE, Role.IMDB_ID, Role.YEAR);

  private static final Set<Role> OF_FILMS = Set.of(Role.FILM_TITLE, Role.IMDB_ID, Role.YEAR);

  @Override
  public Claim claim(List<String> names) {
    if (!new Columns(names, choice).nameFilms()) {
      return Claim.NONE;
    }
    return names.stream().anyMatch(name -> SURE.contains(Role.of(name)) || isChosen(name))
        ? Claim.FILMS
        : Claim.WEAK;
  }

  @Override
  public boolean isFilmAlone(List<String> names) {
    return claim(names) != Claim.NONE
        && names.stream().anyMatch(name -> isChosen(name) || OF_FILMS.contains(Role.of(name)));
  }

  @Override
  public boolean knows(String name) {
    return Role.of(name) != Role.OTHER || isChosen(name);
  }

  private boolean isChosen(String name) {
    return choice.named().stream().anyMatch(name::equalsIgnoreCase);
  }
}
