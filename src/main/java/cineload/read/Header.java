package cineload.read;

import cineload.read.stream.Cursor;
import cineload.read.stream.Limits;
import cineload.read.stream.Line;
import cineload.title.KindWords;
import cineload.title.Years;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A table's column names, and the line after which its rows start.
 *
 * @param line the header's line number; in a table without a header, the line before the first row
 */
record Header(int line, List<String> names, boolean given) {
  private static final Pattern DATA = Pattern.compile("\\d+([.,]\\d+)?|tt\\d+");

  /** Finds the line that is most likely the header, if any line has a known column name. */
  static Optional<Header> find(List<Line> head, KnownColumns known) {
    Line best = null;
    int bestScore = 0;
    for (int i = 0; i < head.size(); i++) {
      Line line = head.get(i);
      // Only a preamble may stand above a header: narrower lines, comments, or a block that ends in
      // a blank line.
      boolean preambleAbove =
          i == 0
              || line.number() > head.get(i - 1).number() + 1
              || head.subList(0, i).stream()
                  .allMatch(
                      above -> above.width() < line.width() || above.cell(0).startsWith("# "));
      int score = score(line, known);
      boolean unmistakable = best == null && score >= 200;
      if (score > bestScore && (preambleAbove || unmistakable)) {
        best = line;
        bestScore = score;
      }
    }
    // Further down in a one-column list, "Film" or "Name" is a film's title, not a header.
    if (best != null
        && best.width() == 1
        && head.indexOf(best) > (best.cell(0).matches("(?iu)t[iíy]t.*") ? 10 : 0)) {
      return Optional.empty();
    }
    return Optional.ofNullable(best).map(Header::of);
  }

  static Header of(Line line) {
    int width = Math.min(line.width(), Limits.COLUMNS + 1);
    return named(line.number(), IntStream.range(0, width).mapToObj(line::cell).toList());
  }

  static Header named(int line, List<String> given) {
    Set<String> names = new LinkedHashSet<>();
    for (String name : given.subList(0, Math.min(given.size(), Limits.COLUMNS + 1))) {
      names.add(unique(name.isEmpty() ? numbered(names.size()) : name, names));
    }
    return new Header(line, List.copyOf(names), true);
  }

  static String numbered(int index) {
    return "Column " + (index + 1);
  }

  static String unique(String name, Collection<String> taken) {
    String unique = name;
    for (int copy = 2; taken.contains(unique); copy++) {
      unique = name + " (" + copy + ")";
    }
    return unique;
  }

  /** Scores 100 per recognised kind of column and 1 per cell, or 0 if no column names a film. */
  private static int score(Line line, KnownColumns known) {
    Set<ColumnName> roles = EnumSet.noneOf(ColumnName.class);
    boolean typeWordOnly = true;
    boolean data = false;
    for (int i = 0; i < line.width(); i++) {
      String cell = line.cell(i);
      boolean number = DATA.matcher(cell).matches();
      boolean chosen = !number && known.isNamed(cell);
      // A cell with a year, such as "The Name (2012)", is a film and not a column name.
      ColumnName role =
          chosen
              ? ColumnName.TITLE
              : Years.inCell(cell).isPresent() ? ColumnName.OTHER : ColumnName.of(cell);
      roles.add(role.isTitle() ? ColumnName.TITLE : role);
      typeWordOnly &= role == ColumnName.OTHER || KindWords.named(cell) != null;
      data |= number;
    }
    roles.remove(ColumnName.OTHER);
    boolean namesFilms =
        roles.contains(ColumnName.TITLE)
            || roles.contains(ColumnName.IMDB_ID)
            || roles.contains(ColumnName.TMDB_ID)
            || roles.contains(ColumnName.CORRECTION);
    // In "Heat,1995,movie" the word "movie" is a value, not a column name.
    return namesFilms && !(data && typeWordOnly)
        ? 100 * roles.size() + Math.min(line.width(), 99)
        : 0;
  }

  /** How many different kinds of column have a known name. */
  long recognised() {
    return names.stream()
        .map(ColumnName::of)
        .filter(role -> role != ColumnName.OTHER)
        .distinct()
        .count();
  }

  /** The table's rows, with their cells named. */
  Cursor<Row> rows(Cursor<Line> lines) {
    return rows(lines, false);
  }

  Cursor<Row> rows(Cursor<Line> lines, boolean withEmptyRows) {
    return Cursor.of(
        () -> {
          for (Line next = lines.next(); next != null; next = lines.next()) {
            boolean keptEmpty = withEmptyRows && next.cells().size() > 1 && next.width() == 0;
            if (next.number() > line && (keptEmpty || (!next.isBlank() && !isRepeatedIn(next)))) {
              return row(next);
            }
          }
          return null;
        },
        lines);
  }

  Row row(Line line) {
    Map<String, String> cells = new LinkedHashMap<>();
    int width = Math.max(names.size(), Math.min(line.width(), Limits.COLUMNS + 1));
    for (int i = 0; i < width; i++) {
      cells.put(
          i < names.size() ? names.get(i) : unique(numbered(i), names),
          i < line.cells().size() ? line.cells().get(i) : "");
    }
    return new Row(line.number(), cells);
  }

  /** Whether a line repeats the header, as happens in files that were concatenated. */
  private boolean isRepeatedIn(Line other) {
    return given
        && names.size() > 1
        && (other.cell(0).equals(names.get(0)) || other.cell(1).equals(names.get(1)))
        && of(other).names.equals(names);
  }

  String describe() {
    return given ? "header on line " + line : "no header";
  }
}
