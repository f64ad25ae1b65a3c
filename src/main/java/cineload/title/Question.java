package cineload.title;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import cineload.film.Kind;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A film to find: by IMDb id, or by a cleaned title with whatever else the row said.
 *
 * @param decade the first year of the decade, where the row gave that in place of a year
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Question(
    @Nullable String imdbId,
    String title,
    List<String> otherTitles,
    @Nullable Integer year,
    @Nullable Kind kind,
    @Nullable Integer decade)
    implements Wanted {

  public Question {
    // Stored JSON leaves empty values out.
    title = requireNonNullElse(title, "");
    otherTitles = List.copyOf(requireNonNullElse(otherTitles, List.of()));
  }

  public Question(
      @Nullable String imdbId,
      String title,
      List<String> otherTitles,
      @Nullable Integer year,
      @Nullable Kind kind) {
    this(imdbId, title, otherTitles, year, kind, null);
  }

  public static Question byId(String imdbId) {
    return byId(imdbId, null);
  }

  /** An id, with the year that its row gives beside it. */
  public static Question byId(String imdbId, @Nullable Integer year) {
    return new Question(imdbId, "", List.of(), year, null);
  }

  public Question as(@Nullable Kind other) {
    return new Question(imdbId, title, otherTitles, year, other, decade);
  }

  /** This question within a decade, unless it has an id or a year, which say more. */
  public Question inDecade(int first) {
    return imdbId != null || year != null
        ? this
        : new Question(null, title, otherTitles, null, kind, first);
  }

  /** A title without its edition follows from the title, and so makes no other question. */
  private boolean saysMore(String otherTitle) {
    return !Editions.plainTitle(title).equals(Optional.of(otherTitle));
  }

  private String when() {
    return decade == null ? Objects.toString(year, "") : decade + "s";
  }

  /** Equal for rows that ask the same question. */
  public String key() {
    if (imdbId != null) {
      return year == null ? imdbId : imdbId + "|" + year;
    }
    return String.join(
            "|",
            title,
            when(),
            kind == null ? "" : kind.word(),
            otherTitles.stream().filter(this::saysMore).collect(joining("|")))
        .toLowerCase(Locale.ROOT);
  }

  @Override
  public String label() {
    if (imdbId != null) {
      return imdbId;
    }
    return title
        + otherTitles.stream().map(other -> " / " + other).collect(joining())
        + (when().isEmpty() ? "" : " (" + when() + ")")
        + (kind == null || kind == Kind.FILM_OR_MINISERIES ? "" : ", " + kind.word());
  }
}
