package cineload.read;

import cineload.read.stream.Limits;
import cineload.read.stream.Line;
import cineload.read.text.DelimitedText;
import cineload.read.text.NonListText;
import cineload.read.text.TextFile;
import cineload.read.text.TypedLists;
import cineload.title.TitleStyle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises CSV, TSV and similar tables by a known header or by a regular number of cells. */
final class TextTables {
  private static final List<String> SEPARATORS = List.of("\t", "::", ";", ",", "|", "│");
  private static final Pattern SEP_LINE = Pattern.compile("(?i)\\A\"?sep=(.)\"?[,;\\t]*\\R");

  private record Attempt(DelimitedText format, List<Line> head, Header header) {}

  private TextTables() {}

  /** The file as a table, or nothing if it is a plain list. */
  static Optional<Table> detect(TextFile file, String head, KnownColumns known) throws IOException {
    Matcher sep = SEP_LINE.matcher(head);
    boolean declared = sep.find();
    String text = declared ? "\n" + head.substring(sep.end()) : head;
    Map<DelimitedText, List<Line>> heads = new LinkedHashMap<>();
    for (String separator : declared ? List.of(sep.group(1)) : SEPARATORS) {
      boolean padded = !separator.equals("\t") && text.contains(separator + " \"");
      DelimitedText format = new DelimitedText(separator, DelimitedText.Quotes.STRICT, padded);
      List<Line> strict = format.head(text);
      List<Line> loose = format.with(DelimitedText.Quotes.NONE).head(text);
      int width = loose.isEmpty() ? 0 : loose.get(loose.size() / 2).cells().size();
      heads.put(
          format,
          strict.isEmpty()
              ? loose
              : strict.stream().map(line -> format.unwrapped(line, width)).toList());
    }
    List<Attempt> headed = new ArrayList<>();
    heads.forEach(
        (format, lines) ->
            Header.find(lines, known).ifPresent(h -> headed.add(new Attempt(format, lines, h))));
    Optional<Attempt> best =
        headed.stream()
            .max(
                Comparator.<Attempt, Boolean>comparing(
                        a -> headerHasSeparator(a) && a.header.line() == 1)
                    .thenComparingLong(a -> a.header.recognised())
                    .thenComparing(TextTables::headerHasSeparator)
                    .thenComparingInt(a -> -a.header.line())
                    .thenComparingInt(a -> a.header.names().size()));
    if (best.isPresent()) {
      Attempt found = best.get();
      return Optional.of(
          headerHasSeparator(found) ? table(file, found, known) : oneColumn(file, found.header));
    }
    Optional<Header> aboveNumbers = headerAboveNumbers(text);
    if (aboveNumbers.isPresent()) {
      return Optional.of(oneColumn(file, aboveNumbers.get()));
    }
    NonListText.refuseCode(text);
    if (TypedLists.recognises(text) && !known.options().needsNoHeader()) {
      return Optional.empty();
    }
    for (Map.Entry<DelimitedText, List<Line>> each : heads.entrySet()) {
      if (isTable(each.getKey(), each.getValue(), text, known)) {
        Header header = HeaderlessColumns.infer(each.getValue(), known);
        return Optional.of(table(file, new Attempt(each.getKey(), each.getValue(), header), known));
      }
    }
    return Optional.empty();
  }

  /** A word above nothing but numbers is their header, whatever it says. */
  private static Optional<Header> headerAboveNumbers(String text) {
    List<String> lines = text.lines().map(String::strip).limit(Limits.HEAD_LINES).toList();
    return Optional.of(new Header(1, List.of("Title"), true))
        .filter(
            any ->
                lines.size() > 2
                    && lines.get(0).matches("\\p{Ll}\\D*|(?i)\\D*(id|nr|no|number|code)s?")
                    && lines.stream().skip(1).allMatch(line -> line.matches("\\d*")));
  }

  /** Whether the separator occurs in the header's line. */
  private static boolean headerHasSeparator(Attempt attempt) {
    return attempt.head.stream()
        .anyMatch(line -> line.number() == attempt.header.line() && line.cells().size() > 1);
  }

  private static boolean isTable(
      DelimitedText format, List<Line> lines, String text, KnownColumns known) {
    if (lines.isEmpty()) {
      return false;
    }
    int cells = lines.get(0).cells().size();
    boolean uniform = cells > 1 && lines.stream().allMatch(line -> line.cells().size() == cells);
    long wide = lines.stream().filter(line -> line.width() > 2).count();
    // If most lines have three or more cells, the text is a table even though it is ragged.
    return (cells > 1 && known.options().needsNoHeader())
        || (format.separates(text) && (uniform || 3 * wide > 2L * lines.size()));
  }

  private static Table oneColumn(TextFile file, Header header) throws IOException {
    // The separator NUL keeps each line whole. Quotes are honoured if they are well formed: a
    // spreadsheet quotes a cell with a line break, but a typed list may have stray quotes.
    DelimitedText whole = new DelimitedText("\0", DelimitedText.Quotes.STRICT, false);
    boolean wellQuoted = whole.reads(file);
    return new Table(
        "one column, " + header.describe(),
        TitleStyle.TYPED,
        header.names(),
        () ->
            header.rows(wellQuoted ? whole.open(file) : file.lines().map(DelimitedText::unquoted)));
  }

  private static Table table(TextFile file, Attempt attempt, KnownColumns known)
      throws IOException {
    Header header = attempt.header;
    DelimitedText format = quoting(file, attempt);
    int title =
        new Columns(header.names(), known.options().roles(header.names()))
            .titles.stream().findFirst().map(header.names()::indexOf).orElse(-1);
    boolean spaced =
        attempt.head.stream()
            .filter(line -> line.number() >= header.line() && line.cells().size() > 1)
            .allMatch(line -> line.cells().get(line.cells().size() - 1).startsWith(" "));
    UnaryOperator<Line> mend =
        title < 0 || spaced || isBordered(format, header)
            ? UnaryOperator.identity()
            : line -> rejoined(line, title, header.names().size(), format.separator());
    return Table.under(
        header,
        "table, " + format.describe() + ", " + header.describe(),
        () -> format.open(file).map(line -> mend.apply(whole(line, format, header))));
  }

  /** Splits a row that was quoted as a whole, and blanks a heading between drawn tables. */
  private static Line whole(Line line, DelimitedText format, Header header) {
    boolean heading =
        line.cells().size() == 1
            && isBordered(format, header)
            && line.cell(0).matches("(\\*+ |#).*");
    return heading
        ? new Line(line.number(), List.of())
        : format.unwrapped(line, header.names().size());
  }

  private static boolean isBordered(DelimitedText format, Header header) {
    return "|│".contains(format.separator()) && header.names().get(0).equals(Header.numbered(0));
  }

  /** The format with the strictest quoting rule under which the whole file can be read. */
  private static DelimitedText quoting(TextFile file, Attempt attempt) throws IOException {
    DelimitedText strict = attempt.format;
    boolean tabs = strict.separator().equals("\t");
    if (strict.separator().equals("::") || (tabs && attempt.header.names().contains("tconst"))) {
      return strict.with(DelimitedText.Quotes.NONE); // MovieLens and IMDb's datasets never quote.
    }
    return strict.reads(file)
        ? strict
        : strict.with(tabs ? DelimitedText.Quotes.NONE : DelimitedText.Quotes.STRAY);
  }

  /** Rejoins a title that an unquoted separator has split, as in {@code I, Robot,2004}. */
  private static Line rejoined(Line line, int title, int columns, String separator) {
    List<String> cells = line.cells();
    while (cells.size() > columns && isRestOfTitle(cells.get(title), cells.get(title + 1))) {
      cells = new ArrayList<>(cells);
      cells.set(title, cells.get(title) + separator + cells.remove(title + 1));
    }
    return new Line(line.number(), cells);
  }

  private static boolean isRestOfTitle(String start, String next) {
    return next.matches(" (?!\\d{4} *$)\\S.*")
        || (start.matches(".*\\d") && next.matches("\\d{3} .*"));
  }
}
