package cineload.read;

import static java.util.stream.Collectors.joining;

import cineload.film.ImdbId;
import cineload.problem.Problem;
import cineload.title.Decades;
import cineload.title.Years;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Which of a row's columns say what film it wants. */
final class Columns {

  /** Addresses with nothing else between them, or a list in JSON. */
  private static final Pattern ONLY_LINKS =
      Pattern.compile(
          "(?s)\\s*\\[\\s*[{\"].*|(?:[\\s,;|]*+(?:\\[[^\\]]{0,30}\\]\\()?(?:https?://|www\\.|imdb\\.)[^\\s,;|]++){1,50}[\\s,;|]*");

  private static final Pattern IMDB_LINK = Pattern.compile("imdb\\.com/(?:\\w\\w/)?title/tt\\d+");

  final List<String> names;
  final List<String> titles;
  final List<String> originalTitles;
  final List<String> years;
  final List<String> releaseDates;
  final List<String> ids;
  final List<String> links;
  final List<String> types;
  final List<String> media;
  final List<String> episodes;
  final List<String> episodeNames;
  final List<String> seriesTitles;
  final List<String> supplements;
  final List<String> directors;

  /** The columns with no role, any of which may hold a link to the row's film. */
  final List<String> others;

  final boolean series;

  Columns(List<String> names, ColumnChoice choice) {
    this.names = names;
    Role titleRole =
        names.stream().map(Role::of).filter(Role::isTitle).min(Role::compareTo).orElse(Role.TITLE);
    titles = chosenOr(choice.title(), titleRole);
    originalTitles = with(Role.ORIGINAL_TITLE);
    years = chosenOr(choice.year(), Role.YEAR);
    releaseDates = with(Role.RELEASE_DATE);
    ids = chosenOr(choice.id(), Role.IMDB_ID);
    links = with(Role.LINK);
    types = with(Role.TYPE);
    media = names.stream().filter(name -> types.contains(name) || Role.isCategory(name)).toList();
    episodes = with(Role.EPISODE);
    episodeNames =
        names.stream().filter(Role::isOfEpisode).filter(name -> !episodes.contains(name)).toList();
    seriesTitles = with(Role.SERIES_TITLE);
    supplements = with(Role.SUPPLEMENT);
    directors = names.stream().filter(Role::isDirector).toList();
    others = with(Role.OTHER).stream().filter(name -> !Role.isOfOtherFilms(name)).toList();
    series =
        !titles.isEmpty()
            && titles.stream()
                .allMatch(t -> Role.of(t) == Role.SERIES_TITLE || t.matches("(show|series)\\..*"));
  }

  private List<String> chosenOr(String chosen, Role role) {
    return ColumnChoice.find(chosen, names).map(List::of).orElseGet(() -> with(role));
  }

  private List<String> with(Role role) {
    return names.stream().filter(name -> Role.of(name) == role).toList();
  }

  boolean hasIds() {
    return !ids.isEmpty();
  }

  /** Whether these columns can name a film at all. */
  boolean nameFilms() {
    return !titles.isEmpty() || !ids.isEmpty();
  }

  boolean givesId(Row row) {
    return ImdbId.inIdCell(first(row, ids)).isPresent() || linksToFilm(row);
  }

  boolean linksToFilm(Row row) {
    return links.stream().anyMatch(link -> ImdbId.find(row.cell(link)).isPresent());
  }

  /**
   * The one film that the row's cells of links lead to. A link in a sentence may be to any film.
   */
  Optional<String> linkedFilm(Row row) {
    Set<String> films = new HashSet<>();
    for (String column : others) {
      String cell = row.cell(column);
      if (cell.contains("imdb.com/") && ONLY_LINKS.matcher(cell).matches()) {
        IMDB_LINK
            .matcher(cell)
            .results()
            .forEach(link -> ImdbId.find(link.group()).ifPresent(films::add));
      }
    }
    return films.size() == 1 ? films.stream().findAny() : Optional.empty();
  }

  /** Refuses a row in which two columns with equal claim give different titles or years. */
  void checkUnambiguous(Row row) {
    checkAgree(row, titles, "title", ColumnChoice.ADVICE);
    checkAgree(
        row, years, "year", "Name one with --year-column (for watch: CINELOAD_YEAR_COLUMN).");
  }

  private void checkAgree(Row row, List<String> columns, String what, String advice) {
    if (columns.size() > 1
        && columns.stream().map(row::cell).filter(cell -> !cell.isBlank()).distinct().count() > 1) {
      throw Problem.badLine(
          row.line(),
          "more than one column could hold the %s: %s. Columns seen: %s. %s"
              .formatted(what, String.join(", ", columns), String.join(", ", names), advice));
    }
  }

  Optional<Integer> year(Row row) {
    String released = first(row, releaseDates);
    return exactYear(first(row, years))
        .or(() -> exactYear(released))
        .or(() -> Years.ofDayNumber(released));
  }

  static Optional<Integer> exactYear(String cell) {
    String kept = Years.withoutExcluded(cell);
    return Years.inCell(kept).filter(year -> year % 10 != 0 || !Decades.occurIn(kept));
  }

  /** The columns in use, in words. */
  String describe() {
    return Stream.of(
            Map.entry("title", titles),
            Map.entry("original title", originalTitles),
            Map.entry("year", years.isEmpty() ? releaseDates : years),
            Map.entry("IMDb id", ids),
            Map.entry("IMDb link, if any", links),
            Map.entry("type", types))
        .filter(use -> !use.getValue().isEmpty())
        .map(use -> use.getKey() + " = " + String.join(" or ", use.getValue()))
        .collect(joining("; "));
  }

  static String first(Row row, List<String> columns) {
    for (String column : columns) {
      String cell = row.cell(column).strip();
      if (!cell.isEmpty() && !cell.equals("\\N")) {
        return cell;
      }
    }
    return "";
  }
}
