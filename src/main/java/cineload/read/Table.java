package cineload.read;

import cineload.read.stream.Cursor;
import cineload.read.stream.Line;
import cineload.read.stream.LineSource;
import cineload.title.TitleStyle;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;

/**
 * A file whose format is known, and which can be read any number of times.
 *
 * @param format a description of the format, for the user
 * @param header the columns known before reading; rows may add more
 * @param hasOwnHeader false if the columns were named after their values or their positions
 * @param withEmptyRows like {@code rows}, but including the rows whose cells are all empty
 */
record Table(
    String format,
    TitleStyle style,
    List<String> header,
    boolean hasOwnHeader,
    Cursor.Opener<Row> rows,
    Cursor.Opener<Row> withEmptyRows) {
  Table(String format, TitleStyle style, List<String> header, Cursor.Opener<Row> rows) {
    this(format, style, header, true, rows, rows);
  }

  /** A table of lines that each carry their own column names. */
  static Table ofRecords(LineSource source, TitleStyle style) {
    return new Table(
        source.name(),
        style,
        List.of(),
        () -> source.lines().open().map(line -> Header.named(0, line.names()).row(line)));
  }

  /** The records of JSON or YAML. If they are arrays, they are read like the rows of a sheet. */
  static Table ofTree(LineSource source, KnownColumns known) throws IOException {
    Line first;
    try (Cursor<Line> lines = source.lines().open()) {
      first = lines.next();
    }
    return first != null && first.names().isEmpty() && !first.isBlank()
        ? ofSheet(source.name(), source, true, known)
        : ofRecords(source, TitleStyle.CELL);
  }

  Table in(Charset encoding) {
    return new Table(
        format + ", " + encoding.name(), style, header, hasOwnHeader, rows, withEmptyRows);
  }

  /** Reads a sheet. One of several sheets needs a header or titles that the index knows. */
  static Table ofSheet(String format, LineSource sheet, boolean alone, KnownColumns known)
      throws IOException {
    List<Line> head = sheet.head();
    Optional<Header> found = Header.find(head, known);
    Header header =
        found.orElseGet(
            () ->
                alone || known.options().needsNoHeader()
                    ? HeaderlessColumns.infer(head, known)
                    : HeaderlessColumns.byVote(head, known)
                        .orElseThrow(() -> HeaderlessColumns.noFilmColumn(head.get(0).cells())));
    return under(header, format + ", " + header.describe(), sheet.lines());
  }

  static Table under(Header header, String format, Cursor.Opener<Line> lines) {
    return new Table(
        format,
        TitleStyle.CELL,
        header.names(),
        header.given(),
        () -> header.rows(lines.open()),
        () -> header.rows(lines.open(), true));
  }
}
