package cineload.read.text;

import cineload.read.stream.Cursor;
import cineload.read.stream.FilmLikelihood;
import cineload.read.stream.Limits;
import cineload.read.stream.Line;
import cineload.read.stream.LineSource;
import cineload.read.stream.Vocabulary;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a list that gives each film a paragraph of lines such as "Title: Heat". */
public final class LabelledLines {
  private static final Pattern LABELLED =
      Pattern.compile(
          "(?:[-*] )?[*_]{0,2}(\\p{L}[\\p{L}\\d _.-]{0,30}?)[*_]{0,2} ?:(?!//)[*_]{0,2}\\h*(.*)");

  private final Cursor<Line> lines;
  private final String firstLabel;
  private final String titleLabel;
  private @Nullable Line ahead;
  private boolean begun;
  private boolean afterGap;

  private LabelledLines(Cursor<Line> lines, String firstLabel, String titleLabel)
      throws IOException {
    this.titleLabel = titleLabel;
    this.lines = lines;
    this.firstLabel = firstLabel;
    ahead = lines.next();
  }

  /** Reads the films, if most lines are labelled and a title label and another label recur. */
  public static Optional<LineSource> read(TextFile file, String head, Vocabulary vocabulary) {
    List<String> lines =
        TypedLine.first(head).stream().filter(line -> line.matches(".*\\p{L}.*")).toList();
    List<String> labels =
        lines.stream()
            .map(LABELLED::matcher)
            .filter(Matcher::matches)
            .map(line -> line.group(1))
            .toList();
    List<String> recurring =
        labels.stream()
            .filter(label -> Collections.frequency(labels, label) > 1)
            .distinct()
            .toList();
    if (2 * labels.size() <= lines.size()
        || recurring.size() < 2
        || vocabulary.likelihood(recurring) == FilmLikelihood.NONE) {
      return Optional.empty();
    }
    String title =
        recurring.stream()
            .filter(label -> vocabulary.likelihood(List.of(label)) != FilmLikelihood.NONE)
            .findFirst()
            .orElse("Title");
    return Optional.of(
        new LineSource(
            "a paragraph of labelled lines for each film",
            () -> {
              Cursor<Line> all = file.lines();
              return Cursor.of(new LabelledLines(all, recurring.get(0), title)::next, all);
            }));
  }

  /** A film's lines run from one line with the first label to the next. */
  private @Nullable Line next() throws IOException {
    Map<String, String> cells = new LinkedHashMap<>();
    int number = 0;

    for (; ahead != null && cells.size() <= Limits.COLUMNS; ahead = lines.next()) {
      Matcher line = LABELLED.matcher(ahead.cell(0));
      if (line.matches()) {
        String label = line.group(1);
        // A film may lack the first label. A blank line and a repeated label then start the film.
        if (!cells.isEmpty()
            && (label.equals(firstLabel) || (afterGap && cells.containsKey(label)))) {
          break;
        } else if (!cells.isEmpty() || label.equals(firstLabel) || begun) {
          number = cells.isEmpty() ? ahead.number() : number;
          cells.putIfAbsent(label, line.group(2));
        }
      } else if (afterGap
          && !TypedLine.isNoFilm(ahead.cell(0))
          && !TypedLine.isSentence(ahead.cell(0))) {
        // A paragraph may start with its bare title.
        if (!cells.isEmpty()) {
          break;
        }
        number = ahead.number();
        cells.put(titleLabel, ahead.cell(0));
      }
      afterGap = ahead.isBlank();
    }
    begun = true;
    return cells.isEmpty() ? null : Line.of(number, cells);
  }
}
