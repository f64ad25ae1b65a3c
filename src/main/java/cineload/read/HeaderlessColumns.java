package cineload.read;

import static java.util.stream.Collectors.joining;

import cineload.film.ImdbId;
import cineload.problem.Problem;
import cineload.read.choice.ReadOptions;
import cineload.read.stream.Limits;
import cineload.read.stream.Line;
import cineload.title.HeadingLabels;
import cineload.title.Years;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Names the columns of a table without a known header, where their values leave no doubt. */
final class HeaderlessColumns {
  private static final Pattern NUMBER = Pattern.compile("[\\d.,/: -]+");
  private static final Pattern RUN_TIME =
      Pattern.compile(
          "(?i)\\d ?h(rs?|ours?)?\\.?( ?\\d\\d? ?(m|mins?)?)?|\\d{2,3}"
              + " ?(m|mn|mins?\\.?|minutes|')");
  private static final Pattern YEAR = Pattern.compile("\\d[ ,.]?\\d{3}([.,]0)?");
  private static final Pattern DATED_TITLE = Pattern.compile(".+\\(\\d{4}\\)");

  private static final Pattern CAPITAL = Pattern.compile("^[^\\p{Ll}]");

  private HeaderlessColumns() {}

  /** Infers the header from the values or, if they are ambiguous, from the title index. */
  static Header infer(List<Line> head, KnownColumns known) {
    try {
      return byValues(head, known.options());
    } catch (Problem unclear) {
      return byVote(head, known).orElseThrow(() -> unclear);
    }
  }

  /** Infers the header of a table in which the title index finds a title column. */
  static Optional<Header> byVote(List<Line> head, KnownColumns known) {
    int width = usualWidth(head);
    // A heading may stand above the table.
    List<Line> lines = head.stream().dropWhile(line -> line.width() == 1 && width > 1).toList();
    OptionalInt titles =
        known.vote().map(vote -> vote.titleColumn(lines, width)).orElse(OptionalInt.empty());
    if (titles.isEmpty()) {
      return Optional.empty();
    }
    Line first = lines.get(0);
    List<Integer> values =
        where(width, lines.subList(1, lines.size()), HeaderlessColumns::isValue, 60);
    String title = first.cell(titles.getAsInt());
    boolean isHeader =
        values.isEmpty()
            ? !known.isKnownTitle(title)
                || (StringUtils.isAllLowerCase(title)
                    && CAPITAL.matcher(lines.get(1).cell(titles.getAsInt())).find())
            : values.stream()
                .map(first::cell)
                .anyMatch(cell -> !Years.isBlank(cell) && !isValue(cell));
    return Optional.of(
        isHeader
            ? Header.of(first)
            : new Header(
                first.number() - 1,
                IntStream.range(0, width).mapToObj(Header::numbered).toList(),
                false));
  }

  private static int usualWidth(List<Line> head) {
    int[] widths = head.stream().mapToInt(line -> line.cells().size()).sorted().toArray();
    return Math.min(widths[(widths.length - 1) / 2], Limits.COLUMNS);
  }

  private static Header byValues(List<Line> head, ReadOptions options) {
    Line first = head.get(0);
    int width = usualWidth(head);
    List<Line> rest = head.subList(1, head.size());
    boolean unknownHeader =
        where(width, rest, HeaderlessColumns::isValue, 100).stream()
            .map(first::cell)
            .anyMatch(cell -> !Years.isBlank(cell) && !isValue(cell));
    List<Line> rows = unknownHeader ? rest : head;
    List<String> names =
        new ArrayList<>(IntStream.range(0, width).mapToObj(Header::numbered).toList());
    List<Integer> ids = where(width, rows, cell -> ImdbId.find(cell).isPresent(), 60);
    if (ids.size() == 1) {
      names.set(ids.get(0), "IMDb ID");
    } else if (unknownHeader && options.needsNoHeader()) {
      return Header.of(first);
    } else if (unknownHeader) {
      throw noFilmColumn(first.cells());
    }
    List<Integer> years = where(width, rows, HeaderlessColumns::isYear, 60);
    if (years.isEmpty() && where(width + 1, rows, HeaderlessColumns::isYear, 60).contains(width)) {
      // The year is in an extra last column, which most rows lack.
      names.add(Header.numbered(width));
      years = List.of(width);
    }
    List<Integer> titles = where(width, rows, cell -> !isValue(cell) && !areGenres(cell), 60);
    if (ids.size() != 1
        && years.size() == 1
        && !options.needsNoHeader()
        && areTwoTitles(titles, rows)) {
      names.set(titles.get(1), "Original Title");
      titles = titles.subList(0, 1);
    } else if (titles.size() > 1) {
      titles =
          where(width, rows, cell -> !isValue(cell) && DATED_TITLE.matcher(cell).matches(), 60);
    }
    if (titles.size() == 1 && years.size() <= 1) {
      names.set(titles.get(0), "Title");
    } else if (ids.size() != 1 && !options.needsNoHeader()) {
      throw noFilmColumn(first.cells());
    }
    if (years.size() == 1) {
      names.set(years.get(0), "Year");
    }
    return new Header(unknownHeader ? first.number() : first.number() - 1, names, unknownHeader);
  }

  /**
   * Whether two adjacent columns both hold names that seldom repeat. If one really holds directors,
   * the row's year will keep a director's name from matching a film.
   */
  private static boolean areTwoTitles(List<Integer> columns, List<Line> rows) {
    return columns.size() == 2
        && columns.get(1) == columns.get(0) + 1
        && columns.stream()
            .map(column -> rows.stream().map(row -> row.cell(column)).toList())
            .allMatch(
                cells ->
                    cells.stream().anyMatch(cell -> cell.contains(" "))
                        && cells.stream().noneMatch(DATED_TITLE.asMatchPredicate())
                        && 3 * cells.stream().filter(CAPITAL.asPredicate()).distinct().count()
                            > 2L * cells.size());
  }

  static Problem noFilmColumn(Collection<String> seen) {
    List<String> columns = seen.stream().limit(40).map(String::strip).toList();
    return Problem.noList(
        "Cannot tell which column holds the title or the IMDb id. Columns seen: %s. %s"
            .formatted(
                IntStream.range(0, columns.size())
                    .mapToObj(
                        i -> (i + 1) + " \"" + StringUtils.abbreviate(columns.get(i), 40) + "\"")
                    .collect(joining(", ")),
                ReadOptions.TITLE_ADVICE));
  }

  /** The columns in which at least the given percentage of the filled cells pass a test. */
  private static List<Integer> where(
      int width, List<Line> rows, Predicate<String> test, int percent) {
    return IntStream.range(0, width)
        .filter(
            column -> {
              List<String> cells =
                  rows.stream()
                      .map(row -> row.cell(column))
                      .filter(c -> !Years.isBlank(c))
                      .toList();
              return !cells.isEmpty()
                  && 100 * cells.stream().filter(test).count() >= (long) percent * cells.size();
            })
        .boxed()
        .toList();
  }

  private static boolean areGenres(String cell) {
    return Stream.of(StringUtils.split(cell, "/|,;&")).allMatch(HeadingLabels::isGenre);
  }

  private static boolean isValue(String cell) {
    return NUMBER.matcher(cell).matches()
        || RUN_TIME.matcher(cell).matches()
        || cell.matches("https?://\\S+")
        || ImdbId.find(cell).isPresent();
  }

  private static boolean isYear(String cell) {
    return YEAR.matcher(cell).matches() && Years.inCell(cell).isPresent();
  }
}
