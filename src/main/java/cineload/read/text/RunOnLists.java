package cineload.read.text;

import cineload.problem.Problem;
import cineload.read.stream.Cursor;
import cineload.read.stream.Line;
import cineload.read.stream.LineSource;
import cineload.read.stream.Vocabulary;
import cineload.title.ListItems;
import cineload.title.Spelling;
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads a list whose films follow one another on a line. Its rows are numbered from 1. */
public final class RunOnLists {
  /** A separator after a bracketed year. Elsewhere a comma may be in a title, as in "I, Robot". */
  private static final Pattern AFTER_YEAR =
      Pattern.compile("(?<=[(\\[]\\d{4}[)\\]])(?:\\h*+(?:[,;|/&+•·]\\h*+(?:and\\h)?|and\\h))");

  private static final Pattern DATED = Pattern.compile(".+[(\\[](\\d{4})[)\\]]\\.?");
  private static final Pattern STRONG = Pattern.compile("[;|•·]\\h?| / ");

  private static final Pattern HTML_BREAK =
      Pattern.compile("(?i)<br ?/?>|</?(?:li|[uo]l|p|div)(?: [^<>]{0,500})?>");

  private final Cursor<Line> lines;
  private final Pattern separator;
  private final boolean hasItems;
  private Iterator<String> films = Collections.emptyIterator();
  private int number;

  private RunOnLists(Cursor<Line> lines, Pattern separator, boolean hasItems) {
    this.hasItems = hasItems;
    this.lines = lines;
    this.separator = separator;
  }

  /** Reads the films, if most lines hold several with years, or the only line holds several. */
  public static Optional<LineSource> read(TextFile file, String head, Vocabulary vocabulary) {
    List<String> lines = TypedLine.filmLines(head);
    if (HTML_BREAK.matcher(head).results().limit(2).count() == 2
        && lines.stream()
            .noneMatch(line -> ListItems.isMarked(line) || line.matches("[^<]*[,;|]\\S.*|\\|.*"))
        && !head.startsWith("#")) {
      return Optional.of(read(file, HTML_BREAK));
    }
    long several = lines.stream().filter(line -> holdsSeveral(line, lines.size() == 1)).count();
    if (2 * several > lines.size()
        && lines.stream().noneMatch(line -> isHeader(line, vocabulary))) {
      return Optional.of(read(file, AFTER_YEAR));
    }
    if (lines.size() != 1) {
      return Optional.empty();
    }
    Predicate<String> isColumn = vocabulary::knows;
    List<String> parts = STRONG.splitAsStream(lines.get(0)).map(String::strip).toList();
    if (parts.size() > 2
        && parts.stream().noneMatch(isColumn.or(part -> part.matches("[\\d.,/-]*|tt\\d+")))) {
      return Optional.of(read(file, STRONG));
    }
    List<String> byComma = List.of(lines.get(0).split(", ", -1));
    if (byComma.size() > 4 && byComma.stream().noneMatch(isColumn.or(StringUtils::isNumeric))) {
      throw Problem.badFile(
          "The films are all on one line, and a comma may also be part of a title. Give each a line"
              + " or its year in brackets, or separate them by semicolons.");
    }
    return Optional.empty();
  }

  private static boolean isHeader(String line, Vocabulary vocabulary) {
    return !TypedLine.isDated(line)
        && Stream.of(StringUtils.split(line, ",;|")).anyMatch(vocabulary::knows);
  }

  /**
   * Whether a line holds several films. In a list of many lines, titles that share one year are
   * taken for a film and its original title.
   */
  private static boolean holdsSeveral(String line, boolean alone) {
    List<String> parts = List.of(AFTER_YEAR.split(line));
    List<String> years =
        parts.stream()
            .map(DATED::matcher)
            .filter(Matcher::matches)
            .map(part -> part.group(1))
            .toList();
    return years.size() > 1
        && years.size() >= parts.size() - (alone ? 1 : 0)
        && (alone || years.stream().distinct().count() > 1);
  }

  private static LineSource read(TextFile file, Pattern separator) {
    return new LineSource(
        "typed list, several films a line",
        () -> {
          Cursor<Line> lines = file.lines();
          return Cursor.of(
              new RunOnLists(lines, separator, file.head().contains("</li>"))::next, lines);
        });
  }

  private @Nullable Line next() throws IOException {
    while (!films.hasNext()) {
      Line line = lines.next();
      if (line == null) {
        return null;
      }
      // In an HTML fragment with list items, a line without tags is an introduction, not films.
      boolean aboveList = separator.equals(HTML_BREAK) && hasItems && !line.cell(0).contains("<");
      if (!aboveList && !TypedLine.isNoFilm(line.cell(0))) {
        films =
            separator
                .splitAsStream(DelimitedText.unquoted(line).cell(0))
                .filter(film -> !TypedLine.isNoFilm(Spelling.clean(film)))
                .iterator();
      }
    }
    return LineFormat.NONE.item(++number, films.next().strip());
  }
}
