package cineload.correction;

import cineload.library.Formulas;
import cineload.library.Sheet;
import cineload.problem.Problem;
import cineload.read.Row;
import cineload.title.Question;
import cineload.title.Wanted;
import cineload.title.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * One line of a misses file that has been handed back.
 *
 * @param own the user's own cells, as they stand now
 */
record MissesLine(Row row, Row own) {
  private static final String SKIP = "skip";
  private static final Pattern MARK =
      Pattern.compile("(?iu)" + Words.anyOf("yes", "no") + "|ok(ay)?|[-?]+");
  private static final Pattern CANDIDATE = Pattern.compile("(?:^| \\| )(tt\\d{7,10}) ");

  static MissesLine of(Row row) {
    Map<String, String> own = new LinkedHashMap<>();
    row.cells()
        .forEach(
            (heading, cell) ->
                Sheet.column(heading).ifPresent(column -> own.put(column, Formulas.restore(cell))));
    return new MissesLine(row, new Row(row.line(), own));
  }

  /** What is written in omdb_id for a choice. */
  static String written(Optional<Question> choice) {
    return choice.map(Question::label).orElse(SKIP);
  }

  String typed() {
    return Formulas.restore(row.cell(MissesFiles.ID)).strip();
  }

  String check() {
    return row.cell(Row.CHECK).strip().toLowerCase(Locale.ROOT);
  }

  /** The number in omdb_import or omdb_line; 0 if there is none. */
  int number(String column) {
    return NumberUtils.toInt(row.cell(column).strip().replaceFirst("[.,]0{1,2}$", ""));
  }

  /**
   * What was typed in omdb_id: a film, or nothing for no film.
   *
   * @param asFilm reads an id, a link or a title
   */
  Optional<Question> choice(Function<String, Wanted> asFilm) {
    String typed = typed();
    if (typed.equalsIgnoreCase(SKIP)) {
      return Optional.empty();
    } else if (typed.matches("\\d([.,]0{1,2})?")) {
      return Optional.of(candidate(typed.charAt(0) - '0'));
    } else if (MARK.matcher(typed).matches()) {
      throw refusal(
          "\"%s\" names no film. Write a candidate's number, an IMDb id, a title or skip. For a film of that name, add its year."
              .formatted(typed));
    }
    Wanted wanted = asFilm.apply(typed);
    if (wanted instanceof Wanted.Unusable bad) {
      throw refusal("cannot use the correction: " + bad.reason() + ".");
    }
    return Optional.of((Question) wanted);
  }

  private Question candidate(int number) {
    List<String> ids =
        CANDIDATE
            .matcher(row.cell(MissesFiles.CANDIDATES))
            .results()
            .map(found -> found.group(1))
            .toList();
    if (number < 1 || number > ids.size()) {
      throw refusal(
          "the row has no candidate %d. For a film of that name, add its year.".formatted(number));
    }
    return Question.byId(ids.get(number - 1));
  }

  Problem refusal(String cause) {
    return Problem.badLine(row.line(), cause);
  }
}
