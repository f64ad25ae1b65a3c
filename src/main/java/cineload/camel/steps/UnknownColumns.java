package cineload.camel.steps;

import cineload.imports.Cells;
import cineload.problem.OpenProblems;
import cineload.problem.Problem;
import cineload.problem.ProblemSubject;
import cineload.title.Spelling;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Warns the user when a route reads a column that the list does not have. */
public record UnknownColumns(OpenProblems problems) {
  /**
   * Returns the mistake, if there is one. A route may rightly ask for a column that only some lists
   * have, so it counts only if the row was dropped or the list has the column in another spelling.
   */
  Optional<String> check(String route, Cells cells, boolean dropped) {
    Optional<String> mistake =
        cells.unknownColumns().stream()
            .flatMap(name -> describe(name, cells.columns(), dropped).stream())
            .findFirst();
    mistake.ifPresent(
        words ->
            problems.report(
                ProblemSubject.route(ProblemSubject.Kind.ROUTES, route), Problem.usage(words)));
    return mistake;
  }

  private static boolean isNearly(String column, String name) {
    return new DamerauLevenshteinDistance(name.length() / 4).apply(column, name) >= 0;
  }

  private static Optional<String> describe(String name, List<String> columns, boolean dropped) {
    String reads = "the route reads the column \"" + name + "\", but ";
    Optional<String> similar =
        columns.stream()
            .filter(column -> isNearly(Spelling.letters(column), Spelling.letters(name)))
            .findFirst();
    if (similar.isPresent()) {
      return Optional.of(reads + "this list spells it \"" + similar.get() + "\"");
    }
    return Optional.of(
            reads + "this list has only " + StringUtils.abbreviate(String.join(", ", columns), 200))
        .filter(any -> dropped);
  }
}
