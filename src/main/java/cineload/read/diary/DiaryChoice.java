package cineload.read.diary;

import cineload.problem.Problem;
import org.apache.commons.lang3.EnumUtils;
import org.jspecify.annotations.Nullable;

/** What the user said of a list's ratings and dates, for where the list leaves it open. */
public record DiaryChoice(@Nullable Integer scale, @Nullable DayOrder order) {
  public static final DiaryChoice NONE = new DiaryChoice(null, null);

  /** This choice, with each part replaced that is not empty. */
  public DiaryChoice overriddenBy(String otherScale, String otherOrder) {
    if (!otherScale.matches("|[1-9]\\d?|100")) {
      throw Problem.usage(
          "The rating scale is the best possible rating, from 1 to 100, such as 5.");
    }
    if (!otherOrder.isEmpty() && !EnumUtils.isValidEnumIgnoreCase(DayOrder.class, otherOrder)) {
      throw Problem.usage("The date order must be dmy, mdy or ymd.");
    }
    return overriddenBy(
        new DiaryChoice(
            otherScale.isEmpty() ? null : Integer.valueOf(otherScale),
            EnumUtils.getEnumIgnoreCase(DayOrder.class, otherOrder)));
  }

  public DiaryChoice overriddenBy(DiaryChoice other) {
    return new DiaryChoice(
        other.scale == null ? scale : other.scale, other.order == null ? order : other.order);
  }
}
