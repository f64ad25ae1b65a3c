package cineload.read.diary;

import cineload.read.choice.DayOrder;
import cineload.title.Spelling;
import cineload.title.Words;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** What a column's name says about ratings and viewings. Ratings are in order of preference. */
enum ColumnMeaning {
  OWN_RATING,
  STARS,
  /** This and {@link #RATING} may hold either the owner's ratings or the public's. */
  USER_RATING,
  RATING,
  /** May hold anyone's ratings, or school grades in which 6 is the worst. */
  GRADE,
  /** Says when a film was seen, or only whether. */
  WATCHED,
  /** Says whether a film was seen, and never when. */
  SEEN,
  REWATCH,
  RATED_ON,
  /** A date whose name does not say what happened on it. */
  DATE,
  VOTES,

  OTHER;

  private static final Pattern REMARK = Pattern.compile("[(\\[].*");
  private static final Map<String, ColumnMeaning> BY_NAME = new HashMap<>();

  static {
    for (ColumnMeaning heading : EnumSet.complementOf(EnumSet.of(OTHER))) {
      Words.letters("column." + heading.name().toLowerCase(Locale.ROOT))
          .forEach(name -> BY_NAME.put(name, heading));
    }
  }

  /**
   * Ignores a scale or a date format in the name. Any other remark, as in "Rating (IMDb)", counts
   * as part of the name.
   */
  static ColumnMeaning of(String column) {
    String name = Score.withoutScale(StringUtils.left(column, 100));
    return BY_NAME.getOrDefault(
        Spelling.letters(orderIn(name).isPresent() ? REMARK.matcher(name).replaceFirst("") : name),
        OTHER);
  }

  /** The order in a name such as "Watched (DD/MM/YYYY)". */
  static Optional<DayOrder> orderIn(String column) {
    if (column.matches("(?i).*\\((dd?|day|tt|jj)\\W(mm?|month)\\W.*")) {
      return Optional.of(DayOrder.DMY);
    }
    return column.matches("(?i).*\\((yyyy\\W)?(mm?|month)\\W(dd?|day)\\W.*")
        ? Optional.of(DayOrder.MDY)
        : Optional.empty();
  }

  boolean isRating() {
    return compareTo(GRADE) <= 0;
  }

  boolean isDate() {
    return this == WATCHED || this == RATED_ON || this == DATE;
  }
}
