package cineload.title;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import cineload.film.Kind;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A film to find: by IMDb id, or by a cleaned title with whatever else the row said. */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Question(
    @Nullable String imdbId,
    String title,
    List<String> otherTitles,
    @Nullable Integer year,
    @Nullable Kind kind)
    implements Wanted {

  public Question {
    // Stored JSON leaves empty values out.
    title = requireNonNullElse(title, "");
    otherTitles = List.copyOf(requireNonNullElse(otherTitles, List.of()));
  }

  public static Question byId(String imdbId) {
    return new Question(imdbId, "", List.of(), null, null);
  }

  /** Equal for rows that ask the same question. */
  public String key() {
    if (imdbId != null) {
      return imdbId;
    }
    return String.join(
            "|",
            title,
            Objects.toString(year, ""),
            kind == null ? "" : kind.word(),
            String.join("|", otherTitles))
        .toLowerCase(Locale.ROOT);
  }

  @Override
  public String label() {
    if (imdbId != null) {
      return imdbId;
    }
    return title
        + otherTitles.stream().map(other -> " / " + other).collect(joining())
        + (year == null ? "" : " (" + year + ")")
        + (kind == null ? "" : ", " + kind.word());
  }
}
