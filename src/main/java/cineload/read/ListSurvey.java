package cineload.read;

import cineload.problem.Problem;
import cineload.read.choice.ReadOption;
import cineload.read.choice.ReadOptions;
import cineload.read.choice.Role;
import cineload.read.choice.Roles;
import cineload.read.diary.Diary;
import cineload.read.diary.DiarySurvey;
import cineload.read.source.Source;
import cineload.read.stream.Cursor;
import cineload.read.stream.Limits;
import cineload.title.ListItems;
import cineload.title.TitleStyle;
import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads all rows of a table to find its layout, and refuses a bad table before it is stored. */
final class ListSurvey {
  private static final int SAMPLE_CHARS = 500_000;

  private final String name;
  private final Table table;
  private final KnownColumns known;
  private final Set<String> header;
  private final BareIds bareIds = new BareIds();
  private boolean films;
  private int size;
  private int numbers;
  private int longest;
  private int lastLine;

  ListSurvey(String name, Table table, KnownColumns known) {
    this.name = name;
    this.table = table;
    this.known = known;
    header = new LinkedHashSet<>(table.header());
  }

  int size() {
    return size;
  }

  /**
   * @param chosen the options to store in the layout
   */
  Layout layout(ContentDigest content, ReadOptions chosen, ZoneId zone) throws IOException {
    List<Row> sample = sample();
    List<String> first = List.copyOf(header);
    Source source =
        known.sources().recognise(name, first, sample.stream().map(Row::cells).toList());
    TitleStyle style = source.episodesInTitles() ? TitleStyle.VIEWING_HISTORY : table.style();
    Roles roles = roles(sample, first, source);
    BareYears bareYears = new BareYears(roles);
    DiarySurvey diary = new DiarySurvey(first, style, source, roles, known.options(), zone);
    ColumnsByRow byRow = new ColumnsByRow(roles);
    try (Cursor<Row> rows = table.rows().open()) {
      for (Row row = rows.next(); row != null; row = rows.next()) {
        measure(row);
        if (!SurveyedList.isCorrections(header)) {
          Columns columns = byRow.of(row);
          see(row, columns);
          bareYears.see(row, columns);
          diary.see(row.cells());
        }
      }
    }
    List<String> names = List.copyOf(header);
    if (size > 0
        && !SurveyedList.isCorrections(header)
        && !films
        && bareIds.roles().equals(Roles.NONE)) {
      throw HeaderlessColumns.noFilmColumn(names);
    }
    Layout layout =
        new Layout(
            names,
            numbers > 1 && 5 * numbers >= 4 * size ? TitleStyle.AMONG_NUMBERS : style,
            chosen.withNamesIn(
                table.hasOwnHeader()
                    ? names
                    : IntStream.range(0, names.size()).mapToObj(Header::numbered).toList()),
            source,
            roles.or(bareIds.roles()).or(bareYears.roles()),
            content,
            longest,
            lastLine,
            Stream.of(
                    bareYears.doubt().stream(),
                    overruledYears(names, roles),
                    known.sources().missingColumns(source, names).stream())
                .flatMap(each -> each)
                .toList(),
            Diary.NONE);
    Diary found = layout.diaryBy(diary, name);
    Optional.ofNullable(found.profiles()).ifPresent(Diary.Profiles::requireOwn);
    return layout.with(found);
  }

  private List<Row> sample() throws IOException {
    List<Row> sample = new ArrayList<>();
    int chars = 0;
    try (Cursor<Row> rows = table.rows().open()) {
      for (Row row = rows.next(); row != null; row = rows.next()) {
        header.addAll(row.cells().keySet());
        checkLimits(row, header);
        sample.add(row);
        chars += row.length();
        if (sample.size() == Limits.HEAD_LINES || chars > SAMPLE_CHARS) {
          break;
        }
      }
    }
    return sample;
  }

  /** The user's options take precedence over the source, and the source over the title index. */
  private Roles roles(List<Row> sample, List<String> names, Source source) {
    // The notes in a typed line count as columns too.
    List<String> all = Stream.concat(names.stream(), Diary.NOTES.stream()).toList();
    Roles given =
        known.options().roles(table.style() == TitleStyle.TYPED ? all : names).or(source.roles());
    if (source.describesColumns() || SurveyedList.isCorrections(names)) {
      return given;
    }
    Roles likely = given.has(Role.TITLE) ? given : given.or(NestedFilm.roles(names));
    return known
        .vote()
        .filter(any -> names.size() > 1)
        .map(vote -> likely.or(vote.roles(sample, names, likely, table.hasOwnHeader())))
        .orElse(likely);
  }

  private Stream<String> overruledYears(List<String> names, Roles roles) {
    Columns byName = new Columns(names, Roles.NONE);
    return Stream.concat(byName.years.stream(), byName.releaseDates.stream())
        .filter(any -> roles.has(Role.YEAR) && roles.get(Role.YEAR).isEmpty())
        .filter(any -> known.options().get(ReadOption.YEAR_COLUMN).isEmpty())
        .limit(1)
        .map(
            column ->
                "The years in \"%s\" are not used, since most are not those of the films. If they are, %s."
                    .formatted(column, ReadOption.YEAR_COLUMN.advice('"' + column + '"')));
  }

  private void measure(Row row) {
    size++;
    lastLine = row.line();
    longest = Math.max(longest, row.length());
    header.addAll(row.cells().keySet());
    checkLimits(row, header);
  }

  private void see(Row row, Columns columns) {
    columns.checkUnambiguous(row);
    bareIds.see(row, columns);
    String title = Columns.first(row, columns.titles);
    numbers +=
        StringUtils.isNumeric(title.substring(title.lastIndexOf(' ') + 1))
                && StringUtils.isNumeric(ListItems.unmarked(title))
            ? 1
            : 0;
    films =
        films
            || columns.nameFilms()
            || !columns.tmdbIds.isEmpty()
            || columns.names.contains(Row.PROBLEM)
            || columns.linksToFilm(row)
            || columns.linkWithTitle(row).isPresent();
  }

  static void checkLimits(Row row, Collection<String> header) {
    if (row.length() > Limits.ROW_CHARS) {
      throw Limits.rowTooLong(row.line());
    }
    if (header.size() > Limits.COLUMNS) {
      throw Problem.badLine(
          row.line(), "there are more columns than the limit of " + Limits.COLUMNS + ".");
    }
  }
}
