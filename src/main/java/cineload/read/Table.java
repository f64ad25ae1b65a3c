package cineload.read;

import cineload.read.stream.Cursor;
import cineload.read.stream.Line;
import cineload.read.stream.Source;
import cineload.title.TitleStyle;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;

/**
 * A file whose format is known, and which can be read any number of times.
 *
 * @param format the format in words
 * @param header the columns known before reading; rows may bring more
 * @param withEmptyRows the rows, and also those of a table whose cells are all empty
 */
record Table(
    String format,
    TitleStyle style,
    List<String> header,
    Cursor.Opener<Row> rows,
    Cursor.Opener<Row> withEmptyRows) {
  Table(String format, TitleStyle style, List<String> header, Cursor.Opener<Row> rows) {
    this(format, style, header, rows, rows);
  }

  /** Lines that bring their own names. */
  static Table ofRecords(Source source, TitleStyle style) {
    return new Table(
        source.name(),
        style,
        List.of(),
        () -> source.lines().open().map(line -> Header.named(0, line.names()).row(line)));
  }

  /** The records of JSON or YAML. If they are arrays, they are read like the rows of a sheet. */
  static Table ofTree(Source source, ColumnChoice choice) throws IOException {
    Line first;
    try (Cursor<Line> lines = source.lines().open()) {
      first = lines.next();
    }
    return first != null && first.names().isEmpty() && !first.isBlank()
        ? ofSheet(source.name(), source, true, choice)
        : ofRecords(source, TitleStyle.CELL);
  }

  Table in(Charset encoding) {
    return noting(", " + encoding.name());
  }

  Table noting(String more) {
    return new Table(format + more, style, header, rows, withEmptyRows);
  }

  /** A sheet. Among several, only a header shows that it lists films. */
  static Table ofSheet(String format, Source sheet, boolean alone, ColumnChoice choice)
      throws IOException {
    List<Line> head = sheet.head();
    Optional<Header> found = Header.find(head, choice);
    if (found.isEmpty() && !alone && !choice.isByNumber()) {
      throw Headless.noFilmColumn(head.get(0).cells());
    }
    Header header = found.orElseGet(() -> Headless.infer(head, choice));
    return under(header, format + ", " + header.describe(), sheet.lines());
  }

  static Table under(Header header, String format, Cursor.Opener<Line> lines) {
    return new Table(
        format,
        TitleStyle.CELL,
        header.names(),
        () -> header.rows(lines.open()),
        () -> header.rows(lines.open(), true));
  }
}
