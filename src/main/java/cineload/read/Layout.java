package cineload.read;

import static java.util.stream.Collectors.joining;

import cineload.read.choice.ReadOptions;
import cineload.read.choice.Roles;
import cineload.read.diary.Diary;
import cineload.read.diary.DiarySurvey;
import cineload.read.source.Source;
import cineload.read.stream.Limits;
import cineload.title.Question;
import cineload.title.TitleStyle;
import cineload.title.Wanted;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * How a list is laid out. The layout is stored with the import, so that the rows can be interpreted
 * again later.
 *
 * @param chosen the options that the user gave for this version of the list and for earlier ones
 * @param roles the column roles that do not follow from the columns' names
 * @param longestRow the length of the longest row, in characters
 * @param notes messages about film columns that are not used, and how the user can have them used
 */
public record Layout(
    List<String> header,
    TitleStyle style,
    ReadOptions chosen,
    Source source,
    Roles roles,
    ContentDigest content,
    int longestRow,
    int lastLine,
    List<String> notes,
    Diary diary) {
  /** The layout of a stream that has no rows yet. */
  public static final Layout EMPTY =
      new Layout(
          List.of(),
          TitleStyle.CELL,
          ReadOptions.NONE,
          Source.NONE,
          Roles.NONE,
          new ContentDigest(0, ""),
          0,
          0,
          List.of(),
          Diary.NONE);

  private static final int CHUNK_CHARS = 1_000_000;
  private static final int CHUNK_ROWS = 1000;
  private static final int LONGEST_NAME = 200;

  public Layout with(Diary other) {
    return new Layout(
        header, style, chosen, source, roles, content, longestRow, lastLine, notes, other);
  }

  /** A copy of this layout with the given options and source. */
  public Layout choosing(ReadOptions options, Source known) {
    Roles all = options.roles(header).or(roles).or(known.roles());
    return new Layout(
        header, style, options, known, all, content, longestRow, lastLine, notes, diary);
  }

  /** A stream's layout after these rows are added. Columns past the limit are left out. */
  public Layout plus(List<Row> rows) {
    return new Layout(
        Stream.concat(
                header.stream(),
                rows.stream()
                    .flatMap(row -> row.cells().keySet().stream())
                    .filter(name -> name.length() <= LONGEST_NAME))
            .distinct()
            .limit(Limits.COLUMNS)
            .toList(),
        style,
        chosen,
        source,
        roles,
        content,
        Math.max(longestRow, rows.stream().mapToInt(Row::length).max().orElse(0)),
        lastLine + rows.size(),
        notes,
        diary);
  }

  /** Starts a survey of the ratings and viewings in a list of this layout. */
  public DiarySurvey diarySurvey(ReadOptions options, ZoneId zone) {
    return new DiarySurvey(header, style, source, roles, options, zone);
  }

  /** The diary that the survey found, once the survey has seen all rows. */
  public Diary diaryBy(DiarySurvey survey, String listName) {
    return survey.diary(listName, new Columns(header, roles).inUse());
  }

  /** The site or program that exported the list; empty if the list is the user's own. */
  public String siteName() {
    return source.describesColumns() ? source.name() : "";
  }

  /** Messages for the user about everything in the list that is not used. */
  public List<String> doubts() {
    return Stream.concat(notes.stream(), diary.doubts().stream()).toList();
  }

  /** Whether both layouts split the same file into the same rows. */
  public boolean hasSameRowsAs(Layout other) {
    return content.equals(other.content)
        && header.equals(other.header)
        && lastLine == other.lastLine;
  }

  /** How many rows to hold in memory at once. */
  public int chunkRows() {
    return Math.max(1, Math.min(CHUNK_ROWS, CHUNK_CHARS / (1 + longestRow + 10 * header.size())));
  }

  /** Returns a function that tells which film a row asks for. It is not thread-safe. */
  public Function<Row, Wanted> reader() {
    ColumnsByRow columns = new ColumnsByRow(roles);
    return row ->
        diary.isOfOtherProfile(row.cells())
            ? Wanted.Unusable.skipped("the row is of another profile")
            : withViewing(new RowInterpreter(row, columns.of(row), style, source).wanted(), row);
  }

  /** If a row has no release year, adds the year of its first viewing to rule out later films. */
  private Wanted withViewing(Wanted wanted, Row row) {
    if (wanted instanceof Question question
        && question.imdbId() == null
        && question.year() == null) {
      return diary
          .firstYear(row.cells())
          .map(year -> question.with(question.clues().withSeenIn(year)))
          .orElse(question);
    }
    return wanted;
  }

  /** The year in the row's year or release date column. A year within the title is ignored. */
  public Optional<Integer> year(Row row) {
    return new ColumnsByRow(roles).of(row).year(row);
  }

  /** Describes the columns that identify a row's film, for the user. */
  public String describeColumns() {
    return new Columns(header, roles).describe();
  }

  /** Describes all columns in use, including those of directors, ratings and viewings. */
  public String describeAllColumns() {
    return Stream.of(
            Stream.of(describeColumns()),
            new Columns(header, roles).directors.stream().limit(1).map("director = "::concat),
            diary.describe().stream())
        .flatMap(each -> each)
        .filter(use -> !use.isEmpty())
        .collect(joining("; "));
  }
}
