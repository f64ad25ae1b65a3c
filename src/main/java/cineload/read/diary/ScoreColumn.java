package cineload.read.diary;

import java.util.Collections;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Statistics on the cells of a column that may hold ratings. */
final class ScoreColumn {
  final String name;
  final ColumnMeaning heading;
  private final Set<Integer> givenScales = new HashSet<>();
  private int filled;
  private int scores;
  private int bare;
  private int aboveTen;
  private int inTenths;
  private int inStars;
  private int zeros;
  private double highest;

  ScoreColumn(String name, ColumnMeaning heading) {
    this.name = name;
    this.heading = heading;
  }

  void see(String cell) {
    filled++;
    Score.parse(cell).ifPresent(score -> see(score, Score.isInStars(cell)));
  }

  private void see(Score score, boolean stars) {
    scores++;
    inTenths += score.value() * 4 % 1 == 0 ? 0 : 1;
    if (score.outOf() != null) {
      givenScales.add(score.outOf());
    } else {
      bare++;
      zeros += score.value() == 0 ? 1 : 0;
      inStars += stars ? 1 : 0;
      aboveTen += score.value() > 10 ? 1 : 0;
      highest = Math.max(highest, score.value());
    }
  }

  /** Whether most cells are scores. A column named "Rating" may hold "PG-13" instead. */
  boolean holdsScores() {
    return 2 * scores > filled;
  }

  /** People rate in halves or quarters, so values such as 7.3 indicate averages. */
  boolean holdsAverages() {
    return 10 * inTenths > scores && (inTenths > 1 || scores < 3);
  }

  /** Whether the scores are out of 100, which is usual for critics' sites and rare for people. */
  boolean isInPerCent() {
    return 2 * aboveTen > scores || givenScales.contains(100);
  }

  boolean needsScale() {
    return bare > zeros;
  }

  /** Whether 0 is how the list leaves a film unrated: it has no gaps, and many zeros. */
  boolean fillsGapsWithZeros(int rows) {
    return filled == rows && 10 * zeros > filled;
  }

  int notScores() {
    return filled - scores;
  }

  boolean exceeds(int scale) {
    return highest > scale;
  }

  /** Takes the scale from the column's name, the site, the user's option or else the values. */
  Optional<Integer> scale(Optional<Integer> ofSite, @Nullable Integer chosen) {
    return Score.scaleIn(name)
        .or(() -> ofSite.filter(scale -> !exceeds(scale) || scale == 10))
        .or(() -> Optional.ofNullable(chosen).filter(scale -> !exceeds(scale) || shown().isEmpty()))
        .or(this::shown)
        .or(() -> ofSite);
  }

  /** The scale that the values show. A few values above 10 may be typos, so they show none. */
  private Optional<Integer> shown() {
    if (givenScales.size() == 1
        && inStars == 0
        && !givenScales.contains(100)
        && !exceeds(Collections.max(givenScales))) {
      return givenScales.stream().findAny();
    } else if (exceeds(10)) {
      return Optional.of(100)
          .filter(scale -> exceeds(20) && 2 * aboveTen > bare && !exceeds(scale));
    } else if (exceeds(heading == ColumnMeaning.GRADE ? 6 : 5)) {
      return Optional.of(10);
    }
    return Optional.of(5).filter(scale -> heading == ColumnMeaning.STARS || 2 * inStars > bare);
  }
}
