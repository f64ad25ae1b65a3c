package cineload.camel;

import cineload.problem.Problem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.camel.CamelContext;
import org.apache.camel.FailedToCreateRouteException;
import org.apache.camel.FailedToStartRouteException;
import org.apache.camel.LineNumberAware;
import org.apache.camel.model.ModelCamelContext;
import org.apache.camel.model.RouteDefinition;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Builds the messages for mistakes in routes, with the file and the line. */
record RouteProblems(RouteFiles files) {
  private static final Pattern YAML_MARK =
      Pattern.compile(
          "(?m)^ in (\\S[^\\n]*?\\.camel\\.yaml), line (\\d+), column \\d+.*(\\R {4}.*)*");

  private static final Pattern ROUTE_ID =
      Pattern.compile("(?m)^- route:(?s:(?!from:|\\n- ).){0,500}?\\bid: *[\"']?([\\w.-]+)");

  /** Explains a failure to load or start routes, with the file and line if Camel knows them. */
  Problem explain(Throwable failure, @Nullable CamelContext camel) {
    Optional<Problem> known = Problem.behind(failure).or(this::duplicateId);
    if (known.isPresent()) {
      return known.get();
    }
    Throwable root = ExceptionUtils.getRootCause(failure);
    String cause =
        root instanceof ClassNotFoundException || root.getMessage() == null
            ? Problem.describe(failure)
            : root.getMessage();
    for (Throwable each : ExceptionUtils.getThrowableList(failure)) {
      Optional<MatchResult> mark =
          YAML_MARK.matcher(Objects.toString(each.getMessage(), "")).results().reduce((a, b) -> b);
      if (mark.isPresent()) {
        return Problem.usage(
            "%s, line %s: %s"
                .formatted(
                    mark.get().group(1),
                    mark.get().group(2),
                    StringUtils.normalizeSpace(YAML_MARK.matcher(cause).replaceAll(""))));
      }
    }
    for (Throwable each : ExceptionUtils.getThrowableList(failure)) {
      String id =
          each instanceof FailedToCreateRouteException create
              ? create.getRouteId()
              : each instanceof FailedToStartRouteException start ? start.getRouteId() : null;
      RouteDefinition route =
          id == null || camel == null ? null : ((ModelCamelContext) camel).getRouteDefinition(id);
      if (route != null) {
        return at(route, "in the route \"" + id + "\": " + StringUtils.normalizeSpace(cause));
      }
    }
    return Problem.usage("The routes cannot be loaded: " + StringUtils.normalizeSpace(cause));
  }

  private Optional<Problem> duplicateId() {
    Map<String, String> places = new HashMap<>();
    for (Map.Entry<String, String> file : files.texts().entrySet()) {
      for (MatchResult route : ROUTE_ID.matcher(file.getValue()).results().toList()) {
        String place =
            file.getKey() + ", line " + file.getValue().substring(0, route.end()).lines().count();
        String other = places.put(route.group(1), place);
        if (other != null) {
          return Optional.of(
              Problem.usage(
                  "%s: the route id \"%s\" is also in %s. Give one of them another."
                      .formatted(place, route.group(1), other)));
        }
      }
    }
    return Optional.empty();
  }

  Problem at(Object step, String mistake) {
    return at(step, "", mistake);
  }

  /**
   * Reports a mistake at the first line that contains the word, searching down from Camel's line
   * number, which may be just above the step.
   */
  Problem at(Object step, String word, String mistake) {
    String where = "In the routes";
    if (step instanceof LineNumberAware source && source.getLocation() != null) {
      List<String> lines = files.texts().getOrDefault(source.getLocation(), "").lines().toList();
      int first = Math.max(1, source.getLineNumber());
      int line =
          IntStream.rangeClosed(first, lines.size())
              .filter(number -> lines.get(number - 1).contains(word))
              .findFirst()
              .orElse(first);
      where = source.getLocation() + ", line " + line;
    }
    return Problem.usage(where + ": " + StringUtils.stripEnd(mistake, ".") + ".");
  }
}
