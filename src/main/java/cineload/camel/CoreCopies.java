package cineload.camel;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import cineload.problem.Problem;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the copies of core files that would break the flow, though Camel would load them. */
final class CoreCopies {
  private static final Pattern OF_FIRST_RELEASE =
      Pattern.compile(
          "(api|errors|inbox|intake|lookup|misses|monitoring|omdb|refresh|results|store|web)\\.camel\\.yaml");

  /** Each of those files called one of these beans, which are gone. */
  private static final Pattern FORMER_BEAN =
      Pattern.compile(
          "ref: \"?(api|batches|feeder|health|inbox|intake|metrics|refreshes|results|site|trips|worker)\"?\\s*(,|\\}|$)",
          Pattern.MULTILINE);

  private static final Pattern LINK =
      Pattern.compile("(?<=ref: )[a-z]+(\\.\\w+)?|(?<=to: )(direct|seda):[\\w-]+|sql\\.\\w+");

  /** A route's own address is no step that leads there. */
  private static final Pattern FROM = Pattern.compile("from:[\\s{]*uri: *\\S+");

  private CoreCopies() {}

  static void check(RouteFiles files) {
    List<String> stale =
        files.texts().keySet().stream()
            .filter(
                name ->
                    OF_FIRST_RELEASE.matcher(name).matches()
                        && files.isOwn(name)
                        && FORMER_BEAN.matcher(code(files.texts().get(name))).find())
            .toList();
    if (!stale.isEmpty()) {
      throw Problem.usage(
          "These files in the routes folder are stale copies from cineload 1.0, and the jar has"
              + " their successors. Delete them, once you have moved any steps of your own as"
              + " CHANGELOG.md says: "
              + String.join(", ", stale));
    }
    // A step may have been moved to a file of the user's own.
    String own =
        files.texts().entrySet().stream()
            .filter(file -> !RouteFiles.CORE.contains(file.getKey()))
            .map(file -> code(file.getValue()))
            .collect(joining());
    for (String name : RouteFiles.CORE.stream().filter(files::isOwn).toList()) {
      String inForce = FROM.matcher(code(files.texts().get(name)) + own).replaceAll("");
      for (MatchResult link : LINK.matcher(code(RouteFiles.shipped(name))).results().toList()) {
        if (!Pattern.compile(Pattern.quote(link.group()) + "(?![\\w-])").matcher(inForce).find()) {
          throw Problem.usage(
              "%s lacks the step %s, which is needed. Put it back, or delete the file to get the jar's."
                  .formatted(name, link.group()));
        }
      }
    }
  }

  private static String code(@Nullable String text) {
    return requireNonNull(text).replaceAll("(?m)^\\s*#.*", "");
  }
}
