package cineload.title;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import cineload.film.Kind;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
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
    @Nullable Integer decade,
    @JsonInclude(value = JsonInclude.Include.CUSTOM, valueFilter = Question.NoClues.class)
        Clues clues)
    implements Wanted {
  /** Keeps empty clues out of the stored JSON. Jackson omits a value that equals this filter. */
  @SuppressWarnings("EqualsHashCode")
  static final class NoClues {
    @Override
    public boolean equals(@Nullable Object clues) {
      return Clues.NONE.equals(clues);
    }
  }

  public Question {
    // Stored JSON leaves empty values out.
    title = requireNonNullElse(title, "");
    otherTitles = List.copyOf(requireNonNullElse(otherTitles, List.of()));
    clues = requireNonNullElse(clues, Clues.NONE);
  }

  public Question(
      @Nullable String imdbId,
      String title,
      List<String> otherTitles,
      @Nullable Integer year,
      @Nullable Kind kind) {
    this(imdbId, title, otherTitles, year, kind, null, Clues.NONE);
  }

  public static Question byId(String imdbId) {
    return byId(imdbId, null);
  }

  /** A question by id. The row's year is kept so that it can be checked against the film's. */
  public static Question byId(String imdbId, @Nullable Integer year) {
    return new Question(imdbId, "", List.of(), year, null);
  }

  public Question as(@Nullable Kind other) {
    return new Question(imdbId, title, otherTitles, year, other, decade, clues);
  }

  public Question with(Clues others) {
    return new Question(imdbId, title, otherTitles, year, kind, decade, others);
  }

  /** Whether it names an episode, or may do so as in "Show: Name". */
  public boolean mayNameEpisode() {
    return clues.episode() != null
        || (kind != Kind.MOVIE
            && kind != Kind.FILM_OR_MINISERIES
            && StringUtils.containsAny(title, ": ", " - "));
  }

  /** Limits this question to a decade, unless it already has an id or a year. */
  public Question inDecade(int first) {
    return imdbId != null || year != null
        ? this
        : new Question(null, title, otherTitles, null, kind, first, clues);
  }

  /** Whether another title belongs in the key. The main title minus its edition adds nothing. */
  private boolean saysMore(String otherTitle) {
    return !Editions.plainTitle(title).equals(Optional.of(otherTitle));
  }

  /** The key's year or decade. Without either, the director tells namesakes apart instead. */
  private String when() {
    if (year == null && decade == null && clues.director() != null) {
      return "by " + Spelling.letters(clues.director());
    }
    return period();
  }

  private String period() {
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
        + (period().isEmpty() ? "" : " (" + period() + ")")
        + (kind == null || kind == Kind.FILM_OR_MINISERIES ? "" : ", " + kind.word())
        + clues.label();
  }
}
