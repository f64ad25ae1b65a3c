package cineload.read;

import cineload.film.Kind;
import cineload.match.TitleIndex;
import cineload.match.TitleKeys;
import cineload.match.Work;
import cineload.read.choice.Role;
import cineload.read.choice.Roles;
import cineload.read.diary.DiarySurvey;
import cineload.read.stream.Line;
import cineload.title.HeadingLabels;
import cineload.title.Question;
import cineload.title.TitleStyle;
import cineload.title.Titles;
import cineload.title.Years;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Uses the title index to find a table's title and year columns. A title column names known works,
 * and a year column agrees with the years of those works.
 */
record ColumnVote(TitleIndex index) {
  /** Almost any word is the title of some obscure work, so a work needs this many votes. */
  private static final int KNOWN_VOTES = 1000;

  private static final int MOST_COLUMNS = 60;
  private static final double LEAST_KNOWN = 0.4;
  private static final double LEAST_AGREEING = 0.8;

  /** A column named as the year is not used if less than this share of its rows agree. */
  private static final double DISAGREEING = 0.3;

  private static final int ROWS_TO_OVERRULE = 5;

  /**
   * A column's cells, with the known works that each cell names.
   *
   * @param works the works by cell; a cell that names no work has no entry
   */
  private record Tally(String column, List<String> cells, Map<String, List<Work>> works) {
    long distinct() {
      return cells.stream().filter(cell -> !cell.isEmpty()).distinct().count();
    }

    /** Whether a few values repeat throughout the column, as in a column of statuses or shelves. */
    boolean isLabel() {
      return filled() >= 4 && (distinct() == 1 || 3 * distinct() <= filled());
    }

    long filled() {
      return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    /** Weighs the works by their votes. First names and places match only little-known works. */
    double weight() {
      return works.values().stream()
          .mapToDouble(
              named ->
                  Math.sqrt(named.stream().mapToInt(work -> work.film().votes()).max().orElse(0)))
          .sum();
    }

    boolean holdsTitles() {
      return !isLabel() && works.size() > 1 && works.size() >= LEAST_KNOWN * distinct();
    }

    List<Work> worksAt(int row) {
      return works.getOrDefault(cells.get(row), List.of());
    }
  }

  /**
   * The roles that the index finds, which may overrule the columns' names.
   *
   * @param given the roles that are already settled
   * @param named whether the table has its own header, rather than one guessed from its values
   */
  Roles roles(List<Row> rows, List<String> header, Roles given, boolean named) {
    Columns columns = new Columns(header, given);
    if (2 * rows.stream().filter(columns::givesId).count() > rows.size()) {
      return Roles.NONE;
    }
    List<Tally> tallies =
        header.stream()
            .filter(name -> columns.titles.contains(name) || mayHoldTitles(name, columns))
            .limit(MOST_COLUMNS)
            .map(name -> tally(name, rows.stream().map(row -> row.cell(name).strip()).toList()))
            .toList();
    Optional<Tally> byName =
        tallies.stream().filter(each -> columns.titles.contains(each.column)).findFirst();
    Optional<Tally> best = best(tallies);
    boolean weakName =
        !named
            || byName
                .filter(
                    each ->
                        Set.of(ColumnName.NAME, ColumnName.PATH)
                            .contains(ColumnName.of(each.column)))
                .isPresent();
    boolean overruled =
        !given.has(Role.TITLE)
            && best.isPresent()
            && (byName.isEmpty()
                || (columns.titles.size() > 1 && columns.titles.contains(best.get().column))
                || outweighs(best.get(), byName.get(), weakName));
    if (!overruled
        && !named
        && !given.has(Role.TITLE)
        && byName.filter(Tally::isLabel).isPresent()) {
      return Roles.of(Role.TITLE);
    }
    Optional<Tally> titles = overruled ? best : byName;
    return titles
        .map(
            found ->
                (overruled ? Roles.of(Role.TITLE, found.column) : Roles.NONE)
                    .or(otherTitle(found, tallies, columns))
                    .or(year(found, rows, columns)))
        .orElse(Roles.NONE);
  }

  /** A column that is clearly named as the title is overruled only if its values repeat. */
  private static boolean outweighs(Tally best, Tally byName, boolean weakName) {
    if (weakName || byName.isLabel()) {
      return best.weight() >= 2 * byName.weight();
    }
    return 5 * byName.distinct() <= 4 * byName.filled() && best.weight() >= 5 * byName.weight();
  }

  /** The position of the title column in a table without a header. */
  OptionalInt titleColumn(List<Line> rows, int width) {
    return best(
            IntStream.range(0, Math.min(width, MOST_COLUMNS))
                .mapToObj(
                    at ->
                        tally(
                            Integer.toString(at), rows.stream().map(row -> row.cell(at)).toList()))
                .toList())
        .stream()
        .mapToInt(found -> Integer.parseInt(found.column))
        .findFirst();
  }

  boolean isKnownTitle(String cell) {
    return !works(cell).isEmpty();
  }

  private static Optional<Tally> best(List<Tally> tallies) {
    return tallies.stream()
        .filter(Tally::holdsTitles)
        .max(Comparator.comparingDouble(Tally::weight));
  }

  private static boolean mayHoldTitles(String name, Columns columns) {
    ColumnName meaning = ColumnName.of(name);
    return (meaning.isTitle() || columns.others.contains(name))
        && !columns.directors.contains(name);
  }

  private Tally tally(String column, List<String> cells) {
    Map<String, List<Work>> works = new HashMap<>();
    cells.stream().distinct().forEach(cell -> works.put(cell, works(cell)));
    works.values().removeIf(List::isEmpty);
    return new Tally(column, cells, works);
  }

  private List<Work> works(String cell) {
    Set<String> keys = keys(cell);
    return keys.isEmpty()
        ? List.of()
        : index.named(keys).stream().filter(work -> work.film().votes() >= KNOWN_VOTES).toList();
  }

  /** The keys under which the index lists the works that a cell names. */
  private static Set<String> keys(String cell) {
    if (cell.chars().noneMatch(Character::isLetter)
        || HeadingLabels.isGenre(cell)
        || !(Titles.parse(cell, TitleStyle.CELL) instanceof Question question)
        || question.imdbId() != null) {
      return Set.of();
    }
    Set<String> keys = new HashSet<>(TitleKeys.keys(question.title()));
    if (Years.endsTitle(question.title())) {
      keys.addAll(TitleKeys.keys(StringUtils.substringBeforeLast(question.title(), " ")));
    }
    return keys;
  }

  /** Finds a column of alternative titles: one that mostly names the same works as the titles. */
  private static Roles otherTitle(Tally titles, List<Tally> tallies, Columns columns) {
    return tallies.stream()
        .filter(
            other ->
                !other.column.equals(titles.column)
                    && columns.originalTitles.isEmpty()
                    && other.holdsTitles())
        .filter(
            other -> {
              List<Integer> both =
                  IntStream.range(0, titles.cells.size())
                      .filter(
                          row -> !titles.worksAt(row).isEmpty() && !other.worksAt(row).isEmpty())
                      .boxed()
                      .toList();
              long same =
                  both.stream()
                      .filter(row -> !Collections.disjoint(ids(titles, row), ids(other, row)))
                      .count();
              return same > 1 && same >= LEAST_AGREEING * both.size();
            })
        .findFirst()
        .map(other -> Roles.of(Role.OTHER_TITLE, other.column))
        .orElse(Roles.NONE);
  }

  private static List<String> ids(Tally tally, int row) {
    return tally.worksAt(row).stream().map(work -> work.film().imdbId()).toList();
  }

  /**
   * Counts the rows with a known work and a year in the column, and those where both agree. A row
   * that may mean a little-known work of its year is left out.
   */
  private record Agreement(String column, int rows, int agreeing) {
    static Agreement of(String column, Tally titles, List<Row> rows, TitleIndex index) {
      int both = 0;
      int agreeing = 0;
      for (int at = 0; at < rows.size(); at++) {
        String cell = rows.get(at).cell(column).strip();
        Optional<Integer> year = cell.length() > 40 ? Optional.empty() : Years.inCell(cell);
        // An episode's year is not that of its series.
        List<Work> films = titles.worksAt(at);
        if (year.isPresent() && films.stream().anyMatch(work -> !work.film().is(Kind.SERIES))) {
          // A bare year may be off by one. A full date may not, as it could be the viewing date.
          int slack = cell.length() > "1995.0".length() ? 0 : 1;
          if (films.stream()
              .map(work -> work.film().year())
              .anyMatch(made -> made != null && Math.abs(made - year.get()) <= slack)) {
            both++;
            agreeing++;
          } else if (index.named(keys(titles.cells.get(at)), year.get(), year.get()).isEmpty()) {
            both++;
          }
        }
      }
      return new Agreement(column, both, agreeing);
    }

    boolean agrees() {
      return agreeing > 1 && agreeing >= LEAST_AGREEING * rows;
    }

    boolean disagrees() {
      return rows >= ROWS_TO_OVERRULE && agreeing < DISAGREEING * rows;
    }
  }

  private Roles year(Tally titles, List<Row> rows, Columns columns) {
    List<String> byName = columns.years.isEmpty() ? columns.releaseDates : columns.years;
    if (!byName.isEmpty() && !Agreement.of(byName.get(0), titles, rows, index).disagrees()) {
      return Roles.NONE;
    }
    List<Agreement> all =
        columns.names.stream()
            .filter(name -> !name.equals(titles.column) && !DiarySurvey.isOfViewings(name))
            .limit(MOST_COLUMNS)
            .map(name -> Agreement.of(name, titles, rows, index))
            .toList();
    return all.stream()
        .filter(each -> each.agrees() && !ColumnName.deniesRelease(each.column))
        .max(Comparator.comparingInt(Agreement::agreeing))
        .map(found -> Roles.of(Role.YEAR, found.column))
        .orElse(all.stream().anyMatch(Agreement::disagrees) ? Roles.of(Role.YEAR) : Roles.NONE);
  }
}
