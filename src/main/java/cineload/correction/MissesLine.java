package cineload.correction;

import cineload.library.Formulas;
import cineload.library.Sheet;
import cineload.problem.Problem;
import cineload.read.Row;
import cineload.title.Question;
import cineload.title.Wanted;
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
    return choice.map(Question::label).orElse(TypedChoice.SKIP);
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
    List<String> candidates =
        CANDIDATE
            .matcher(row.cell(MissesFiles.CANDIDATES))
            .results()
            .map(found -> found.group(1))
            .toList();
    return TypedChoice.read(
        typed(), candidates, asFilm, cause -> refusal("cannot use the correction: " + cause));
  }

  Problem refusal(String cause) {
    return Problem.badLine(row.line(), cause);
  }
}
