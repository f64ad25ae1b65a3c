package cineload.read;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The sentence of a refusal that lists a table's columns, so that the user can choose among them.
 */
public final class ColumnsSeen {
  private static final Pattern SENTENCE = Pattern.compile("Columns seen: (.*?)\\.(?= [A-Z]|$)");

  private ColumnsSeen() {}

  /** The columns that a message lists, without their numbers; none if it has no such sentence. */
  public static List<String> in(String message) {
    return SENTENCE
        .matcher(message)
        .results()
        .flatMap(found -> Stream.of(found.group(1).split(", ", -1)))
        .map(column -> column.replaceFirst("^\\d+ \"(.*)\"$", "$1"))
        .toList();
  }
}
