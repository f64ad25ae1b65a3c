package cineload.read;

import static java.util.stream.Collectors.joining;

import cineload.film.ImdbId;
import cineload.film.Kind;
import cineload.problem.Problem;
import cineload.title.Decades;
import cineload.title.KindWords;
import cineload.title.Question;
import cineload.title.TitleStyle;
import cineload.title.Titles;
import cineload.title.Wanted;
import cineload.title.Words;
import cineload.title.Years;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Which of a row's columns say what film it wants. */
final class Columns {

  private final List<String> names;
  private final List<String> titles;
  private final List<String> originalTitles;
  private final List<String> years;
  private final List<String> releaseDates;
  private final List<String> ids;
  private final List<String> links;
  private final List<String> types;
  private final List<String> media;
  private final List<String> episodes;
  private final List<String> seriesTitles;
  private final List<String> supplements;
  private final boolean series;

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
    seriesTitles = with(Role.SERIES_TITLE);
    supplements = with(Role.SUPPLEMENT);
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

  List<String> names() {
    return names;
  }

  List<String> titles() {
    return titles;
  }

  List<String> links() {
    return links;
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

  Wanted wanted(Row row, TitleStyle style) {
    if (!row.cell(Row.PROBLEM).isBlank()) {
      return new Wanted.Unusable("", row.cell(Row.PROBLEM));
    }
    String id = first(row, ids);
    Optional<String> found = id.isEmpty() ? Optional.empty() : ImdbId.inIdCell(id);
    for (String link : links) {
      found = found.or(() -> ImdbId.find(row.cell(link)));
    }
    if (found.isPresent()) {
      boolean titled = !first(row, titles).isEmpty();
      return Question.byId(found.get(), titled ? exactYear(first(row, years)).orElse(null) : null);
    }
    if (!first(row, supplements).isEmpty()) {
      return new Wanted.Unusable("", "the row is a trailer or a preview, not a film");
    }
    for (String column : media) {
      String medium = row.cell(column).strip();
      if (types.contains(column)
          ? KindWords.isOtherType(medium)
          : KindWords.isOtherMedium(medium) && KindWords.named(first(row, types)) == null) {
        return new Wanted.Unusable("", "the row's type is " + quoted(medium) + ", not a film");
      }
    }
    if (!first(row, episodes).isEmpty() && !first(row, seriesTitles).isEmpty()) {
      return Titles.parse(first(row, seriesTitles), style, "", null, Kind.SERIES);
    }
    return byTitle(row, style, id);
  }

  private Wanted byTitle(Row row, TitleStyle style, String id) {
    String original = first(row, originalTitles);
    String title = StringUtils.defaultIfEmpty(first(row, titles), original);
    if (title.isEmpty()) {
      return Years.isBlank(id)
          ? new Wanted.Unusable("", "the row has no title or IMDb id")
          : new Wanted.Unusable(id, quoted(id) + " is not an IMDb id, such as tt0113277");
    }
    String yearCell = first(row, years);
    Optional<Integer> year = year(row);
    if (year.isEmpty() && names.size() > 1 && Words.TOTAL.matcher(title).matches()) {
      return new Wanted.Unusable("", "the row is a total, not a film");
    }
    if (Years.inCell(yearCell).isEmpty() && !Years.isBlank(yearCell) && !isInWords(row)) {
      return new Wanted.Unusable(
          title + "|" + yearCell, quoted(yearCell) + " is not a year, such as 1995");
    }
    String type = first(row, types);
    Kind kind = series ? Kind.SERIES : type.isEmpty() ? null : KindWords.named(type);
    Wanted wanted = Titles.parse(title, style, original, year.orElse(null), kind);
    if (wanted instanceof Question question
        && question.imdbId() == null
        && question.kind() == null
        && isFromLetterboxd(row)) {
      wanted = question.as(Kind.FILM_OR_MINISERIES);
    }
    if (wanted instanceof Question question && year.isEmpty() && !yearCell.isEmpty()) {
      return Decades.in(Years.withoutExcluded(yearCell)).map(question::inDecade).orElse(question);
    }
    // The same bad title with another year is another question.
    return wanted instanceof Wanted.Unusable bad && !bad.text().isBlank()
        ? new Wanted.Unusable(title + "|" + year.map(Object::toString).orElse(""), bad.reason())
        : wanted;
  }

  private static boolean isFromLetterboxd(Row row) {
    return row.cells().values().stream()
        .anyMatch(
            cell ->
                cell.startsWith("https://boxd.it/") || cell.startsWith("https://letterboxd.com/"));
  }

  /** Not if they are a header, or if a year follows: then an unquoted separator cut the title. */
  private boolean isInWords(Row row) {
    int next = names.indexOf(years.get(0)) + 1;
    String cell = first(row, years);
    return (cell.chars().anyMatch(Character::isLetter) || Decades.occurIn(cell))
        && Role.of(cell) != Role.YEAR
        && !(next < names.size() && row.cell(names.get(next)).matches(" *(19|20)\\d\\d *"));
  }

  Optional<Integer> year(Row row) {
    String released = first(row, releaseDates);
    return exactYear(first(row, years))
        .or(() -> exactYear(released))
        .or(() -> Years.ofDayNumber(released));
  }

  private static Optional<Integer> exactYear(String cell) {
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

  private static String first(Row row, List<String> columns) {
    for (String column : columns) {
      String cell = row.cell(column).strip();
      if (!cell.isEmpty() && !cell.equals("\\N")) {
        return cell;
      }
    }
    return "";
  }

  private static String quoted(String cell) {
    return "\"" + StringUtils.abbreviate(cell, 60) + "\"";
  }
}
