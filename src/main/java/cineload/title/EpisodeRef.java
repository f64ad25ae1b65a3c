package cineload.title;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An episode as a row names it.
 *
 * @param name empty if the row gives none. It may start with the rest of the series' title, or with
 *     a season's name.
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record EpisodeRef(@Nullable Integer season, @Nullable Integer number, String name) {
  private static final Pattern COLON = Pattern.compile(" ?: | - ");

  public EpisodeRef {
    name = requireNonNullElse(name, "");
  }

  /** Every way to split the text in two at a colon or a dash. */
  public static List<Map.Entry<String, String>> splits(String text) {
    return COLON
        .matcher(text)
        .results()
        .map(
            separator ->
                Map.entry(text.substring(0, separator.start()), text.substring(separator.end())))
        .toList();
  }

  /** What the episode may be called, longest first. */
  public List<String> names() {
    return name.isEmpty()
        ? List.of()
        : Stream.concat(Stream.of(name), splits(name).stream().map(Map.Entry::getValue)).toList();
  }

  String label() {
    return Stream.of(
            season == null ? "" : "season " + season,
            number == null ? "" : "episode " + number,
            name)
        .filter(part -> !part.isEmpty())
        .collect(joining(", "));
  }
}
