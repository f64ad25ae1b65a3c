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
 * How a list is laid out. It is stored with the import, so that its rows can be understood again.
 *
 * @param chosen what the user said of this version and the earlier ones
 * @param roles those of the columns that do not go by their names
 * @param longestRow the length of the longest row, in characters
 * @param notes what is left unread of the films' columns, and how the user can settle it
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
  /** That of a stream before its first row. */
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

  /** The same with other options, and the source that it is now known to be. */
  public Layout choosing(ReadOptions options, Source known) {
    Roles all = options.roles(header).or(roles).or(known.roles());
    return new Layout(
        header, style, options, known, all, content, longestRow, lastLine, notes, diary);
  }

  /**
   * That of a stream which has grown by these rows. Columns past the limit stay out of its files.
   */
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

  /** What that survey has found in all rows. */
  public Diary diaryBy(DiarySurvey survey, String listName) {
    return survey.diary(listName, new Columns(header, roles).inUse());
  }

  /** The site or program whose export it is; empty if it is the user's own. */
  public String siteName() {
    return source.describesColumns() ? source.name() : "";
  }

  /** All that is left unread, in sentences. */
  public List<String> doubts() {
    return Stream.concat(notes.stream(), diary.doubts().stream()).toList();
  }

  /** Whether both cut the same file into the same rows. */
  public boolean hasSameRowsAs(Layout other) {
    return content.equals(other.content)
        && header.equals(other.header)
        && lastLine == other.lastLine;
  }

  /** How many rows to hold in memory at once. */
  public int chunkRows() {
    return Math.max(1, Math.min(CHUNK_ROWS, CHUNK_CHARS / (1 + longestRow + 10 * header.size())));
  }

  /** Says what each row wants. The function is for one thread. */
  public Function<Row, Wanted> reader() {
    ColumnsByRow columns = new ColumnsByRow(roles);
    return row ->
        diary.isOfOtherProfile(row.cells())
            ? Wanted.Unusable.skipped("the row is of another profile")
            : withViewing(new RowInterpreter(row, columns.of(row), style, source).wanted(), row);
  }

  /** With no year of release, the year of a viewing rules out later films. */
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

  /** The year in a row's columns, whatever its title is like. */
  public Optional<Integer> year(Row row) {
    return new ColumnsByRow(roles).of(row).year(row);
  }

  /** The columns that say which film a row wants, in words. */
  public String describeColumns() {
    return new Columns(header, roles).describe();
  }

  /** All columns in use, in words. */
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
