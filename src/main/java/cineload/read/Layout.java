package cineload.read;

import static java.util.Objects.requireNonNullElse;

import cineload.read.diary.Diary;
import cineload.read.diary.DiaryChoice;
import cineload.read.diary.DiarySurvey;
import cineload.read.stream.Limits;
import cineload.title.Question;
import cineload.title.TitleStyle;
import cineload.title.Wanted;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * How a list is laid out. It is stored with the import, so that its rows can be understood again.
 *
 * @param longestRow the length of the longest row, in characters
 */
public record Layout(
    List<String> header,
    TitleStyle style,
    ColumnChoice choice,
    Content content,
    int longestRow,
    int lastLine,
    Diary diary) {
  private static final int CHUNK_CHARS = 1_000_000;
  private static final int CHUNK_ROWS = 1000;
  private static final int LONGEST_NAME = 200;

  /** Version 1 stored no diary. */
  public Layout {
    diary = requireNonNullElse(diary, Diary.NONE);
  }

  public Layout with(Diary other) {
    return new Layout(header, style, choice, content, longestRow, lastLine, other);
  }

  public Layout choosing(DiaryChoice other) {
    return new Layout(header, style, choice.with(other), content, longestRow, lastLine, diary);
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
        choice,
        content,
        Math.max(longestRow, rows.stream().mapToInt(Row::length).max().orElse(0)),
        lastLine + rows.size(),
        diary);
  }

  /** The diary that a survey of all rows finds in a list of this layout. */
  public Diary diaryBy(DiarySurvey survey, String listName) {
    return survey.diary(
        listName, style == TitleStyle.VIEWING_HISTORY, choice.year(), choice.diary());
  }

  /** How many rows to hold in memory at once. */
  public int chunkRows() {
    return Math.max(1, Math.min(CHUNK_ROWS, CHUNK_CHARS / (1 + longestRow + 10 * header.size())));
  }

  /** Says what each row wants. The function is for one thread. */
  public Function<Row, Wanted> reader() {
    ColumnsByRow columns = new ColumnsByRow(choice);
    return row -> withViewing(new RowMeaning(row, columns.of(row), style).wanted(), row);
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

  /** The column of directors, in words, if there is one. */
  public List<String> describeDirector() {
    return new Columns(header, choice)
        .directors.stream().limit(1).map(column -> "director = " + column).toList();
  }

  /** The year in a row's columns, whatever its title is like. */
  public Optional<Integer> year(Row row) {
    return new ColumnsByRow(choice).of(row).year(row);
  }

  public String describeColumns() {
    return new Columns(header, choice).describe();
  }
}
