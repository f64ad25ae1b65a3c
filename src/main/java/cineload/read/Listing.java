package cineload.read;

import cineload.problem.Problem;
import cineload.read.diary.Diary;
import cineload.read.diary.DiarySurvey;
import cineload.read.stream.Cursor;
import cineload.read.stream.Limits;
import cineload.title.TitleStyle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/** A list that has been read through once, so that its size, columns and soundness are known. */
public final class Listing {
  /** The headers, joined by commas, by which a streaming service's history is known. */
  private static final Pattern HISTORY =
      Pattern.compile("T[ií]t\\w+,(Dat(e|a|um)|Fecha)|Profil(e N|n)ame,.*");

  private final String name;
  private final String fingerprint;
  private final Path file;
  private final Table table;
  private final Layout layout;
  private final int size;

  private Listing(String name, Path file, Table table, Layout layout, int size) {
    this.file = file;
    this.name = name;
    this.table = table;
    this.layout = layout;
    this.size = size;
    this.fingerprint =
        DigestUtils.sha256Hex(
            String.join("\n", name, layout.content().sha256(), layout.describeColumns()));
  }

  /** Reads every row, so that a broken file is refused before any of it is stored or paid for. */
  static Listing survey(String name, Path file, Content content, Table table, ColumnChoice choice)
      throws IOException {
    Set<String> header = new LinkedHashSet<>(table.header());
    ColumnsByRow byRow = new ColumnsByRow(choice);
    BareIds bareIds = new BareIds();
    BareYears bareYears = new BareYears(choice);
    DiarySurvey diary = new DiarySurvey();
    boolean films = false;
    int size = 0;
    int longest = 0;
    int lastLine = 0;
    try (Cursor<Row> rows = table.rows().open()) {
      for (Row row = rows.next(); row != null; row = rows.next()) {
        size++;
        lastLine = row.line();
        longest = Math.max(longest, row.length());
        header.addAll(row.cells().keySet());
        checkLimits(row, longest, header);
        if (!isCorrections(header)) {
          Columns columns = byRow.of(row);
          columns.checkUnambiguous(row);
          bareIds.see(row, columns);
          bareYears.see(row, columns);
          diary.see(row.cells());
          films = films || columns.nameFilms() || columns.linksToFilm(row);
        }
      }
    }
    List<String> names = List.copyOf(header);
    if (size > 0 && !isCorrections(header)) {
      checkColumns(names, choice, films || !bareIds.addedTo(choice).equals(choice));
    }
    boolean history = HISTORY.matcher(String.join(",", names)).matches();
    TitleStyle style = history ? TitleStyle.VIEWING_HISTORY : table.style();
    Layout layout =
        new Layout(
            names,
            style,
            bareYears.addedTo(bareIds.addedTo(choice)),
            content,
            longest,
            lastLine,
            Diary.NONE);
    return new Listing(
        name,
        file,
        table.noting(bareYears.doubt()),
        layout.with(layout.diaryBy(diary, name)),
        size);
  }

  static void checkLimits(Row row, int longest, Set<String> header) {
    if (longest > Limits.ROW_CHARS) {
      throw Limits.rowTooLong(row.line());
    }
    if (header.size() > Limits.COLUMNS) {
      throw Problem.badLine(
          row.line(), "there are more columns than the limit of " + Limits.COLUMNS + ".");
    }
  }

  private static void checkColumns(List<String> header, ColumnChoice choice, boolean films) {
    for (String chosen : choice.required() ? choice.named() : List.<String>of()) {
      if (ColumnChoice.find(chosen, header).isEmpty()) {
        throw Problem.noList(
            "There is no column \"%s\". Columns seen: %s."
                .formatted(chosen, String.join(", ", header)));
      }
    }
    if (!films && !header.contains(Row.PROBLEM)) {
      throw Headless.noFilmColumn(header);
    }
  }

  private static boolean isCorrections(Collection<String> header) {
    return header.contains(Row.CHECK) || (header.contains(Row.IMPORT) && header.contains(Row.LINE));
  }

  /** Whether this is a misses file that has been handed back. */
  public boolean isCorrections() {
    return isCorrections(layout.header());
  }

  /** Whether an earlier list was this one, read while a stalled copy stood in mid-line. */
  public boolean completes(Layout earlier) throws IOException {
    return earlier.content().isCutFrom(file);
  }

  public String name() {
    return name;
  }

  /** Equal for lists of the same name and content that are read in the same way. */
  public String fingerprint() {
    return fingerprint;
  }

  public String format() {
    return table.format();
  }

  public Layout layout() {
    return layout;
  }

  public int size() {
    return size;
  }

  /** The rows, a chunk at a time. */
  public Chunks chunks() throws IOException {
    return new Chunks(table.rows().open(), layout.chunkRows());
  }

  /**
   * The same with the rows whose cells are all empty, for output that must line up with the input.
   */
  public Chunks chunksWithEmptyRows() throws IOException {
    return new Chunks(table.withEmptyRows().open(), layout.chunkRows());
  }
}
