package cineload.read;

import static java.util.Objects.requireNonNullElse;

import cineload.read.diary.DiaryChoice;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Columns that the user named, each by name or by number from 1. Empty means not named.
 *
 * @param required whether a file without them is refused, rather than read as usual
 * @param diary what the user said of ratings and dates
 */
public record ColumnChoice(
    String title, String year, String id, boolean required, DiaryChoice diary) {
  public static final ColumnChoice NONE = new ColumnChoice("", "", "", false, DiaryChoice.NONE);

  static final String ADVICE =
      "Name the column with --title-column or --id-column (for watch: CINELOAD_TITLE_COLUMN or"
          + " CINELOAD_ID_COLUMN), by its name or number, or give it the header \"Title\".";

  /** Version 1 stored no diary. */
  public ColumnChoice {
    diary = requireNonNullElse(diary, DiaryChoice.NONE);
  }

  public ColumnChoice reading(String ratingScale, String dateOrder) {
    return with(diary.overriddenBy(ratingScale, dateOrder));
  }

  ColumnChoice withYear(String other) {
    return new ColumnChoice(title, other, id, required, diary);
  }

  ColumnChoice withId(String other) {
    return new ColumnChoice(title, year, other, required, diary);
  }

  ColumnChoice with(DiaryChoice other) {
    return new ColumnChoice(title, year, id, required, other);
  }

  /** The columns that were named for one file, if any was; else these. */
  public ColumnChoice overriddenBy(String title, String year, String id) {
    return (title + year + id).isEmpty() ? this : new ColumnChoice(title, year, id, true, diary);
  }

  List<String> named() {
    return Stream.of(title, year, id).filter(name -> !name.isEmpty()).toList();
  }

  /** Whether the film's column is given by number, so that a header is not needed. */
  boolean isByNumber() {
    return StringUtils.isNumeric(title) || StringUtils.isNumeric(id);
  }

  static Optional<String> find(String chosen, List<String> columns) {
    if (chosen.matches("[1-9]\\d{0,2}") && Integer.parseInt(chosen) <= columns.size()) {
      return Optional.of(columns.get(Integer.parseInt(chosen) - 1));
    }
    return columns.stream()
        .filter(column -> !chosen.isEmpty() && column.strip().equalsIgnoreCase(chosen))
        .findFirst();
  }
}
