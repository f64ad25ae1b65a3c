package cineload.read.diary;

import cineload.title.Spelling;
import cineload.title.Words;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds the column of the owner's ratings, and its scale. */
final class RatingSurvey {
  private final Map<String, ScoreColumn> scores = new LinkedHashMap<>();
  private final Map<String, Heading> headings;
  private final Doubts doubts;

  /** The headings are those of all columns, as the list's survey meets them. */
  RatingSurvey(Map<String, Heading> headings, Doubts doubts) {
    this.headings = headings;
    this.doubts = doubts;
  }

  void see(String column, Heading heading, String cell) {
    scores.computeIfAbsent(column, name -> new ScoreColumn(name, heading)).see(cell);
  }

  boolean isBlank() {
    return scores.isEmpty();
  }

  Optional<Diary.Ratings> ratings(@Nullable Integer chosen, boolean wishes) {
    // Beside a column of the owner's, even an empty one, any other is the public's.
    boolean named = headings.values().stream().anyMatch(Heading::isOwnRating);
    Optional<ScoreColumn> best =
        scores.values().stream()
            .filter(column -> named ? column.heading.isOwnRating() : column.holdsScores())
            .min(Comparator.comparing(column -> column.heading));
    return best.filter(column -> named || isOwn(column, chosen, wishes))
        .map(
            column -> {
              Optional<Integer> scale = column.scale(siteScale(), chosen);
              if (scale.isEmpty() && column.needsScale()) {
                doubts.add(
                    "The ratings in \"%s\" are left out, since their scale is not clear. Load the"
                        + " file again with --rating-scale and the best possible rating, such as 5"
                        + " or 10 "
                        + Doubts.HOW
                        + ".",
                    column.name,
                    "CINELOAD_RATING_SCALE");
              } else if (column.notScores() > 0 || scale.filter(column::exceeds).isPresent()) {
                doubts.add(
                    "Some cells in \"%s\" are no ratings on its scale, and are left out.",
                    column.name);
              }
              return new Diary.Ratings(
                  column.name,
                  scale.orElse(null),
                  column.heading != Heading.RATING_OF_TEN && siteScale().isEmpty());
            });
  }

  private boolean isOwn(ScoreColumn column, @Nullable Integer chosen, boolean wishes) {
    // Films that are yet to be seen have only public scores. A count of votes belongs to it, unless
    // another column has the public's scores.
    boolean othersScore =
        headings.keySet().stream()
            .anyMatch(
                name -> !name.equals(column.name) && name.matches("(?i).*(rating|average)\\W*"));
    boolean votedOn = wishes || (headings.containsValue(Heading.VOTES) && !othersScore);
    boolean critics =
        column.isInPerCent()
            && (chosen == null || chosen <= 10)
            && Score.scaleIn(column.name).isEmpty();
    if (column.holdsAverages() || votedOn) {
      doubts.add(
          "\"%s\" looks like public scores. If they are yours, name the column \"My rating\".",
          column.name);
    } else if (critics) {
      doubts.add(
          "\"%s\" may hold public scores. If they are yours, load the file again with"
              + " --rating-scale and the best possible rating, such as 100 "
              + Doubts.HOW
              + ".",
          column.name,
          "CINELOAD_RATING_SCALE");
    }
    return !column.holdsAverages() && !votedOn && !critics;
  }

  Optional<Integer> siteScale() {
    return isFrom("site.of_five")
        ? Optional.of(5)
        : Optional.of(10).filter(any -> isFrom("site.of_ten"));
  }

  boolean isFrom(String sites) {
    Set<String> names =
        headings.keySet().stream().map(Spelling::letters).collect(Collectors.toSet());
    return Words.of(sites).stream()
        .anyMatch(
            all ->
                Stream.of(StringUtils.split(all, '+'))
                    .map(Spelling::letters)
                    .allMatch(names::contains));
  }
}
