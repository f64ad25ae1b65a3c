package cineload.read.diary;

import static java.util.Objects.requireNonNull;

import cineload.title.Words;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Where a list has its owner's ratings and viewing dates, and how they are written. It is stored
 * with the import.
 *
 * @param watched the columns that say whether or when a film was seen
 * @param dated the columns that may date a rating, best first
 * @param order null if the list does not show it
 * @param yearInDoubt whether a short year may stand first, so that no date with one can be read
 * @param allSeen whether being on the list means that a film was seen
 * @param doubts what is left unread, and how the user can settle it
 */
public record Diary(
    @Nullable Ratings ratings,
    List<String> watched,
    List<String> dated,
    @Nullable DayOrder order,
    boolean yearInDoubt,
    boolean allSeen,
    List<String> doubts) {
  public static final Diary NONE =
      new Diary(null, List.of(), List.of(), null, false, false, List.of());

  private static final Instant ANY_DAY = Instant.parse("9999-01-01T00:00:00Z");
  private static final Pattern YES = Pattern.compile("(?iu)" + Words.anyOf("yes") + "|.*[1-9].*");

  private static final Pattern NO = Pattern.compile("(?iu)" + Words.anyOf("no"));

  /** Netflix lists what it played by itself, or was stopped within five minutes. */
  private static final Pattern GLIMPSE = Pattern.compile("00:0[0-4]:\\d\\d");

  /**
   * A column of ratings.
   *
   * @param scale null if the list does not show it
   * @param zeroCounts false if its program writes 0 for no rating
   */
  public record Ratings(String column, @Nullable Integer scale, boolean zeroCounts) {}

  /**
   * What a row says, if it says that its film was seen.
   *
   * @param handedIn a date after this is a plan
   */
  public Optional<Mark> read(Map<String, String> cells, Instant handedIn) {
    if (ratings == null && watched.isEmpty() && !allSeen) {
      return Optional.empty();
    }
    LocalDate latest = LocalDate.ofInstant(handedIn, ZoneOffset.MAX);
    Set<LocalDate> viewings = new TreeSet<>();
    boolean ticked = allSeen;
    for (String column : watched) {
      String cell = cell(cells, column);
      if (NO.matcher(cell).matches() || GLIMPSE.matcher(cell(cells, "Duration")).matches()) {
        return Optional.empty();
      }
      List<LocalDate> days = days(cell);
      days.stream().filter(day -> !day.isAfter(latest)).forEach(viewings::add);
      ticked |= days.isEmpty() && YES.matcher(cell).matches();
    }
    Optional<Score> score = score(cells);
    Double rating = score.flatMap(given -> given.onTen(requireNonNull(ratings).scale)).orElse(null);
    return ticked || score.isPresent() || !viewings.isEmpty()
        ? Optional.of(
            new Mark(rating, rating == null ? null : ratedOn(cells), List.copyOf(viewings)))
        : Optional.empty();
  }

  /** The year in which a row's film was first seen or rated. */
  public Optional<Integer> firstYear(Map<String, String> cells) {
    return read(cells, ANY_DAY).stream()
        .flatMap(
            mark -> Stream.concat(mark.watchedOn().stream(), Stream.ofNullable(mark.ratedOn())))
        .map(LocalDate::getYear)
        .min(Comparator.naturalOrder());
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

  private @Nullable LocalDate ratedOn(Map<String, String> cells) {
    return dated.stream()
        .flatMap(
            column -> days(cell(cells, column)).stream().max(Comparator.naturalOrder()).stream())
        .findFirst()
        .orElse(null);
  }

  private List<LocalDate> days(String cell) {
    return WrittenDay.in(cell).stream()
        .filter(day -> !yearInDoubt || day.shortYearFirst().isEmpty())
        .flatMap(day -> day.read(order).stream())
        .toList();
  }

  static String cell(Map<String, String> cells, String column) {
    return StringUtils.left(cells.getOrDefault(column, "").strip(), 1000);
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
