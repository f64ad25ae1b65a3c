package cineload.read;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import cineload.film.ImdbId;
import cineload.problem.Problem;
import cineload.read.choice.ReadOptions;
import cineload.read.choice.Role;
import cineload.read.choice.Roles;
import cineload.title.Addresses;
import cineload.title.Decades;
import cineload.title.Years;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The columns of a row that identify its film, grouped by role. */
final class Columns {

  /** Matches a cell that holds nothing but web addresses, or a JSON array. */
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
  final List<String> seasons;
  final List<String> tmdbIds;
  final List<String> directors;

  /** The columns with no role, any of which may hold a link to the row's film. */
  final List<String> others;

  final boolean series;

  /** Whether a row with a series title counts as an episode, whatever its other cells say. */
  final boolean seriesComesFirst;

  private final Roles roles;

  Columns(List<String> names, Roles roles) {
    this.names = names;
    this.roles = roles;
    ColumnName best =
        names.stream()
            .map(ColumnName::of)
            .filter(ColumnName::isTitle)
            .min(ColumnName::compareTo)
            .orElse(ColumnName.TITLE);
    // Titles in several languages naturally differ, so only the first such column is used.
    titles =
        givenOr(
            Role.TITLE,
            with(best).stream()
                .limit(best.compareTo(ColumnName.LOCAL_TITLE) < 0 ? names.size() : 1)
                .toList());
    originalTitles = givenOr(Role.OTHER_TITLE, with(ColumnName.ORIGINAL_TITLE));
    years = givenOr(Role.YEAR, with(ColumnName.YEAR));
    releaseDates = isRuledOut(Role.YEAR) ? List.of() : with(ColumnName.RELEASE_DATE);
    ids = givenOr(Role.ID, with(ColumnName.IMDB_ID));
    links = isRuledOut(Role.ID) ? List.of() : with(ColumnName.LINK);
    tmdbIds = with(ColumnName.TMDB_ID);
    types = givenOr(Role.TYPE, with(ColumnName.TYPE));
    media =
        names.stream().filter(name -> types.contains(name) || ColumnName.isCategory(name)).toList();
    List<String> numbers = with(ColumnName.EPISODE);
    List<String> ofEpisode = names.stream().filter(ColumnName::isOfEpisode).toList();
    seasons =
        givenOr(
            Role.SEASON,
            Stream.concat(numbers.stream(), ofEpisode.stream())
                .filter(ColumnName::isSeason)
                .toList());
    episodes =
        givenOr(Role.EPISODE, numbers.stream().filter(name -> !ColumnName.isSeason(name)).toList());
    episodeNames = ofEpisode.stream().filter(name -> !ColumnName.isSeason(name)).toList();
    seriesTitles = givenOr(Role.SERIES, with(ColumnName.SERIES_TITLE));
    seriesComesFirst = roles.has(Role.SERIES);
    directors = givenOr(Role.DIRECTOR, names.stream().filter(ColumnName::isDirector).toList());
    others =
        with(ColumnName.OTHER).stream()
            .filter(name -> !ColumnName.isOfOtherFilms(name) && !isRuledOut(Role.ID))
            .toList();
    series =
        !titles.isEmpty()
            && titles.stream()
                .allMatch(
                    t ->
                        ColumnName.of(t) == ColumnName.SERIES_TITLE
                            || t.matches("(show|series)\\..*"));
  }

  /** The columns given the role. A JSON row may lack them, and then the names decide. */
  private List<String> givenOr(Role role, List<String> byName) {
    List<String> given = roles.in(names, role);
    return given.isEmpty() && !isRuledOut(role) ? byName : given;
  }

  private boolean isRuledOut(Role role) {
    return roles.has(role) && roles.get(role).isEmpty();
  }

  /** The columns that describe the film, and so cannot hold the user's ratings or dates. */
  Set<String> inUse() {
    return Stream.of(
            titles,
            originalTitles,
            years,
            releaseDates,
            ids,
            links,
            tmdbIds,
            seasons,
            episodes,
            directors)
        .flatMap(List::stream)
        .collect(toSet());
  }

  boolean hasYears() {
    return !years.isEmpty() || !releaseDates.isEmpty();
  }

  private List<String> with(ColumnName role) {
    return names.stream().filter(name -> ColumnName.of(name) == role).toList();
  }

  boolean hasIds() {
    return !ids.isEmpty();
  }

  /** Whether these columns are enough to identify a film. */
  boolean nameFilms() {
    return !titles.isEmpty() || !ids.isEmpty() || (seriesComesFirst && !seriesTitles.isEmpty());
  }

  boolean givesId(Row row) {
    return ImdbId.inIdCell(first(row, ids)).isPresent() || linksToFilm(row);
  }

  boolean linksToFilm(Row row) {
    return links.stream().anyMatch(link -> ImdbId.find(row.cell(link)).isPresent());
  }

  /** The row's link to another film site, if its address spells out the title. */
  Optional<String> linkWithTitle(Row row) {
    return links.stream()
        .map(link -> row.cell(link).strip())
        .filter(link -> Addresses.title(link).isPresent())
        .findFirst();
  }

  /**
   * The IMDb id in the row's other cells, if they link to exactly one film. Links within sentences
   * are ignored, since they may lead to any film.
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

  /** Refuses a row in which two title columns, or two year columns, disagree. */
  void checkUnambiguous(Row row) {
    checkAgree(row, Role.TITLE, titles, ReadOptions.TITLE_ADVICE);
    checkAgree(
        row, Role.YEAR, years, "Name one with --year-column (for watch: CINELOAD_YEAR_COLUMN).");
  }

  private void checkAgree(Row row, Role role, List<String> columns, String advice) {
    if (columns.size() > 1
        && !roles.has(role)
        && columns.stream().map(row::cell).filter(cell -> !cell.isBlank()).distinct().count() > 1) {
      throw Problem.badLine(
          row.line(),
          "more than one column could hold the %s: %s. Columns seen: %s. %s"
              .formatted(
                  role.word(), String.join(", ", columns), String.join(", ", names), advice));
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

  /** Describes the columns in use, for the user. */
  String describe() {
    return Stream.of(
            Map.entry("title", titles),
            Map.entry(
                "series",
                seriesComesFirst && !titles.equals(seriesTitles)
                    ? seriesTitles
                    : List.<String>of()),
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
