package cineload.read.diary;

import cineload.title.Spelling;
import cineload.title.Words;
import cineload.title.Years;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Finds out from all rows of a list where and how it has its owner's ratings and viewings. */
public final class DiarySurvey {

  private final Map<String, Heading> headings = new LinkedHashMap<>();

  private final Map<String, DateColumn> dates = new LinkedHashMap<>();
  private final Set<String> profiles = new HashSet<>();
  private final Doubts doubts = new Doubts();
  private final RatingSurvey scores = new RatingSurvey(headings, doubts);

  public void see(Map<String, String> cells) {
    if (cells.values().stream().limit(1).anyMatch(Words.TOTAL.asMatchPredicate())) {
      return;
    }
    if (profiles.size() < 2) {
      profiles.add(cells.getOrDefault("Profile Name", ""));
    }
    for (String column : cells.keySet()) {
      Heading heading = headings.computeIfAbsent(column, Heading::of);
      String cell = heading == Heading.OTHER ? "" : Diary.cell(cells, column);
      if (cell.isEmpty() || (Years.isBlank(cell) && !cell.startsWith("0"))) {
        continue;
      }
      if (heading.isRating()) {
        scores.see(column, heading, cell);
      } else if (heading.isDate()) {
        dates.computeIfAbsent(column, name -> new DateColumn(name, heading)).see(cell);
      }
    }
  }

  /** Whether no cell so far could be a rating or a date. */
  public boolean isBlank() {
    return scores.isBlank() && dates.isEmpty();
  }

  /**
   * Call it once, at the end.
   *
   * @param history whether the list is laid out as a streaming service's history
   * @param years the column that holds the years of release, if that is not known by its name
   */
  public Diary diary(String listName, boolean history, String years, DiaryChoice choice) {
    dates.remove(years);
    String file = Spelling.letters(FilenameUtils.getBaseName(listName.replace('\0', ' ')));
    boolean wishes = Words.letters("watchlist").stream().anyMatch(file::contains);
    boolean datesAreViewings =
        history
            && !wishes
            && (Words.letters("history").stream().anyMatch(file::contains)
                || headings.size() > 2
                || dates(Heading.DATE).stream().noneMatch(DateColumn::isAllIso));
    List<DateColumn> watched = dates(datesAreViewings ? Heading.DATE : Heading.WATCHED);
    Diary.Ratings ratings = scores.ratings(choice.scale(), wishes).orElse(null);
    List<DateColumn> dated =
        ratings == null
            ? List.of()
            : Stream.of(Heading.RATED_ON, Heading.WATCHED, Heading.DATE)
                .flatMap(heading -> dates(heading).stream())
                .toList();
    doubtViewings(watched, wishes);
    List<DateColumn> used = Stream.concat(watched.stream(), dated.stream()).toList();
    Optional<DateColumn> yearInDoubt =
        used.stream().filter(DateColumn::mayStartWithYear).findFirst();
    DayOrder order = choice.order();
    if (yearInDoubt.isEmpty()) {
      order = order(used, choice.order()).orElse(null);
    } else if (order == null) {
      doubts.add(
          "The dates in \"%s\" are left out, since the year may stand first or last. Load the file"
              + " again with --date-order ymd, dmy or mdy "
              + Doubts.HOW
              + ".",
          yearInDoubt.get().name,
          "CINELOAD_DATE_ORDER");
    }
    return new Diary(
        ratings,
        names(watched),
        names(dated),
        order,
        yearInDoubt.isPresent() && order == null,
        file.matches("watched\\d*") && scores.isFrom("site.of_five"),
        doubts.all());
  }

  private void doubtViewings(List<DateColumn> watched, boolean wishes) {
    if (profiles.size() > 1) {
      doubts.add(
          "The viewings of all its profiles count as yours. To keep one, filter by \"%s\" in"
              + " rows.camel.yaml, forget the import and load it again.",
          "Profile Name");
    }
    if (watched.stream().allMatch(column -> column.days == 0)
        && !wishes
        && scores.siteScale().isEmpty()) {
      dates(Heading.DATE).stream()
          .filter(column -> column.days > 0)
          .forEach(
              column ->
                  doubts.add(
                      "The dates in \"%s\" are not taken as viewings. If they are, name the column"
                          + " \"Watched\".",
                      column.name));
    }
    watched.stream()
        .filter(column -> column.unreadable > 0)
        .forEach(
            column ->
                doubts.add(
                    "Cells in \"%s\" that give no whole date, and so no viewing: %d.",
                    column.name, column.unreadable));
  }

  /** A list that has dates of both orders is not settled by the user's word either. */
  private Optional<DayOrder> order(List<DateColumn> columns, @Nullable DayOrder chosen) {
    Set<DayOrder> proved =
        dates.values().stream()
            .flatMap(column -> column.proved.stream())
            .collect(Collectors.toSet());
    Optional<DayOrder> order =
        proved.size() > 1
            ? Optional.empty()
            : proved.stream()
                .findAny()
                .filter(any -> chosen != DayOrder.YMD)
                .or(() -> Optional.ofNullable(chosen))
                .or(() -> columns.stream().flatMap(column -> column.stated().stream()).findFirst());
    columns.stream()
        .filter(column -> order.isEmpty() && column.open > 0)
        .findFirst()
        .ifPresent(
            column ->
                doubts.add(
                    "Dates in \"%s\" such as 03/04/2023 are left out, since either number may be"
                        + " the month. "
                        + (proved.isEmpty()
                            ? "Load the file again with --date-order dmy or mdy " + Doubts.HOW + "."
                            : "The file has dates of both orders: write them as 2023-04-03."),
                    column.name,
                    "CINELOAD_DATE_ORDER"));
    return order;
  }

  private List<DateColumn> dates(Heading heading) {
    return dates.values().stream().filter(column -> column.heading == heading).toList();
  }

  private static List<String> names(List<DateColumn> columns) {
    return columns.stream().map(column -> column.name).toList();
  }
}
