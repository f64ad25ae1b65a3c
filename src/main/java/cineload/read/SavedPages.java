package cineload.read;

import cineload.problem.Problem;
import cineload.read.html.HtmlLinks;
import cineload.read.html.HtmlTables;
import cineload.read.stream.Cursor;
import cineload.read.stream.FilmLikelihood;
import cineload.read.stream.Limits;
import cineload.read.stream.Line;
import cineload.read.stream.LineSource;
import cineload.read.stream.ScratchFolder;
import cineload.read.stream.SizeBudget;
import cineload.read.text.TextFile;
import cineload.title.TitleStyle;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Reads a saved web page: its tables of films or its links to IMDb, whichever name more films. */
final class SavedPages {
  private final List<LineSource> tables;
  private final KnownColumns known;
  private final boolean anyHeader;

  private SavedPages(List<LineSource> tables, KnownColumns known, boolean anyHeader) {
    this.tables = tables;
    this.known = known;
    this.anyHeader = anyHeader;
  }

  static Table table(TextFile file, KnownColumns known, ScratchFolder scratch) throws IOException {
    new SizeBudget("The page", Limits.HTML_BYTES).spend(Files.size(file.path()));
    Optional<Table> links;
    List<LineSource> tables;
    try (Reader page = lenient(file);
        Reader again = lenient(file)) {
      Header header = new Header(0, List.of("Title", "IMDb ID"), false);
      links =
          HtmlLinks.in(page, scratch)
              .map(found -> Table.under(header, found.name(), found.lines()));
      tables = HtmlTables.in(again, scratch);
    }
    if (tables.size() > Limits.PAGE_TABLES) {
      return links.orElseThrow(
          () ->
              Problem.badFile(
                  "The page has more tables than the limit of " + Limits.PAGE_TABLES + "."));
    }
    SavedPages pages = new SavedPages(tables, known, links.isEmpty() && tables.size() == 1);
    Table inTables = new Table("web page, its tables", TitleStyle.CELL, List.of(), pages::rows);
    if (size(inTables) > (links.isEmpty() ? 0 : size(links.get()))) {
      return inTables;
    }
    return links.orElseThrow(
        () ->
            Problem.noList(
                "The page has no links to IMDb titles, and no table with a column of titles."));
  }

  /** Opens the page as a browser would: an invalid byte spoils only its own character. */
  private static Reader lenient(TextFile file) throws IOException {
    return new InputStreamReader(Files.newInputStream(file.path()), file.encoding());
  }

  private static int size(Table table) throws IOException {
    int size = 0;
    try (Cursor<Row> rows = table.rows().open()) {
      while (rows.next() != null) {
        size++;
      }
    }
    return size;
  }

  /** The rows of all tables of films, numbered through the page. */
  private Cursor<Row> rows() {
    AtomicInteger number = new AtomicInteger();
    return Cursor.joined(
            tables.stream().<Cursor.Opener<Row>>map(table -> () -> rows(table)).iterator())
        .map(row -> new Row(number.incrementAndGet(), row.cells()));
  }

  private Cursor<Row> rows(LineSource table) throws IOException {
    List<Line> head = table.head();
    Optional<Header> header =
        Header.find(head, known)
            .filter(found -> anyHeader || known.likelihood(found.names()) == FilmLikelihood.FILMS);
    if (header.isEmpty() && anyHeader && head.get(0).width() > 1) {
      header = Optional.of(HeaderlessColumns.infer(head, known));
    }
    return header.isEmpty()
        ? Cursor.of(() -> null, () -> {})
        : header.get().rows(table.lines().open());
  }
}
