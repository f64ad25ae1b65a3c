package cineload.camel;

import static java.util.stream.Collectors.joining;

import cineload.camel.steps.NamedParameters;
import cineload.db.Dialect;
import cineload.problem.Problem;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Refuses a copy of a core file that has lost a step which the flow needs. Camel would run it, and
 * work would stall. Every bean, route and statement that the jar's file refers to is needed, unless
 * its line says "# optional".
 */
final class EssentialSteps {
  private static final Pattern REFERENCE =
      Pattern.compile("(?<=ref: )[a-z]\\w*(\\.\\w+)?|(?<=to: )(direct|seda):[\\w-]+|sql\\.\\w+");

  /** Matches a route's "from" URI, which must not count as a step that sends to that URI. */
  private static final Pattern FROM = Pattern.compile("from:[\\s{]*uri: *\\S+");

  private EssentialSteps() {}

  static void check(RouteFiles files, Dialect dialect) {
    // A step may have been moved to a file of the user's own.
    String added =
        files.texts().entrySet().stream()
            .filter(
                file ->
                    !RouteFiles.CORE.contains(file.getKey())
                        && !RouteFiles.EDITABLE.contains(file.getKey()))
            .map(Map.Entry::getValue)
            .collect(joining("\n"));
    String lost =
        RouteFiles.CORE.stream()
            .filter(files::isOwn)
            .flatMap(
                name ->
                    firstLost(RouteFiles.shipped(name), files.texts().get(name) + "\n" + added)
                        .stream()
                        .map(step -> name + " lacks the step " + step + ", which is needed. "))
            .collect(joining());
    if (!lost.isEmpty()) {
      throw Problem.usage(
          lost
              + "Put the step back, or delete the file to get the jar's. A copy from an earlier"
              + " version has to be deleted.");
    }
    NamedParameters.check(files.statements(dialect));
  }

  private static Optional<String> firstLost(String shipped, String inForce) {
    String steps = FROM.matcher(withoutComments(inForce)).replaceAll("");
    return REFERENCE
        .matcher(withoutComments(shipped.replaceAll(".*# optional.*", "")))
        .results()
        .map(MatchResult::group)
        .filter(step -> !Pattern.compile(Pattern.quote(step) + "(?![\\w-])").matcher(steps).find())
        .findFirst();
  }

  private static String withoutComments(String text) {
    return text.replaceAll("(?m)^\\s*#.*", "");
  }
}
