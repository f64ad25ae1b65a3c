package cineload.read.diary;

import cineload.read.source.CellPatterns;
import cineload.title.Words;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which columns of a list say whether and when its films were seen.
 *
 * @param dates the columns that give dates, or a tick in place of a date
 * @param ticks the columns that give a yes or no, a status or a play count
 * @param all whether being on the list means that a film was seen
 * @param onlyIf in a log of events, the cell values that mark a row as a viewing
 * @param played the column that says how long a film was played, if there is one
 * @param rewatch the column that says whether a film had been seen before, if there is one
 */
public record Viewings(
    List<String> dates,
    List<String> ticks,
    boolean all,
    CellPatterns onlyIf,
    @Nullable String played,
    @Nullable String rewatch) {
  static final Viewings NONE =
      new Viewings(List.of(), List.of(), false, CellPatterns.NONE, null, null);

  static final Pattern YES =
      Pattern.compile("(?iu)" + Words.anyOf("yes", "status.seen") + "|.*[1-9].*");
  static final Pattern NO =
      Pattern.compile("(?iu)" + Words.anyOf("no", "status.unseen").replace(" ", "[ _-]?"));

  /** Statuses of an unseen or unfinished film, which has no viewing but may have a rating. */
  static final Pattern NOT_FINISHED =
      Pattern.compile(
          "(?iu)" + Words.anyOf("status.unseen", "status.unfinished").replace(" ", "[ _-]?"));

  /** A shorter play is not a viewing: services also list autoplays and films stopped at once. */
  private static final int SHORTEST_SITTING_SECONDS = 300;

  private static final Pattern HOURS = Pattern.compile("(\\d{1,2}):(\\d\\d):(\\d\\d)");

  /** Whether the row says in words that its film was not seen. */
  boolean areDenied(Map<String, String> cells) {
    return Stream.concat(dates.stream(), ticks.stream())
        .anyMatch(column -> NO.matcher(Diary.cell(cells, column)).matches());
  }

  /** The dates of the row's viewings: an empty list if undated, and absent if it shows none. */
  Optional<List<LocalDate>> in(Map<String, String> cells, DayFormat days, LocalDate latest) {
    Integer seconds = playedSeconds(cells);
    if ((!onlyIf.equals(CellPatterns.NONE) && onlyIf.fittingColumn(cells).isEmpty())
        || (seconds != null && seconds < SHORTEST_SITTING_SECONDS)
        || ticks.stream()
            .map(column -> Diary.cell(cells, column))
            .anyMatch(cell -> cell.matches("0(\\.0)?") || NOT_FINISHED.matcher(cell).matches())) {
      return Optional.empty();
    }
    Set<LocalDate> found = new TreeSet<>();
    boolean ticked =
        all
            || !onlyIf.equals(CellPatterns.NONE)
            || ticks.stream().anyMatch(column -> YES.matcher(Diary.cell(cells, column)).matches());
    for (String column : dates) {
      String cell = Diary.cell(cells, column);
      List<LocalDate> written = days.in(cell);
      written.stream().filter(day -> !day.isAfter(latest)).forEach(found::add);
      ticked |= written.isEmpty() && YES.matcher(cell).matches();
    }
    return ticked || !found.isEmpty() ? Optional.of(List.copyOf(found)) : Optional.empty();
  }

  boolean isRewatch(Map<String, String> cells) {
    return rewatch != null && YES.matcher(Diary.cell(cells, rewatch)).matches();
  }

  @Nullable Integer playedSeconds(Map<String, String> cells) {
    String cell = played == null ? "" : Diary.cell(cells, played);
    Matcher hours = HOURS.matcher(cell);
    if (hours.matches()) {
      return 3600 * Integer.parseInt(hours.group(1))
          + 60 * Integer.parseInt(hours.group(2))
          + Integer.parseInt(hours.group(3));
    }
    return cell.matches("\\d{1,6}") ? Integer.valueOf(cell) : null;
  }
}
