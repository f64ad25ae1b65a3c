package cineload.read.diary;

import static java.util.Objects.requireNonNull;

import cineload.title.Words;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Where a list has its owner's ratings and viewing dates, and how they are written. It is stored
 * with the import.
 *
 * @param watched the columns that say whether or when a film was seen
 * @param dated the columns that may date a rating, best first
 * @param order null if the list does not show it
 * @param allSeen whether being on the list means that a film was seen
 * @param doubts what is left unread, and how the user can settle it
 */
public record Diary(
    @Nullable Ratings ratings,
    List<String> watched,
    List<String> dated,
    @Nullable DayOrder order,
    boolean allSeen,
    List<String> doubts) {
  public static final Diary NONE = new Diary(null, List.of(), List.of(), null, false, List.of());

  private static final Pattern YES = Pattern.compile("(?iu)" + Words.anyOf("yes") + "|.*[1-9].*");

  /**
   * A column of ratings.
   *
   * @param scale null if the list does not show it
   * @param zeroCounts false if its program writes 0 for no rating
   */
  public record Ratings(String column, @Nullable Integer scale, boolean zeroCounts) {}

  /** What a row says, if it says that its film was seen. */
  public Optional<Mark> read(Map<String, String> cells) {
    Optional<Score> score = score(cells);
    if (!allSeen
        && score.isEmpty()
        && watched.stream().noneMatch(column -> YES.matcher(cell(cells, column)).matches())) {
      return Optional.empty();
    }
    Double rating = score.flatMap(given -> given.onTen(requireNonNull(ratings).scale)).orElse(null);
    return Optional.of(
        new Mark(rating, rating == null ? null : day(cells, dated), day(cells, watched)));
  }

  /** The row of an episode or a season loads its series, which is not what was rated. */
  private Optional<Score> score(Map<String, String> cells) {
    return Optional.ofNullable(ratings)
        .filter(any -> (cell(cells, "episode.number") + cell(cells, "season.number")).isEmpty())
        .flatMap(
            own ->
                Score.parse(cell(cells, own.column))
                    .filter(score -> own.zeroCounts || score.value() > 0));
  }

  private @Nullable LocalDate day(Map<String, String> cells, List<String> columns) {
    return columns.stream()
        .flatMap(
            column ->
                WrittenDay.parse(cell(cells, column)).flatMap(day -> day.read(order)).stream())
        .findFirst()
        .orElse(null);
  }

  static String cell(Map<String, String> cells, String column) {
    return StringUtils.left(cells.getOrDefault(column, "").strip(), 100);
  }

  /** The columns in use, in words; empty if there are none. */
  public List<String> describe() {
    List<String> uses = new ArrayList<>();
    if (ratings != null) {
      uses.add(
          "my rating = "
              + ratings.column
              + (ratings.scale == null ? "" : ", out of " + ratings.scale));
    }
    if (!watched.isEmpty()) {
      uses.add("watched = " + String.join(" or ", watched));
    }
    return uses;
  }
}
