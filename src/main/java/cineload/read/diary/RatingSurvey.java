package cineload.read.diary;

import cineload.read.choice.ReadOption;
import cineload.read.choice.ReadOptions;
import cineload.read.source.Source;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the column of the owner's ratings, and its scale. */
final class RatingSurvey {
  private final Map<String, ScoreColumn> scores = new LinkedHashMap<>();
  private final Map<String, ColumnMeaning> headings;
  private final Doubts doubts;
  private final Optional<Integer> ofSource;
  private final @Nullable Integer chosen;

  /**
   * @param headings the meaning of every column, which {@link DiarySurvey} fills as it reads
   */
  RatingSurvey(
      Map<String, ColumnMeaning> headings, Doubts doubts, Source source, ReadOptions options) {
    this.headings = headings;
    this.doubts = doubts;
    ofSource = Optional.ofNullable(source.ratingScale());
    chosen = options.ratingScale();
  }

  void see(String column, ColumnMeaning heading, String cell) {
    scores.computeIfAbsent(column, name -> new ScoreColumn(name, heading)).see(cell);
  }

  boolean isBlank() {
    return scores.isEmpty();
  }

  /**
   * The column of the owner's ratings, if there is one.
   *
   * @param unknown the columns whose names are not known
   * @param personal whether the list has viewings, and so is plainly one person's
   */
  Optional<ScoreColumn> column(List<UnknownColumn> unknown, boolean wishes, boolean personal) {
    // If a column is named as the owner's ratings, even an empty one, all others are public.
    if (headings.containsValue(ColumnMeaning.OWN_RATING)) {
      return scores.values().stream()
          .filter(column -> column.heading == ColumnMeaning.OWN_RATING)
          .findFirst();
    }
    List<UnknownColumn> likely = unknown.stream().filter(UnknownColumn::mayHoldRatings).toList();
    List<UnknownColumn> named = likely.stream().filter(UnknownColumn::isNamedAsRatings).toList();
    Optional<ScoreColumn> byName =
        scores.values().stream()
            .filter(ScoreColumn::holdsScores)
            .min(Comparator.comparing(column -> column.heading));
    if (named.size() == 1 && named.get(0).isNamedAsOwn()) {
      return Optional.of(named.get(0).scores);
    } else if (byName.isPresent() && isOwn(byName.get(), wishes)) {
      return byName;
    } else if (named.size() == 1 && personal && byName.isEmpty()) {
      return Optional.of(named.get(0).scores).filter(column -> isOwn(column, wishes));
    }
    scores.values().stream()
        .filter(column -> personal && byName.isEmpty())
        .findFirst()
        .ifPresent(
            column ->
                doubts.add(
                    "The cells in \"%s\" cannot be read as ratings, and are left out.",
                    column.name));
    Stream.concat(named.stream(), likely.stream())
        .distinct()
        .limit(wishes ? 0 : 3)
        .forEach(
            column ->
                doubts.notTaken(
                    "\"%s\" looks like ratings, and is not used. If they are yours,",
                    ReadOption.RATING_COLUMN, column.name));
    return Optional.empty();
  }

  Optional<Integer> scale(ScoreColumn column) {
    Optional<Integer> scale = column.scale(ofSource, chosen);
    if (scale.isEmpty() && column.needsScale()) {
      doubts.add(
          "The ratings in \"%s\" are left out, since their scale is not clear. %s",
          column.name,
          Doubts.advice(ReadOption.RATING_SCALE, "and the best possible rating, such as 5 or 10"));
    } else if (column.notScores() > 0 || scale.filter(column::exceeds).isPresent()) {
      doubts.add(
          "Some cells in \"%s\" are no ratings on its scale, and are left out.", column.name);
    }
    return scale;
  }

  private boolean isOwn(ScoreColumn column, boolean wishes) {
    // The scores are public in a watchlist, whose films are unseen. They are also public beside a
    // vote count, unless the count may belong to another column of scores.
    boolean othersScore =
        headings.keySet().stream()
            .anyMatch(
                name -> !name.equals(column.name) && name.matches("(?i).*(rating|average)\\W*"));
    boolean votedOn = wishes || (headings.containsValue(ColumnMeaning.VOTES) && !othersScore);
    boolean critics =
        column.isInPerCent()
            && (chosen == null || chosen <= 10)
            && Score.scaleIn(column.name).isEmpty();
    if (column.holdsAverages() || votedOn) {
      doubts.notTaken(
          "\"%s\" looks like public scores. If they are yours,",
          ReadOption.RATING_COLUMN, column.name);
    } else if (critics) {
      doubts.add(
          "\"%s\" may hold public scores. Are they yours? %s",
          column.name,
          Doubts.advice(ReadOption.RATING_SCALE, "and the best possible rating, such as 100"));
    }
    return !column.holdsAverages() && !votedOn && !critics;
  }
}
